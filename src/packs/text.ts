import type { Flaw } from "./source.ts";

// Every host has it, but the simulation compiles with the types of none.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** Without its byte-order mark, or nothing if it is not UTF-8. */
export function utf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * A file that is not UTF-8 is always an error. Its text is then only a guess, which keeps the names that it defines
 * from being reported as missing too.
 */
export function readText(path: string, bytes: Uint8Array): { text: string; flaw?: Flaw } {
  const text = utf8(bytes);
  if (text !== undefined && !text.includes("\0")) return { text };
  const mend = "Save it with the encoding UTF-8.";
  const mark = String.fromCharCode(...bytes.subarray(0, 2));
  const wide = mark === "\xff\xfe" ? "utf-16le" : mark === "\xfe\xff" && "utf-16be";
  const guess = new TextDecoder(wide || "utf-8", { fatal: false }).decode(bytes);
  if (wide) return { text: guess, flaw: { path, message: `This file is UTF-16 (Notepad's "Unicode"). ${mend}` } };
  if (guess.includes("\0"))
    return { text: "", flaw: { path, message: `This file has zero bytes in it: it is UTF-16, or not text. ${mend}` } };
  const before = guess.slice(0, guess.indexOf("\ufffd")).split(/\r\n?|\n/);
  const message = `This character is not UTF-8. The file may be in Latin-1 or a Windows code page ("ANSI"). ${mend}`;
  return { text: guess, flaw: { path, line: before.length, column: (before.at(-1)?.length ?? 0) + 1, message } };
}

import type { PackReadError } from "./pack-source.ts";

// Node and browsers both provide `TextDecoder`, but the simulation compiles without the type declarations of either.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** The first bytes of what word processors save, whatever the file is called. */
const DOCUMENT_MARKS = ["{\\rtf", "PK\x03\x04", "\xd0\xcf\x11\xe0"];
/** How much of a file is searched for its first key. */
const SEARCHED_BYTES = 8192;

/**
 * The first key of what may be YAML or JSON, as `KEY:` on the line where it stands, or else nothing. The rest is left
 * behind, because such a file may be a private note, and a pack's text is sent to other players.
 */
export function firstKeyIn(bytes: Uint8Array): string {
  const lines = new TextDecoder("utf-8", { fatal: false }).decode(bytes.subarray(0, SEARCHED_BYTES)).split(/\r\n?|\n/);
  const index = lines.findIndex((line) => !/^(#|\/\/|---|\{?$)/.test(line.trim()));
  const [, key] = /^[\s{"]*([a-z_]+)"?:/.exec(lines[index] ?? "") ?? [];
  return key ? `${"\n".repeat(index)}${key}:` : "";
}

/** Decodes UTF-8 and drops any byte-order mark. Returns undefined if the bytes are not UTF-8. */
function decodeUtf8(bytes: Uint8Array): string | undefined {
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
export function readText(path: string, bytes: Uint8Array): { text: string; flaw?: PackReadError } {
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (DOCUMENT_MARKS.some((mark) => start.startsWith(mark))) {
    const message =
      "This is a word processor's document (rich text or Word), whatever its name. Save it as plain text.";
    return { text: "", flaw: { path, message } };
  }
  const text = decodeUtf8(bytes);
  if (text !== undefined && !text.includes("\0")) return { text };
  const mend = "Save it with the encoding UTF-8.";
  const mark = start.slice(0, 2);
  const wide = mark === "\xff\xfe" ? "utf-16le" : mark === "\xfe\xff" && "utf-16be";
  const guess = new TextDecoder(wide || "utf-8", { fatal: false }).decode(bytes);
  if (wide) return { text: guess, flaw: { path, message: `This file is UTF-16 (Notepad's "Unicode"). ${mend}` } };
  if (guess.includes("\0"))
    return { text: "", flaw: { path, message: `This file has zero bytes in it: it is UTF-16, or not text. ${mend}` } };
  const before = guess.slice(0, guess.indexOf("\ufffd")).split(/\r\n?|\n/);
  const message = `This character is not UTF-8. The file may be in Latin-1 or a Windows code page ("ANSI"). ${mend}`;
  return { text: guess, flaw: { path, line: before.length, column: (before.at(-1)?.length ?? 0) + 1, message } };
}

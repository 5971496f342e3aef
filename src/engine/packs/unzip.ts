// Extracts an untrusted zip file. Every path, size and checksum that the zip declares is checked.
import { isHiddenPath } from "./file-kinds.ts";
import {
  candidateFiles,
  checkSize,
  PACK_LIMITS,
  type PackFile,
  readFiles,
  UnreadablePack,
  type UnreadFile,
} from "./files.ts";
import type { ZipEntry } from "./zip-reader.ts";

function cleanPath(written: string): string {
  if (written.length > PACK_LIMITS.pathCharacters)
    throw new UnreadablePack(`A path in a zip may have ${PACK_LIMITS.pathCharacters} characters at most.`);
  const steps = written.split(/[\\/]/);
  if (/^([\\/]|[a-z]:)/i.test(written) || steps.includes(".."))
    throw new UnreadablePack(`This zip has a path that leads outside it: \`${written}\`.`);
  return steps.filter((step) => step !== "" && step !== ".").join("/");
}

/** The files in a zip that are worth reading, still packed. Rejects with `UnreadablePack`. */
export async function listZip(bytes: Uint8Array): Promise<UnreadFile[]> {
  checkSize("This zip", bytes.length, PACK_LIMITS.bytes);
  // The zip library is large, and most runs open no zip.
  const { damaged, entriesIn } = await import("./zip-reader.ts");
  const files = new Map<string, ZipEntry>();
  for (const entry of await entriesIn(bytes)) {
    const path = cleanPath(entry.path).normalize("NFC");
    if (isHiddenPath(path)) continue;
    if (entry.link) throw new UnreadablePack(`\`${path}\` in this zip is a symbolic link. Zip the file itself.`);
    if (files.has(path)) throw new UnreadablePack(`This zip holds \`${path}\` twice.`);
    files.set(path, { ...entry, path });
  }
  const used = candidateFiles([...files.values()]);
  // Without this check, many entries could share one long stream that produces no output, and each would read it again.
  if (used.reduce((sum, { packedSize }) => sum + packedSize, 0) > bytes.length) throw damaged("its files overlap");
  return used;
}

/** The files in a zip that are worth reading, with any wrapping folder still on. Rejects with `UnreadablePack`. */
export async function unzip(bytes: Uint8Array): Promise<PackFile[]> {
  return readFiles(await listZip(bytes));
}

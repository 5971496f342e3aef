// Opens a stranger's zip, trusting nothing that it says of itself.
import crc32 from "crc-32";
import { Inflate } from "fflate";
import { checkSize, filesToRead, PACK_LIMITS, type PackFile, UnreadablePack } from "./files.ts";
import { isHidden } from "./source.ts";
import { damaged, type ZipEntry, zipDirectory } from "./zip-directory.ts";

const STORED = 0;
const DEFLATED = 8;
/** Deflate expands a thousandfold at most, so an entry that lies about its size is caught within a few megabytes. */
const STEP = 4096;

function cleanPath(written: string): string {
  if (written.length > PACK_LIMITS.pathCharacters)
    throw new UnreadablePack(`A path in a zip may have ${PACK_LIMITS.pathCharacters} characters at most.`);
  const steps = written.split(/[\\/]/);
  if (/^([\\/]|[a-z]:)/i.test(written) || steps.includes(".."))
    throw new UnreadablePack(`This zip has a path that leads outside it: \`${written}\`.`);
  return steps.filter((step) => step !== "" && step !== ".").join("/");
}

/** The content and audio in a zip, still packed. */
export function listZip(bytes: Uint8Array): ZipEntry[] {
  checkSize("This zip", bytes.length, PACK_LIMITS.bytes);
  const files = new Map<string, ZipEntry>();
  for (const entry of zipDirectory(bytes)) {
    const path = cleanPath(entry.path).normalize("NFC");
    if (/[\\/]$/.test(entry.path) || path.split("/").some(isHidden)) continue;
    if (entry.link) throw new UnreadablePack(`\`${path}\` in this zip is a symbolic link. Zip the file itself.`);
    if (entry.encrypted) throw new UnreadablePack("This zip is encrypted. Make it again with no password.");
    if (files.has(path)) throw new UnreadablePack(`This zip holds \`${path}\` twice.`);
    files.set(path, { ...entry, path });
  }
  const used = filesToRead([...files.values()]);
  // Otherwise one long stream that gives nothing could be read once for every entry.
  if (used.reduce((sum, { packed }) => sum + packed.length, 0) > bytes.length) throw damaged("its files overlap");
  return used;
}

function inflate({ path, size, packed }: ZipEntry): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  let lastGain = 0;
  let at = 0;
  const stream = new Inflate((chunk) => {
    if (filled + chunk.length > size) throw damaged(`\`${path}\` is larger than its listed size`);
    bytes.set(chunk, filled);
    filled += chunk.length;
    if (chunk.length > 0) lastGain = at;
  });
  try {
    // fflate copies all that it has not used at each step, and no block is so long as to leave it this much.
    for (; at < packed.length && at - lastGain < 32 * STEP; at += STEP)
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  } catch (error) {
    throw error instanceof UnreadablePack ? error : damaged(`\`${path}\` cannot be unpacked`);
  }
  return bytes.subarray(0, filled);
}

export function unpack(entry: ZipEntry): Uint8Array {
  const { path, size, method, packed, checksum } = entry;
  if (method !== STORED && method !== DEFLATED)
    throw new UnreadablePack(`\`${path}\` is compressed in an unusual way. Make the zip again with Deflate.`);
  // A copy, so that storing one file does not store the whole zip behind it.
  const bytes = method === STORED ? new Uint8Array(packed) : inflate(entry);
  if (bytes.length !== size) throw damaged(`\`${path}\` is not of its listed size`);
  if (crc32.buf(bytes) >>> 0 !== checksum) throw damaged(`\`${path}\` does not match its checksum`);
  return bytes;
}

/** The content and audio in a zip, with any wrapping folder still on. Throws `UnreadablePack`. */
export function unzip(bytes: Uint8Array): PackFile[] {
  return listZip(bytes).map((entry) => ({ path: entry.path, bytes: unpack(entry) }));
}

// Reads a zip with zip.js, and puts the library's errors in a player's words. Only archive.ts imports this, on demand.
import {
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_INVALID_CRC32,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_SPLIT_ZIP_FILE,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { checkEntryCount, UnreadablePack, type UnreadFile } from "./files.ts";

export interface ZipEntry extends UnreadFile {
  readonly packedSize: number;
  readonly link: boolean;
}

const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED = "This zip is encrypted. Make it again with no password.";
/** The first bytes of the archives that people rename to `.zip`. */
const OTHER_ARCHIVES = { "Rar!": "RAR", "7z\xbc\xaf": "7-Zip", "\x1f\x8b": "gzip" };

export function damaged(how: string): UnreadablePack {
  return new UnreadablePack(`This zip is damaged: ${how}. Download or make it again.`);
}

function whyUnlisted({ message }: Error, bytes: Uint8Array): UnreadablePack {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const [, other] = Object.entries(OTHER_ARCHIVES).find(([mark]) => start.startsWith(mark)) ?? [];
  if (message === ERR_ENCRYPTED_CENTRAL_DIRECTORY) return new UnreadablePack(ENCRYPTED);
  if (message === ERR_SPLIT_ZIP_FILE) return damaged("it is one part of a split zip");
  if (start.startsWith("PK")) return damaged("its list of files cannot be read, or its end is missing");
  if (other) return new UnreadablePack(`This is a ${other} archive, not a zip. Unpack it, and use the folder.`);
  return new UnreadablePack("This is not a zip. A mod is a folder with a `mod.yaml` in it, or a zip of one.");
}

/** The library stops as soon as a file gives more than its listed size, so a zip bomb is never unpacked. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  const name = `\`${entry.filename}\``;
  if (entry.encrypted) throw new UnreadablePack(ENCRYPTED);
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)
    throw new UnreadablePack(`${name} is compressed in an unusual way. Make the zip again with Deflate.`);
  try {
    return await entry.getData(new Uint8ArrayWriter());
  } catch (error) {
    const { message } = error as Error;
    if (message === ERR_INVALID_UNCOMPRESSED_SIZE) throw damaged(`${name} is not of its listed size`);
    if (message === ERR_INVALID_CRC32) throw damaged(`${name} does not match its checksum or its listed size`);
    throw damaged(`${name} cannot be unpacked`);
  }
}

/** Every file in a zip, still packed, under the path that the zip gives. */
export async function entriesIn(bytes: Uint8Array): Promise<ZipEntry[]> {
  // Sloppy zips are read, because archive.ts checks the paths and every file is checked against its checksum.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    strictness: "tolerant",
    checkCrc32: true,
    useWebWorkers: false,
  });
  const files: ZipEntry[] = [];
  let folders = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const { filename: path, uncompressedSize: size, compressedSize: packedSize, symlink: link } = entry;
      if (entry.directory || path.endsWith("\\")) folders++;
      else files.push({ path, size, packedSize, link, read: () => unpack(entry) });
      checkEntryCount(files.length, folders);
    }
  } catch (error) {
    throw error instanceof UnreadablePack ? error : whyUnlisted(error as Error, bytes);
  }
  return files;
}

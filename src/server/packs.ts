// Reads packs from disk, for the simulation, which is handed only text.
import { readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { listZip, unpack, unzip } from "../packs/archive.ts";
import {
  checkSize,
  filesToRead,
  type ListedFile,
  PACK_LIMITS,
  packFrom,
  packOrFlaw,
  pathInPack,
  UnreadablePack,
  wrapperOf,
} from "../packs/files.ts";
import { isPackText, type PackSource } from "../packs/source.ts";
import { listFolder } from "./folder.ts";

/** The folder that holds `content/`. Both this file and the built command lie two folders below it. */
export const HOME = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

const NOT_A_FILE = "This is a symbolic link or a special file, which a pack may not hold. Put the file itself here.";

function readFolder(folder: string): PackSource {
  const { files, others } = listFolder(folder);
  const wrapper = wrapperOf(files);
  // Audio stays on disk until it is asked for.
  const read = filesToRead(files).map(({ path }) => ({
    path,
    bytes: isPackText(path) ? readFileSync(join(folder, path)) : new Uint8Array(),
  }));
  const source = packFrom(wrapper ? join(folder, wrapper.slice(0, -1)) : folder, read);
  const links = others
    .filter((path) => path.startsWith(wrapper))
    .map((path) => ({ path: pathInPack(path, wrapper), message: NOT_A_FILE }));
  return { ...source, flaws: [...(source.flaws ?? []), ...links] };
}

/** A folder or a zip. Throws `UnreadablePack` only if there is neither: all else becomes a problem of the pack. */
export function readPack(root: string): PackSource {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return packOrFlaw(root, () => readFolder(root));
  if (!stats?.isFile()) throw new UnreadablePack(`${root} is not a folder or a zip.`);
  return packOrFlaw(root, () => {
    checkSize("This zip", stats.size, PACK_LIMITS.bytes);
    return packFrom(root, unzip(readFileSync(root)));
  });
}

/** The base game, then these mods. */
export function readPacks(mods: readonly string[]): PackSource[] {
  return [join(HOME, "content"), ...mods].map(readPack);
}

/** One of the audio files that a pack lists. It is looked for afresh, in case a link has taken its place since. */
export async function readAsset({ root, assets = [] }: PackSource, path: string): Promise<Uint8Array> {
  const among = <Listed extends ListedFile>(files: readonly Listed[]): Listed => {
    const wrapper = wrapperOf(files);
    const file = assets.includes(path) && files.find((other) => pathInPack(other.path, wrapper) === path);
    if (!file) throw new UnreadablePack(`There is no audio file \`${path}\` in ${root}.`);
    return file;
  };
  if (statSync(root).isFile()) return unpack(among(listZip(await readFile(root))));
  return readFile(join(root, among(filesToRead(listFolder(root).files)).path));
}

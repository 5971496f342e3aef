// Reads packs from disk, for the simulation, which is handed only text.
import { existsSync, readFileSync, type Stats, statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { listZip, unpack, unzip } from "../packs/archive.ts";
import {
  checkSize,
  filesToRead,
  PACK_LIMITS,
  packFrom,
  packOrFlaw,
  pathInPack,
  UnreadablePack,
  wrapperOf,
} from "../packs/files.ts";
import { isPackText, type PackSource } from "../packs/source.ts";
import type { ZipEntry } from "../packs/zip-directory.ts";
import { listFolder } from "./folder.ts";

/** The folder that holds `content/`. Both this file and the built command lie two folders below it. */
export const HOME = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/** Holds a folder for each bundled pack, named by its id. */
export const BUNDLED = join(HOME, "bundled");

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

export function bundledFolder(id: string): string | undefined {
  const folder = join(BUNDLED, id);
  return /^\w+$/.test(id) && existsSync(folder) ? folder : undefined;
}

/** A bundled pack's id stands for its folder, unless something here has that name. */
export function locate(mod: string): string {
  return existsSync(mod) ? mod : (bundledFolder(mod) ?? mod);
}

/** The base game, then these mods. */
export function readPacks(mods: readonly string[]): PackSource[] {
  return [join(HOME, "content"), ...mods.map(locate)].map(readPack);
}

const zipListings = new WeakMap<PackSource, { readonly stamp: string; readonly entries: Map<string, ZipEntry> }>();

/** By their paths in the pack. The zip is read again only when it has changed. */
function zipEntries(source: PackSource, { mtimeMs, size }: Stats): ReadonlyMap<string, ZipEntry> {
  const stamp = `${mtimeMs} ${size}`;
  const known = zipListings.get(source);
  if (known?.stamp === stamp) return known.entries;
  checkSize("This zip", size, PACK_LIMITS.bytes);
  const listed = listZip(readFileSync(source.root));
  const wrapper = wrapperOf(listed);
  const entries = new Map(listed.map((entry) => [pathInPack(entry.path, wrapper), entry]));
  zipListings.set(source, { stamp, entries });
  return entries;
}

/** Each step is sought among its folder's own names, so that neither a link nor `..` leads outside. */
async function fileInFolder(root: string, path: string): Promise<string | undefined> {
  let file = root;
  const steps = path.split("/");
  for (const [index, step] of steps.entries()) {
    const entry = (await readdir(file, { withFileTypes: true })).find(({ name }) => pathInPack(name, "") === step);
    if (!entry || !(index === steps.length - 1 ? entry.isFile() : entry.isDirectory())) return undefined;
    file = join(file, entry.name);
  }
  return file;
}

/** One of the audio files that a pack lists. It is looked for afresh, in case a link has taken its place since. */
export async function readAsset(source: PackSource, path: string): Promise<Uint8Array> {
  const { root, assets = [] } = source;
  const missing = () => new UnreadablePack(`There is no audio file \`${path}\` in ${root}.`);
  if (!assets.includes(path)) throw missing();
  const stats = statSync(root);
  if (stats.isFile()) {
    const entry = zipEntries(source, stats).get(path);
    if (!entry) throw missing();
    return unpack(entry);
  }
  const file = await fileInFolder(root, path);
  if (!file) throw missing();
  checkSize(`\`${path}\``, statSync(file).size, PACK_LIMITS.bytes);
  return readFile(file);
}

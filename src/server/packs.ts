// Reads packs from disk. The simulation has no file access, and is given only their text and the facts of their other files.
import { existsSync, readFileSync, type Stats, statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AssetBudget } from "../engine/packs/assets/asset-budget.ts";
import {
  checkSize,
  findWrapperFolder,
  flawedPack,
  PACK_LIMITS,
  packSourceFrom,
  packSourceFromLazyFiles,
  pathInPack,
  readPackOrReportError,
  UnreadablePack,
  type UnreadFile,
} from "../engine/packs/files.ts";
import { isPackAsset, type PackSource } from "../engine/packs/pack-source.ts";
import { listZip, unzip } from "../engine/packs/unzip.ts";
import { inspectOnDisk } from "./inspect-on-disk.ts";
import { listFolder } from "./list-folder.ts";

/** The folder that holds `content/`. Both this file and the built command lie two folders below it. */
export const PACKAGE_ROOT = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/** Holds a folder for each bundled pack, named by its id. */
export const BUNDLED_FOLDER = join(PACKAGE_ROOT, "bundled");

const NOT_A_FILE = "This is a symbolic link or a special file, which a pack may not hold. Put the file itself here.";

function readFolder(folder: string): PackSource {
  const { files, others } = listFolder(folder);
  const wrapper = findWrapperFolder(files);
  const lazyFiles = files.map(({ path, size }) => ({
    path,
    size,
    read: () => readFileSync(join(folder, path)),
    inspect: (budget: AssetBudget) => inspectOnDisk(join(folder, path), budget),
  }));
  const source = packSourceFromLazyFiles(wrapper ? join(folder, wrapper.slice(0, -1)) : folder, lazyFiles);
  const links = others
    .filter((path) => path.startsWith(wrapper))
    .map((path) => ({ path: pathInPack(path, wrapper), message: NOT_A_FILE }));
  return { ...source, flaws: [...(source.flaws ?? []), ...links] };
}

async function readZip(root: string, { size }: Stats): Promise<PackSource> {
  checkSize("This zip", size, PACK_LIMITS.bytes);
  return packSourceFrom(root, await unzip(await readFile(root)));
}

/** Reads a pack's folder. Throws `UnreadablePack` only if there is no such folder: all else becomes a problem of the pack. */
export function readPack(root: string): PackSource {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new UnreadablePack(`${root} is not a folder or a zip.`);
  return readPackOrReportError(root, () => readFolder(root));
}

/** As `readPack`, but this also reads a zip. It is asynchronous because the zip library is. */
export async function openPack(root: string): Promise<PackSource> {
  const stats = statSync(root, { throwIfNoEntry: false });
  return stats?.isFile() ? readZip(root, stats).catch((error) => flawedPack(root, error)) : readPack(root);
}

export function bundledFolder(id: string): string | undefined {
  const folder = join(BUNDLED_FOLDER, id);
  return /^\w+$/.test(id) && existsSync(folder) ? folder : undefined;
}

/** Resolves a bundled pack's id to its folder, unless a file or folder of that name exists in the working directory. */
export function locateMod(mod: string): string {
  return existsSync(mod) ? mod : (bundledFolder(mod) ?? mod);
}

/** Reads the base game, and then the mods in these folders. */
export function readPacks(mods: readonly string[]): PackSource[] {
  return [join(PACKAGE_ROOT, "content"), ...mods.map(locateMod)].map(readPack);
}

const zipListings = new WeakMap<PackSource, { readonly stamp: string; readonly entries: Map<string, UnreadFile> }>();

/** A zip's entries, by their paths in the pack. The zip is read again only when it has changed. */
async function zipEntries(source: PackSource, { mtimeMs, size }: Stats): Promise<ReadonlyMap<string, UnreadFile>> {
  const stamp = `${mtimeMs} ${size}`;
  const known = zipListings.get(source);
  if (known?.stamp === stamp) return known.entries;
  checkSize("This zip", size, PACK_LIMITS.bytes);
  const listed = await listZip(await readFile(source.root));
  const wrapper = findWrapperFolder(listed);
  const entries = new Map(
    listed.filter(({ path }) => isPackAsset(path)).map((entry) => [pathInPack(entry.path, wrapper), entry]),
  );
  zipListings.set(source, { stamp, entries });
  return entries;
}

/**
 * Each path segment is looked up among its folder's own entries, so that neither a link nor `..` can lead outside the
 * pack.
 */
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

/**
 * Reads one of the assets that a pack lists. The file is looked up again, in case a link has replaced it since the
 * pack was read.
 */
export async function readAsset(source: PackSource, path: string): Promise<Uint8Array> {
  const { root, assets = [] } = source;
  const missing = () => new UnreadablePack(`There is no file \`${path}\` in ${root}.`);
  if (!assets.some((asset) => asset.path === path)) throw missing();
  const stats = statSync(root);
  if (stats.isFile()) {
    const entry = (await zipEntries(source, stats)).get(path);
    if (!entry) throw missing();
    return entry.read();
  }
  const file = await fileInFolder(root, path);
  if (!file) throw missing();
  checkSize(`\`${path}\``, statSync(file).size, PACK_LIMITS.bytes);
  return readFile(file);
}

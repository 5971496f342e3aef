// Lists the mods that lie in a folder. Only their manifests are read, so a huge or broken neighbour costs nothing.
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../engine/packs/decode-text.ts";
import { findWrapperFolder, PACK_LIMITS, UnreadablePack } from "../engine/packs/files.ts";
import { manifestFields } from "../engine/packs/manifest.ts";
import { isHidden, isManifestName, MANIFEST, MANIFEST_NAMES } from "../engine/packs/pack-source.ts";
import { listZip } from "../engine/packs/unzip.ts";
import { versionFrom } from "../engine/packs/versions.ts";
import { textIn, type YamlNode } from "../engine/script/yaml-node.ts";

/** A larger file is not taken for a manifest. */
const MAX_MANIFEST_BYTES = 64 * 1024;

export interface FoundMod {
  readonly path: string;
  readonly id: string;
  readonly version: string;
  readonly changedAt: number;
}

/** A scalar as it is written, so that the version `1.10` is not read as 1.1. */
export function writtenText(node: YamlNode | undefined): string | undefined {
  return node?.kind === "scalar" ? (node.bare ?? String(node.value)) : undefined;
}

/** Gives undefined if a file is gone, may not be read, or is not what it seemed to be. */
async function unlessUnreadable<Result>(read: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UnreadablePack || (error instanceof Error && "syscall" in error)) return undefined;
    throw error;
  }
}

function manifestInFolder(folder: string): Uint8Array | undefined {
  const file = MANIFEST_NAMES.map((name) => join(folder, name)).find((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_MANIFEST_BYTES;
  });
  return file ? readFileSync(file) : undefined;
}

/** Unpacking a zip often puts the mod's folder inside another. */
function manifestInWrapper(folder: string): Uint8Array | undefined {
  const inner = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !isHidden(entry.name),
  );
  return inner[0] && inner.length === 1 ? manifestInFolder(join(folder, inner[0].name)) : undefined;
}

async function manifestInZip(file: string): Promise<Uint8Array | undefined> {
  const entries = await listZip(readFileSync(file));
  const wrapper = findWrapperFolder(entries);
  const isManifest = (path: string) => path.startsWith(wrapper) && isManifestName(path.slice(wrapper.length));
  return entries.find(({ path, size }) => isManifest(path) && size <= MAX_MANIFEST_BYTES)?.read();
}

/** The mod in a folder. An installed mod may also be a zip, or lie in one more folder. */
export async function modAt(path: string, isInstalled: boolean): Promise<FoundMod | undefined> {
  const stats = statSync(path);
  let bytes: Uint8Array | undefined;
  if (stats.isDirectory()) bytes = manifestInFolder(path) ?? (isInstalled ? manifestInWrapper(path) : undefined);
  else if (isInstalled && stats.isFile() && /\.zip$/i.test(path) && stats.size <= PACK_LIMITS.bytes)
    bytes = await manifestInZip(path);
  if (!bytes) return undefined;
  const fields = manifestFields({ root: path, files: [{ path: MANIFEST, text: readText(MANIFEST, bytes).text }] });
  const id = textIn(fields.get("id"));
  const version = versionFrom(writtenText(fields.get("version")) ?? "") ?? "0.0.0";
  return id === undefined ? undefined : { path, id, version, changedAt: stats.mtimeMs };
}

/**
 * The mods directly inside these folders, each once however many paths lead to it. Zips count only among installed
 * mods, because a zip beside a mod's folder is usually an older copy that `hulljack pack` made.
 */
export async function modsIn(folders: readonly string[], isInstalled: boolean): Promise<FoundMod[]> {
  const found = new Map<string, FoundMod>();
  for (const folder of new Set(folders)) {
    const names = (await unlessUnreadable(() => readdirSync(folder))) ?? [];
    for (const name of names.filter((each) => !isHidden(each)).sort()) {
      const mod = await unlessUnreadable(() => modAt(join(folder, name), isInstalled));
      const real = mod && realpathSync(mod.path);
      if (mod && real && !found.has(real)) found.set(real, mod);
    }
  }
  return [...found.values()];
}

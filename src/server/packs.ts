// Reads packs from disk, for the simulation, which is handed only text.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isHidden, isPackAsset, isPackText, type PackSource } from "../packs/source.ts";

/** The folder that holds `content/`. Both this file and the built command lie two folders below it. */
export const HOME = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/** A pack cannot be read at all, so there is no line to point to. */
export class UnreadablePack extends Error {}

/** Links are passed over, so that no pack reaches outside itself. */
function pathsIn(folder: string, prefix = ""): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (isHidden(entry.name)) return [];
    if (entry.isDirectory()) return pathsIn(join(folder, entry.name), `${prefix}${entry.name}/`);
    return entry.isFile() ? [prefix + entry.name] : [];
  });
}

function textOf(file: string): string {
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadablePack(`${file} is not UTF-8 text. Save it with that encoding.`);
  }
}

export function readPack(root: string): PackSource {
  if (!existsSync(root) || !statSync(root).isDirectory()) throw new UnreadablePack(`${root} is not a folder.`);
  const paths = pathsIn(root);
  return {
    root,
    files: paths.filter(isPackText).map((path) => ({ path, text: textOf(join(root, path)) })),
    assets: paths.filter(isPackAsset),
  };
}

/** The base game, then these mods. */
export function readPacks(mods: readonly string[]): PackSource[] {
  return [join(HOME, "content"), ...mods].map(readPack);
}

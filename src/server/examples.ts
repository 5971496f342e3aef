// Reads the packs that ship with the game, other than the base pack.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST, type PackSource } from "../engine/packs/pack-source.ts";
import { BUNDLED_FOLDER, PACKAGE_ROOT, readPack } from "./packs.ts";

function readAll(parent: string): PackSource[] {
  const folders = existsSync(parent) ? readdirSync(parent).sort() : [];
  return folders
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, MANIFEST)))
    .map(readPack);
}

/** The example mods, which are off until a player turns them on. */
export function readExamples(): PackSource[] {
  return readAll(join(PACKAGE_ROOT, "mods"));
}

/** The bundled packs, which are on until a player turns them off. */
export function readBundled(): PackSource[] {
  return readAll(BUNDLED_FOLDER);
}

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { MANIFEST, type PackSource } from "../packs/source.ts";
import { HOME, readPack } from "./packs.ts";

const FOLDER = join(HOME, "mods");

/** The mods that come with the game. */
export function readExamples(): PackSource[] {
  const folders = existsSync(FOLDER) ? readdirSync(FOLDER).sort() : [];
  return folders
    .map((name) => join(FOLDER, name))
    .filter((folder) => existsSync(join(folder, MANIFEST)))
    .map(readPack);
}

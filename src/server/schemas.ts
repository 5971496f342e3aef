import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contentSchema, manifestSchema } from "../engine/packs/editor-schema.ts";
import { UnreadablePack } from "../engine/packs/files.ts";
import type { DefinitionSource } from "../engine/packs/schema-content.ts";
import type { Vocabulary } from "../engine/script/vocabulary.ts";
import { API_PATHS } from "./code-mods/editor-types.ts";

export const SCHEMA_FOLDER = ".hulljack";

/** A file that has not changed is left alone, so that the editor has nothing to read again. */
function writeIfChanged(path: string, text: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path, "utf8") === text) return;
  // The file is removed first, so that a symbolic link in a stranger's mod is never written through.
  rmSync(path, { force: true });
  writeFileSync(path, text);
}

/** Writes an editor's schemas for this content into the mod in `folder`. */
export function writeSchemas(folder: string, vocabulary: Vocabulary, content: DefinitionSource): void {
  const home = join(folder, SCHEMA_FOLDER);
  const there = lstatSync(home, { throwIfNoEntry: false });
  if (there && !there.isDirectory()) throw new UnreadablePack(`${home} is not a plain folder. Delete it.`);
  mkdirSync(home, { recursive: true });
  writeIfChanged(join(home, "content.schema.json"), JSON.stringify(contentSchema(vocabulary, content)));
  writeIfChanged(join(home, "mod.schema.json"), JSON.stringify(manifestSchema));
  if (existsSync(join(folder, "tsconfig.json"))) writeIfChanged(join(home, "tsconfig.json"), JSON.stringify(API_PATHS));
  writeIfChanged(join(home, ".gitignore"), "*\n");
}

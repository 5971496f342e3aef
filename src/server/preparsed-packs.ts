// The parsed YAML of the base game and the bundled packs, which the build writes so that commands and rooms start sooner.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isPackText, isTranslation, type PackSource } from "../engine/packs/pack-source.ts";
import { type PreparsedFiles, preparse } from "../engine/packs/preparsed-files.ts";

/** It lies beside the built commands. */
export const PREPARSED_FILE = "preparsed.json";

export function preparsedFileOf(sources: readonly PackSource[]): string {
  const content = sources.flatMap(({ files }) => files).filter(({ path }) => isPackText(path) && !isTranslation(path));
  return JSON.stringify([...preparse(content.map(({ text }) => text))]);
}

/** Code that runs from `src/`, as tests do, has no such file, and parses everything. */
export function readPreparsedPacks(): PreparsedFiles {
  const path = fileURLToPath(new URL(PREPARSED_FILE, import.meta.url));
  return new Map(existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : []);
}

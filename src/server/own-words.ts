import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OWN_WORDS } from "../packs/translations/ids.ts";
import { HOME } from "./packs.ts";

/** The text of each file of the client's English messages, by its path in the project. */
export function readOwnWordFiles(): Record<string, string> {
  const names = readdirSync(join(HOME, OWN_WORDS)).filter((name) => name.endsWith(".ftl"));
  const paths = names.map((name) => `${OWN_WORDS}/${name}`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(HOME, path), "utf8")]));
}

/** All of the client's English messages, which translations are checked against. */
export function readOwnWords(): string {
  return Object.values(readOwnWordFiles()).join("\n");
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLIENT_MESSAGES_FOLDER } from "../engine/packs/translations/ids.ts";
import { PACKAGE_ROOT } from "./packs.ts";

/** The text of each file of the client's English messages, by its path in the project. */
export function readClientMessageFiles(): Record<string, string> {
  const names = readdirSync(join(PACKAGE_ROOT, CLIENT_MESSAGES_FOLDER)).filter((name) => name.endsWith(".ftl"));
  const paths = names.map((name) => `${CLIENT_MESSAGES_FOLDER}/${name}`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(PACKAGE_ROOT, path), "utf8")]));
}

/** All of the client's English messages, which translations are checked against. */
export function readClientMessages(): string {
  return Object.values(readClientMessageFiles()).join("\n");
}

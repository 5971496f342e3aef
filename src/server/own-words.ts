import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OWN_WORDS } from "../packs/translations/ids.ts";
import { HOME } from "./packs.ts";

/** The client's words in English, which translations are checked against. */
export function readOwnWords(): string {
  return readFileSync(join(HOME, OWN_WORDS), "utf8");
}

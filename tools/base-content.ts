import type { Content } from "../src/engine/runtime/content.ts";
import { readPacks } from "../src/server/packs.ts";
import { gameLoader } from "../src/session/loader.ts";

export function baseContent(): Content {
  const { content } = gameLoader().load(readPacks([]));
  if (!content) throw new Error("The base game does not load: run `hulljack check`.");
  return content;
}

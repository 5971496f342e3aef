// Lays out the packs as static files beside the client, at the paths where `site.ts` serves them, so that any web host
// can serve the game.
import type { PackSource } from "../engine/packs/pack-source.ts";
import { readBundled, readExamples } from "./examples.ts";
import { readAsset, readPacks } from "./packs.ts";
import { toPublicSources } from "./public-sources.ts";

type Groups = Readonly<Record<string, readonly PackSource[]>>;

export function shippedGroups(): Groups {
  return { packs: readPacks([]), bundled: readBundled(), examples: readExamples() };
}

/** The contents of each file, by its path. */
export async function filesOf(groups: Groups): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  for (const [group, sources] of Object.entries(groups)) {
    files.set(`${group}.json`, JSON.stringify(toPublicSources(sources)));
    for (const [index, source] of sources.entries()) {
      for (const { path } of source.assets ?? []) files.set(`${group}/${index}/${path}`, await readAsset(source, path));
    }
  }
  return files;
}

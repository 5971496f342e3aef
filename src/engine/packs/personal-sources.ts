// Decides from their manifests which packs are loaded as personal mods.
import { entriesOf, textIn } from "../script/yaml-node.ts";
import { isPersonalSource, manifestFields } from "./manifest.ts";
import type { PackSource } from "./pack-source.ts";

/**
 * The sources that are marked as personal, except those that a shared pack depends on, directly or indirectly. Every
 * player who has that pack has these too, so they are loaded as shared packs.
 */
export function personalSourcesAmong(sources: readonly PackSource[]): ReadonlySet<PackSource> {
  const personal = new Set(sources.filter(isPersonalSource));
  if (personal.size === 0) return personal;
  const ids = sources.map((source) => textIn(manifestFields(source).get("id")));
  const shared = sources.filter((source) => !personal.has(source));
  for (const source of shared)
    for (const id of entriesOf(manifestFields(source).get("depends")).keys()) {
      const needed = sources[ids.indexOf(id)];
      if (needed && personal.delete(needed)) shared.push(needed);
    }
  return personal;
}

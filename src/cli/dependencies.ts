// Finds the bundled packs that mods depend on. This has to happen before the loader runs.
import { manifestFields } from "../engine/packs/manifest.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import type { PackLabel } from "../engine/runtime/content.ts";
import { entriesOf, textIn } from "../engine/script/yaml-node.ts";
import { bundledFolder, readPack, readPacks } from "../server/packs.ts";

/**
 * Reads a manifest's id and dependencies as far as possible. Errors are ignored here, because the loader reports them.
 */
export function peekManifest(source: PackSource): { id: string | undefined; depends: string[] } {
  const fields = manifestFields(source);
  return { id: textIn(fields.get("id")), depends: [...entriesOf(fields.get("depends")).keys()] };
}

function missingDependenciesOf(sources: readonly PackSource[]): PackSource[] {
  const given = sources.map(peekManifest);
  const lacked = given.flatMap(({ depends }) => depends).filter((needed) => !given.some(({ id }) => id === needed));
  const found = [...new Set(lacked)].sort().flatMap((id) => bundledFolder(id) ?? []);
  const added = found.filter((folder) => !sources.some(({ root }) => root === folder)).map(readPack);
  return added.length > 0 ? [...missingDependenciesOf([...added, ...sources]), ...added] : [];
}

/**
 * Returns the base game, then the bundled packs that the named mods need, and then the mods. `madeWith` lists the packs
 * of a recording or a save, and each bundled pack among them is added at its original position in the load order.
 */
export function withDependencies(named: readonly PackSource[], madeWith: readonly PackLabel[]): PackSource[] {
  const mods = [...named];
  for (const [place, { id }] of madeWith.slice(1).entries()) {
    const folder = bundledFolder(id);
    if (folder && !mods.some((source) => peekManifest(source).id === id)) mods.splice(place, 0, readPack(folder));
  }
  return [...readPacks([]), ...missingDependenciesOf(mods), ...mods];
}

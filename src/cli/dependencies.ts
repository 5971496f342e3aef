// Finds the bundled packs that mods depend on. This has to happen before the loader runs.
import { statSync } from "node:fs";
import type { Command } from "commander";
import { manifestFields } from "../engine/packs/manifest.ts";
import type { PackSource } from "../engine/packs/pack-source.ts";
import type { PackLabel } from "../engine/runtime/content.ts";
import { entriesOf, textIn } from "../engine/script/yaml-node.ts";
import { bundledFolder, openPack, readPack, readPacks } from "../server/packs.ts";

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

/** Opens the zips among the mods that a command names, so that the command can then read its packs without waiting. */
export async function openNamedZips(command: Command): Promise<void> {
  const given = command.registeredArguments.flatMap((argument, index): string[] =>
    argument.name() === "mod" ? [command.processedArgs[index]].flat() : [],
  );
  for (const path of [...given, ...(command.opts<{ mod?: string[] }>().mod ?? [])])
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) await openPack(path);
}

/** Reads the base game, then the bundled packs that these mods need and that are not among them, and then the mods. */
export function readWithDependencies(mods: readonly string[]): PackSource[] {
  const [base, ...named] = readPacks(mods);
  return [base as PackSource, ...missingDependenciesOf(named), ...named];
}

/**
 * Returns the named mods, plus the bundled packs that a recording or a save was made with, each at its original
 * position in the load order.
 */
export function withBundled(named: readonly string[], madeWith: readonly PackLabel[]): string[] {
  const given = readPacks(named).map((source) => peekManifest(source).id);
  const mods = [...named];
  for (const [place, { id }] of madeWith.slice(1).entries()) {
    const folder = bundledFolder(id);
    if (folder && !given.includes(id) && !mods.includes(folder)) mods.splice(place, 0, folder);
  }
  return mods;
}

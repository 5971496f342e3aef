// Decides which definitions from the last successful load can be reused, so that a reload links only what a change
// affects.

import type { PhraseOrigin } from "../script/phrase.ts";
import type { YamlNode } from "../script/yaml-node.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Problem } from "./problems.ts";

/** The outputs and dependencies of linking one definition. */
export interface LinkRecord {
  readonly section: string;
  readonly id: string;
  /** The definition and any that are written inside it, each as section, full name and value. */
  readonly outputs: [string, string, unknown][];
  /** The keys of the definition's ancestors, and of the other definitions that it read. */
  readonly dependencies: Set<string>;
  /** The length of the longest chain of definitions that it uses, counting itself. */
  depth: number;
  readonly phrases: [string, readonly string[], PhraseOrigin][];
  /** Numbers that the definition used as text, and whose spelling differs from their printed form, such as `1.10`. */
  readonly spellings: string[];
}

export interface PreviousLoad {
  readonly catalogue: Catalogue;
  readonly records: ReadonlyMap<string, LinkRecord>;
  readonly warnings: readonly Problem[];
}

export function definitionKey(section: string, id: string): string {
  return `${section} ${id}`;
}

/** For each pack, a string that covers everything it contributes to name and asset lookups. */
function packSignatures({ packs, definitions: written }: Catalogue): Map<string, string> {
  const lines = new Map(packs.map(({ id, sees, source }) => [id, [JSON.stringify([[...sees], source.assets])]]));
  for (const [section, definitions] of written)
    for (const [id, { node }] of definitions) lines.get(node.at.pack)?.push(definitionKey(section, id));
  return new Map([...lines].map(([pack, all]) => [pack, all.sort().join()]));
}

/** The packs in which a name may now resolve to something else. */
function packsWithChangedNames(before: Catalogue, now: Catalogue): Set<string> {
  const [was, is] = [packSignatures(before), packSignatures(now)];
  const hasChanged = (pack: string) => was.get(pack) !== is.get(pack);
  return new Set(now.packs.filter(({ id, sees }) => [id, ...sees].some(hasChanged)).map(({ id }) => id));
}

/**
 * Returns a definition's node and its patches. An unchanged file keeps the same node objects, so they can be compared
 * by identity.
 */
function layersOf({ definitions }: Catalogue, { section, id }: LinkRecord): YamlNode[] {
  const definition = definitions.get(section)?.get(id);
  return definition ? [definition.node, ...definition.patches] : [];
}

export function reusableRecords(earlier: PreviousLoad | undefined, catalogue: Catalogue): LinkRecord[] {
  if (!earlier) return [];
  const moved = packsWithChangedNames(earlier.catalogue, catalogue);
  // Warnings are not cached, so definitions in a file that had a warning must be linked again to repeat it.
  const warned = new Set(earlier.warnings.map(({ file }) => file));
  const stale = new Set<string>();
  const neededBy = new Map<string, string[]>();
  for (const [key, linkRecord] of earlier.records) {
    const [before, now] = [layersOf(earlier.catalogue, linkRecord), layersOf(catalogue, linkRecord)];
    const differs = (node: YamlNode, index: number) =>
      node !== before[index] || warned.has(node.at.file) || moved.has(node.at.pack);
    if (before.length !== now.length || now.some(differs)) stale.add(key);
    for (const need of linkRecord.dependencies) neededBy.get(need)?.push(key) ?? neededBy.set(need, [key]);
  }
  for (const key of stale) for (const other of neededBy.get(key) ?? []) stale.add(other);
  return [...earlier.records].flatMap(([key, linkRecord]) => (stale.has(key) ? [] : [linkRecord]));
}

// Which definitions of the last good load a new load can keep, so that a reload costs what the change touches.
import type { Node } from "../script/node.ts";
import type { PhraseOrigin } from "../script/phrase.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Problem } from "./problems.ts";

/** What reading one definition gave, and what it needed. */
export interface Reading {
  readonly section: string;
  readonly id: string;
  /** Itself, and the definitions that stand inside it: section, full name and value. */
  readonly made: [string, string, unknown][];
  /** The keys of its ancestors, and of the definitions that it looked into. */
  readonly needs: Set<string>;
  /** The length of its longest chain of definitions that use each other, itself included. */
  depth: number;
  readonly phrases: [string, readonly string[], PhraseOrigin][];
  /** Numbers that it used as text, and that are not spelt as they would be printed. */
  readonly spellings: string[];
}

export interface Earlier {
  readonly catalogue: Catalogue;
  readonly readings: ReadonlyMap<string, Reading>;
  readonly warnings: readonly Problem[];
}

export function keyOf(section: string, id: string): string {
  return `${section} ${id}`;
}

/** For each pack, all that it adds to the looking up of names and files. */
function outlines({ packs, written }: Catalogue): Map<string, string> {
  const lines = new Map(packs.map(({ id, sees, source }) => [id, [JSON.stringify([[...sees], source.assets])]]));
  for (const [section, definitions] of written)
    for (const [id, { node }] of definitions) lines.get(node.at.pack)?.push(keyOf(section, id));
  return new Map([...lines].map(([pack, all]) => [pack, all.sort().join()]));
}

/** The packs in which a name may now mean something else. */
function unsettled(before: Catalogue, now: Catalogue): Set<string> {
  const [was, is] = [outlines(before), outlines(now)];
  const hasChanged = (pack: string) => was.get(pack) !== is.get(pack);
  return new Set(now.packs.filter(({ id, sees }) => [id, ...sees].some(hasChanged)).map(({ id }) => id));
}

/** A file that has not changed keeps its very nodes. */
function layersOf({ written }: Catalogue, { section, id }: Reading): Node[] {
  const definition = written.get(section)?.get(id);
  return definition ? [definition.node, ...definition.patches] : [];
}

export function reusable(earlier: Earlier | undefined, catalogue: Catalogue): Reading[] {
  if (!earlier) return [];
  const moved = unsettled(earlier.catalogue, catalogue);
  // A warning is only given by reading again what it is about.
  const warned = new Set(earlier.warnings.map(({ file }) => file));
  const stale = new Set<string>();
  const neededBy = new Map<string, string[]>();
  for (const [key, reading] of earlier.readings) {
    const [before, now] = [layersOf(earlier.catalogue, reading), layersOf(catalogue, reading)];
    const differs = (node: Node, index: number) =>
      node !== before[index] || warned.has(node.at.file) || moved.has(node.at.pack);
    if (before.length !== now.length || now.some(differs)) stale.add(key);
    for (const need of reading.needs) neededBy.get(need)?.push(key) ?? neededBy.set(need, [key]);
  }
  for (const key of stale) for (const other of neededBy.get(key) ?? []) stale.add(other);
  return [...earlier.readings].flatMap(([key, reading]) => (stale.has(key) ? [] : [reading]));
}

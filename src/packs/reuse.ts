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

/** All that looking up a name or a file depends on. */
function outline({ packs, written }: Catalogue): string {
  const sections = [...written].map(([section, definitions]) => `${section} ${[...definitions.keys()]}`).sort();
  return JSON.stringify([packs.map(({ id, sees, source }) => [id, [...sees], source.assets]), sections]);
}

/** A file that has not changed keeps its very nodes. */
function layersOf({ written }: Catalogue, { section, id }: Reading): Node[] {
  const definition = written.get(section)?.get(id);
  return definition ? [definition.node, ...definition.patches] : [];
}

export function reusable(earlier: Earlier | undefined, catalogue: Catalogue): Reading[] {
  if (!earlier || outline(earlier.catalogue) !== outline(catalogue)) return [];
  // A warning is only given by reading again what it is about.
  const warned = new Set(earlier.warnings.map(({ file }) => file));
  const stale = new Set<string>();
  const neededBy = new Map<string, string[]>();
  for (const [key, reading] of earlier.readings) {
    const [before, now] = [layersOf(earlier.catalogue, reading), layersOf(catalogue, reading)];
    if (before.length !== now.length || now.some((node, index) => node !== before[index] || warned.has(node.at.file)))
      stale.add(key);
    for (const need of reading.needs) neededBy.get(need)?.push(key) ?? neededBy.set(need, [key]);
  }
  for (const key of stale) for (const other of neededBy.get(key) ?? []) stale.add(other);
  return [...earlier.readings].flatMap(([key, reading]) => (stale.has(key) ? [] : [reading]));
}

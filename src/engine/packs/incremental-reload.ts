// Makes a reload link only what a change affects. One load records what each definition read and produced, and the
// next load reuses the records that no change has reached.

import { appendTo } from "../core/collections.ts";
import type { PhraseOrigin } from "../script/phrase.ts";
import { options } from "../script/sections/options.ts";
import { patchAll } from "../script/sections/patch-all.ts";
import type { SourceLocation, YamlNode } from "../script/yaml-node.ts";
import { bulkPatchOrder } from "./bulk-patches.ts";
import type { Catalogue } from "./catalogue.ts";
import { definitionKey, PackLinker } from "./pack-linker.ts";
import type { Problem } from "./problems.ts";

/** The dependencies and outputs of linking one definition. */
class LinkRecord {
  /** The keys of the definition's ancestors, and of the other definitions that it read. */
  readonly dependencies = new Set<string>();
  /** The definition and any that are written inside it, each as section, full name and value. */
  readonly definitions: [string, string, unknown][] = [];
  readonly phrases: [string, readonly string[], PhraseOrigin][] = [];
  readonly spellings: string[] = [];
}

/** What is kept of a load that had no errors. The maps' keys come from `definitionKey`. */
export interface PreviousLoad {
  readonly catalogue: Catalogue;
  readonly records: ReadonlyMap<string, LinkRecord>;
  readonly depths: ReadonlyMap<string, number>;
  readonly warnings: readonly Problem[];
}

/** For each pack, a string that covers everything it contributes to name and asset lookups. */
function packSignatures({ packs, definitions: written }: Catalogue): Map<string, string> {
  const lines = new Map(
    packs.map(({ id, sees, source, isPersonal }) => [id, [JSON.stringify([isPersonal, [...sees], source.assets])]]),
  );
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
function layersOf({ definitions }: Catalogue, key: string): YamlNode[] {
  const [section = "", id = ""] = key.split(" ");
  const definition = definitions.get(section)?.get(id);
  return definition ? [definition.node, ...definition.patches] : [];
}

/** The keys of the definitions that have changed, and of all that depend on them. */
function staleKeys(previous: PreviousLoad, catalogue: Catalogue): Set<string> {
  const renamed = packsWithChangedNames(previous.catalogue, catalogue);
  // Warnings are not cached, so definitions in a file that had a warning must be linked again to repeat it.
  const warned = new Set(previous.warnings.map(({ file }) => file));
  const stale = new Set<string>();
  const dependents = new Map<string, string[]>();
  for (const [key, { dependencies }] of previous.records) {
    const [before, now] = [layersOf(previous.catalogue, key), layersOf(catalogue, key)];
    const differs = (node: YamlNode, index: number) =>
      node !== before[index] || warned.has(node.at.file) || renamed.has(node.at.pack);
    if (before.length !== now.length || now.some(differs)) stale.add(key);
    for (const dependency of dependencies) appendTo(dependents, dependency, key);
  }
  for (const id of previous.catalogue.definitions.get(options.name)?.keys() ?? [])
    if (previous.catalogue.chosenValues.get(id) !== catalogue.chosenValues.get(id))
      stale.add(definitionKey(options.name, id));
  for (const key of stale) for (const dependent of dependents.get(key) ?? []) stale.add(dependent);
  return stale;
}

/** A linker that records its work for the next load, and that can take over the work of the previous one. */
export class IncrementalLinker extends PackLinker {
  private readonly records = new Map<string, LinkRecord>();

  /** Call this before `linkAll`, which then skips the definitions that were taken over. */
  reuse(previous: PreviousLoad): void {
    const stale = staleKeys(previous, this.catalogue);
    // A `patch_all` may reach any definition, so nothing is reused if one has come, gone, moved or changed.
    const bulkPatches = bulkPatchOrder(this.catalogue);
    if (bulkPatches.join() !== bulkPatchOrder(previous.catalogue).join()) return;
    if (bulkPatches.some((id) => stale.has(definitionKey(patchAll.name, id)))) return;
    for (const [key, record] of previous.records) {
      if (stale.has(key)) continue;
      this.records.set(key, record);
      this.depths.set(key, previous.depths.get(key) as number);
      for (const definition of record.definitions) this.define(...definition);
      for (const phrase of record.phrases) this.addPhrase(...phrase);
      for (const spelling of record.spellings) this.addSpelling(spelling);
    }
  }

  asPreviousLoad(warnings: readonly Problem[]): PreviousLoad {
    return { catalogue: this.catalogue, records: this.records, depths: this.depths, warnings };
  }

  override once<T>(node: YamlNode, read: () => T): T {
    // The first reader's record holds the node's dependencies and outputs, so later readers depend on that record.
    const known = this.shared.get(node);
    if (known) this.record?.dependencies.add(known.firstReader);
    return super.once(node, read);
  }

  override addPhrase(...phrase: LinkRecord["phrases"][number]): void {
    this.record?.phrases.push(phrase);
    super.addPhrase(...phrase);
  }

  protected override addSpelling(spelling: string): void {
    this.record?.spellings.push(spelling);
    super.addSpelling(spelling);
  }

  protected override link(section: string, id: string, at?: SourceLocation): unknown {
    this.record?.dependencies.add(definitionKey(section, id));
    return super.link(section, id, at);
  }

  protected override read(section: string, id: string): unknown {
    // A definition that is written inside another is read under the outer one's key, and shares its record.
    if (this.current === definitionKey(section, id)) this.records.set(this.current, new LinkRecord());
    for (const ancestor of this.resolverFor(section).lineage(id))
      this.record?.dependencies.add(definitionKey(section, ancestor));
    const definition = super.read(section, id);
    this.record?.definitions.push([section, id, definition]);
    return definition;
  }

  /** The record of the definition that is being read, if any is. */
  private get record(): LinkRecord | undefined {
    return this.records.get(this.current);
  }
}

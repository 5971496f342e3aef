// Collects every pack's definitions and patches from its files, without merging them.

import { hashOf, type Json } from "../core/hash.ts";
import { bareName, packOf } from "../core/names.ts";
import { compareText, sortedByKey } from "../core/order.ts";
import { canonicalForm } from "../script/canonical-form.ts";
import { ContentError, closestName, didYouMean } from "../script/content-error.ts";
import { options } from "../script/sections/options.ts";
import { checkName } from "../script/shapes/record.ts";
import { asBroken, describeNode, entriesOf, isEmpty, itemsOf, textIn, type YamlNode } from "../script/yaml-node.ts";
import { contentFilesOf, NOTES } from "./content-files.ts";
import { meansRemoval } from "./layer-slips.ts";
import type { OrderedPack } from "./load-order.ts";
import { NameIndex } from "./name-index.ts";
import { type SkippedPatchCheck, skippedPatchCheck } from "./optional-patches.ts";
import { MANIFEST } from "./pack-source.ts";
import type { ParseCache } from "./parse-cache.ts";
import type { ProblemCollector } from "./problems.ts";
import { formerNames } from "./renames.ts";

/** A definition's YAML node and its patches, before any merging. */
export interface RawDefinition {
  readonly node: YamlNode;
  /** In load order. */
  readonly patches: YamlNode[];
}

/** All the loaded packs' definitions and patches, parsed but not yet merged or linked. */
export interface Catalogue {
  readonly names: NameIndex;
  readonly packs: readonly OrderedPack[];
  /** By section, then by full name. */
  readonly definitions: ReadonlyMap<string, ReadonlyMap<string, RawDefinition>>;
  /** The values that the sources choose for options, by the option's full name. They have not been checked. */
  readonly chosenValues: ReadonlyMap<string, unknown>;
  /** A hash of the content's meaning. Formatting, and how the content is split into files, do not affect it. */
  readonly hash: string;
}

/** The caches that a loader keeps from one load to the next. */
export interface CatalogueCache {
  readonly parsed: ParseCache;
  /** The hash of each definition's and patch's canonical form. */
  readonly hashes: WeakMap<YamlNode, string>;
}

interface SectionEntry {
  readonly section: string;
  readonly name: string;
  readonly node: YamlNode;
}

function mapEntries(node: YamlNode, what: string, problems: ProblemCollector): ReadonlyMap<string, YamlNode> {
  if (node.kind === "list" || (node.kind === "scalar" && !isEmpty(node))) {
    problems.error(node.at, `There is ${describeNode(node)} here, but a map of ${what} is wanted.`);
  }
  return entriesOf(node);
}

function adviceOnSection(key: string, known: readonly string[]): string {
  const plural = known.find((section) => section === `${key}es`);
  if (plural) return ` Did you mean \`${plural}\`?`;
  if (["id", "version", "author", "depends", "after"].includes(key)) return ` \`${key}\` goes in \`${MANIFEST}\`.`;
  return (
    didYouMean(key, known) || " A definition goes under its section, such as `agents`, indented further than that line."
  );
}

function entriesUnder(
  top: ReadonlyMap<string, YamlNode>,
  sections: readonly string[],
  problems: ProblemCollector,
): SectionEntry[] {
  return [...top].flatMap(([key, body]) => {
    if (!sections.includes(key)) {
      const hint = adviceOnSection(key, [...sections, "patches"]);
      problems.error(body.keyAt, `There is no section \`${key}\`.${hint}`);
      // Keep these definitions under the likeliest section, marked as broken, so that references to them cause no
      // further errors.
      const section = closestName(key, sections);
      return section ? [...entriesOf(body)].map(([name, node]) => ({ section, name, node: asBroken(node) })) : [];
    }
    return [...mapEntries(body, "names to definitions", problems)].map(([name, node]) => ({
      section: key,
      name,
      node,
    }));
  });
}

function readFiles(pack: OrderedPack, sections: readonly string[], cache: ParseCache, problems: ProblemCollector) {
  const definitions: SectionEntry[] = [];
  const patches: SectionEntry[] = [];
  for (const { documents, isValid } of contentFilesOf(pack, sections, cache, problems)) {
    for (const document of documents) {
      const top = new Map(
        isValid
          ? mapEntries(document, "sections", problems)
          : [...entriesOf(document)].filter(([key]) => sections.includes(key)),
      );
      const patched = top.get("patches");
      for (const key of ["patches", ...NOTES]) top.delete(key);
      for (const entry of entriesUnder(top, sections, problems))
        if (isValid) definitions.push(entry);
        else if (/^\w+$/.test(entry.name)) definitions.push({ ...entry, node: asBroken(entry.node) });
      if (patched)
        for (const entry of entriesUnder(mapEntries(patched, "sections", problems), sections, problems))
          patches.push(entry);
    }
  }
  return { definitions, patches };
}

/** Sorts a pack's entries by section, name and content hash, because the order of its files must not matter. */
function inCanonicalOrder(
  entries: readonly SectionEntry[],
  hashes: CatalogueCache["hashes"],
): { entry: SectionEntry; hash: string }[] {
  const hashed = entries.map((entry) => {
    const meaning = hashes.get(entry.node) ?? hashOf(canonicalForm(entry.node));
    hashes.set(entry.node, meaning);
    return { entry, hash: `${entry.section} ${entry.name} ${meaning}` };
  });
  return hashed.sort((a, b) => compareText(a.hash, b.hash));
}

const CANNOT_REMOVE =
  "A whole definition cannot be removed: write `$remove` where it is used, such as in a table's `entries`.";

/** A builder that registers definitions and patches, and reports duplicates and missing targets. */
class CatalogueBuilder {
  readonly names: NameIndex;
  readonly definitions = new Map<string, Map<string, RawDefinition>>();
  private readonly checkSkipped: SkippedPatchCheck;

  constructor(
    packs: readonly OrderedPack[],
    private readonly problems: ProblemCollector,
  ) {
    this.names = new NameIndex(packs);
    this.checkSkipped = skippedPatchCheck(packs, this.names, () => formerNames(this.definitions));
  }

  define(pack: string, { section, name, node }: SectionEntry): void {
    checkName(name, node);
    const id = `${pack}:${name}`;
    const known = this.definitions.get(section) ?? new Map<string, RawDefinition>();
    const others = this.names.candidates(section, name, pack);
    const places = others.flatMap((other) => known.get(other)?.node.keyAt ?? []);
    if (others.includes(id))
      throw new ContentError(node.keyAt, `\`${name}\` is defined twice in \`${section}\`.`, places);
    if (others.length > 0 && section !== "tests") {
      const message = `\`${name}\` is a new definition, which hides \`${others[0]}\` in this pack. To change that one, use \`patches\`.`;
      this.problems.warning(node.keyAt, message, places);
    }
    this.names.add(section, pack, name);
    this.definitions.set(section, known.set(id, { node, patches: [] }));
  }

  patch(pack: OrderedPack, { section, name, node }: SectionEntry): void {
    if (node.kind === "broken") return;
    if (isEmpty(node)) this.problems.warning(node.keyAt, `This patch is empty, so it does nothing. ${CANNOT_REMOVE}`);
    else if (meansRemoval(node)) this.problems.hint(node.at, CANNOT_REMOVE);
    const optional = mapEntries(node, "changes", this.problems).get("optional");
    const skippable = optional?.kind === "scalar" ? optional.value : optional;
    if (optional && typeof skippable !== "boolean") throw new ContentError(optional.at, "`optional` is true or false.");
    if (skippable && this.names.candidates(section, name, pack.id).length === 0) {
      const warning = this.checkSkipped(section, name, pack);
      if (warning) this.problems.warning(node.keyAt, warning);
      return;
    }
    const target = this.definitions.get(section)?.get(this.names.resolve(section, name, node.keyAt));
    if (!target)
      throw new ContentError(
        node.keyAt,
        `\`${name}\` is built in, and cannot be patched. Patch the agents that use it.`,
      );
    if (node.kind === "map") target.patches.push(node);
  }
}

/** A value that was chosen under an option's earlier name still counts. */
function chosenValuesIn(
  packs: readonly OrderedPack[],
  declared: ReadonlyMap<string, RawDefinition> = new Map(),
): Map<string, unknown> {
  const given = new Map<string, unknown>(
    packs.flatMap(({ id, source }) =>
      Object.entries(source.options ?? {}).map(([name, value]) => [`${id}:${name}`, value] as const),
    ),
  );
  const chosen = new Map<string, unknown>();
  for (const [id, { node }] of declared) {
    const earlier = itemsOf(entriesOf(node).get("was")).map((item) => `${packOf(id)}:${textIn(item)}`);
    const name = [id, ...earlier.filter((old) => !declared.has(old))].find((each) => given.has(each));
    if (name) chosen.set(id, given.get(name));
  }
  return chosen;
}

/** `builtIn` holds the definitions that come from TypeScript, by section and full name. */
export function buildCatalogue(
  packs: readonly OrderedPack[],
  sections: readonly string[],
  builtIn: ReadonlyMap<string, ReadonlyMap<string, unknown>>,
  { parsed, hashes }: CatalogueCache,
  problems: ProblemCollector,
): Catalogue {
  const builder = new CatalogueBuilder(packs, problems);
  for (const section of sections) {
    for (const id of builtIn.get(section)?.keys() ?? []) builder.names.add(section, packOf(id), bareName(id));
  }
  const read = packs.map((pack) => ({ pack, ...readFiles(pack, sections, parsed, problems) }));
  // Every name is known before any patch is placed, because a patch may name something in a pack that loads later.
  for (const { pack, definitions } of read)
    for (const entry of definitions) problems.attempt(() => builder.define(pack.id, entry));
  const meanings = read.flatMap(({ pack, definitions, patches }): Json[] => {
    const ordered = inCanonicalOrder(patches, hashes);
    for (const { entry } of ordered) problems.attempt(() => builder.patch(pack, entry));
    // A pack that only has translations is left out of the hash, so a recording plays with or without it.
    if (definitions.length + patches.length === 0) return [];
    return [
      [
        pack.id,
        pack.version,
        [...pack.sees].sort(),
        inCanonicalOrder(definitions, hashes).map(({ hash }) => hash),
        ordered.map(({ hash }) => hash),
      ],
    ];
  });
  const written = new Map(
    [...builder.definitions].map(([section, definitions]) => [section, sortedByKey(definitions)]),
  );
  const codeHashes = packs.flatMap(({ codeHash }) => codeHash ?? []);
  const chosenValues = chosenValuesIn(packs, written.get(options.name));
  return {
    packs,
    names: builder.names,
    definitions: written,
    chosenValues,
    hash: hashOf([...meanings, ...codeHashes]),
  };
}

// Collects every pack's definitions and patches from its files, without merging them.

import { hashOf, type Json } from "../core/hash.ts";
import { bareName, packOf } from "../core/names.ts";
import { compareText, sortedByKey } from "../core/order.ts";
import { canonicalForm } from "../script/canonical-form.ts";
import { ContentError } from "../script/content-error.ts";
import { customSections } from "../script/sections/custom-sections.ts";
import { options } from "../script/sections/options.ts";
import { checkName } from "../script/shapes/record.ts";
import { entriesOf, isEmpty, itemsOf, textIn, type YamlNode } from "../script/yaml-node.ts";
import { isDocumentOn } from "./conditional-documents.ts";
import { type ContentFile, contentAmong } from "./content-files.ts";
import { meansRemoval } from "./layer-linter.ts";
import type { OrderedPack } from "./load-order.ts";
import { BASE_PACK_ID } from "./manifest.ts";
import { NameIndex } from "./name-index.ts";
import { type SkippedPatchCheck, skippedPatchCheck } from "./optional-patches.ts";
import { type ProblemCollector, placeKey } from "./problems.ts";
import {
  DOCUMENT_KEYS,
  DocumentReader,
  mapEntries,
  type SectionEntry,
  sectionDeclarationsIn,
} from "./read-documents.ts";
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
  /** The ids of the personal packs. */
  readonly personal: ReadonlySet<string>;
  /** By section, then by full name. */
  readonly definitions: ReadonlyMap<string, ReadonlyMap<string, RawDefinition>>;
  /** The values that the sources choose for options, by the option's full name. They have not been checked. */
  readonly chosenValues: ReadonlyMap<string, unknown>;
  /** The place of each patch whose document has `if_present`, as its `placeKey`. */
  readonly conditionalPatches: ReadonlySet<string>;
  /** A hash of the content's meaning. Formatting, and how the content is split into files, do not affect it. */
  readonly hash: string;
}

/** The hash of each definition's and patch's canonical form. A loader keeps it from one load to the next. */
export type HashCache = WeakMap<YamlNode, string>;

/**
 * Sorts a pack's entries by section, name and content hash, because the order of its files must not matter. A patch in a
 * document with `if_present` comes after the pack's other patches to the same definition.
 */
function inCanonicalOrder(
  entries: readonly SectionEntry[],
  hashes: HashCache,
): { entry: SectionEntry; hash: string }[] {
  const hashed = entries.map((entry) => {
    const meaning = hashes.get(entry.node) ?? hashOf(canonicalForm(entry.node));
    hashes.set(entry.node, meaning);
    return { entry, hash: `${entry.section} ${entry.name} ${entry.isConditional ? "if_present " : ""}${meaning}` };
  });
  return hashed.sort((a, b) => compareText(a.hash, b.hash));
}

/** The language's own keys, which no section of a pack may hide. A name that is added here breaks the mods that use it. */
const RESERVED_KEYS = [
  ...DOCUMENT_KEYS,
  ..."agents components events behaviours functions procedures options sections patch_all tests".split(" "),
];

const CANNOT_REMOVE =
  "A whole definition cannot be removed: write `$remove` where it is used, such as in a table's `entries`.";

/** A builder that registers definitions and patches, and reports duplicates and missing targets. */
class CatalogueBuilder {
  readonly names: NameIndex;
  readonly definitions = new Map<string, Map<string, RawDefinition>>();
  readonly conditionalPatches = new Set<string>();
  private readonly checkSkipped: SkippedPatchCheck;

  constructor(
    packs: readonly OrderedPack[],
    private readonly builtInSections: readonly string[],
    private readonly problems: ProblemCollector,
  ) {
    this.names = new NameIndex(packs, builtInSections);
    this.checkSkipped = skippedPatchCheck(packs, this.names, () => formerNames(this.definitions));
  }

  define(pack: string, { section, name, node }: SectionEntry): void {
    checkName(name, node);
    if (section === customSections.name) this.checkSectionName(name, node);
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

  patch(pack: OrderedPack, { section, name, node, isConditional }: SectionEntry): void {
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
    if (isConditional) this.conditionalPatches.add(placeKey(node.keyAt));
  }

  /** A later release may add a section that a mod has already declared, so most built-in names give way. */
  private checkSectionName(name: string, { keyAt }: YamlNode): void {
    if (RESERVED_KEYS.includes(name))
      throw new ContentError(keyAt, `\`${name}\` is built in, so a section of a pack's own needs another name.`);
    if (!this.builtInSections.includes(name)) return;
    const advice = `Here and in the packs that depend on this one, write \`${BASE_PACK_ID}:${name}\` for the built-in one.`;
    this.problems.warning(keyAt, `This hides the built-in section \`${name}\`. ${advice}`);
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

/** A pack with the files that were parsed from it. */
export interface ParsedPack extends OrderedPack {
  readonly files: readonly ContentFile[];
}

/** The names of the sections that a pack's files declare, before it is known which of those files are content. */
function sectionNamesIn({ files }: ParsedPack): string[] {
  const documents = files.flatMap((file) => file.documents);
  return documents.flatMap((node) => [...entriesOf(entriesOf(node).get(customSections.name)).keys()]);
}

/** Registers every pack's definitions, and returns them with its patches. */
function defineAll(
  packs: readonly ParsedPack[],
  sections: readonly string[],
  builder: CatalogueBuilder,
  problems: ProblemCollector,
) {
  const loaded = new Map(packs.map((pack) => [pack.id, pack]));
  const declared = new Map(packs.map((pack) => [pack.id, sectionNamesIn(pack)]));
  const define = (pack: string, entries: readonly SectionEntry[]) => {
    for (const entry of entries) problems.attempt(() => builder.define(pack, entry));
  };
  const opened = packs.map((pack) => {
    const topKeys = [...sections, ...DOCUMENT_KEYS, ...[pack.id, ...pack.sees].flatMap((id) => declared.get(id) ?? [])];
    const documents = contentAmong(pack, pack.files, topKeys, problems).flatMap(({ documents, isValid }) =>
      documents.filter((node) => isDocumentOn(node, loaded, problems)).map((node) => ({ node, isValid })),
    );
    const declarations = sectionDeclarationsIn(documents, problems);
    define(pack.id, declarations);
    return { pack, documents, declarations };
  });
  return opened.map(({ pack, documents, declarations }) => {
    const absent = [...pack.after.keys()].filter((id) => !builder.names.canSee(pack.id, id));
    const reader = new DocumentReader(pack, absent, builder.names, problems);
    for (const document of documents) reader.read(document);
    define(pack.id, reader.definitions);
    return { pack, definitions: [...declarations, ...reader.definitions], patches: reader.patches };
  });
}

/** `builtIn` holds the definitions that come from TypeScript, by section and full name. */
export function buildCatalogue(
  packs: readonly ParsedPack[],
  sections: readonly string[],
  builtIn: ReadonlyMap<string, ReadonlyMap<string, unknown>>,
  hashes: HashCache,
  problems: ProblemCollector,
): Catalogue {
  const builder = new CatalogueBuilder(packs, sections, problems);
  for (const section of sections) {
    for (const id of builtIn.get(section)?.keys() ?? []) builder.names.add(section, packOf(id), bareName(id));
  }
  // Every name is known before any patch is placed, because a patch may name something in a pack that loads later.
  const read = defineAll(packs, sections, builder, problems);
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
    personal: new Set(packs.flatMap(({ id, isPersonal }) => (isPersonal ? id : []))),
    names: builder.names,
    definitions: written,
    chosenValues,
    conditionalPatches: builder.conditionalPatches,
    hash: hashOf([...meanings, ...codeHashes]),
  };
}

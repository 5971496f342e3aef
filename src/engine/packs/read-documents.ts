// Splits the documents of a pack into definitions and patches, and finds the section that each belongs to.

import { ContentError, closestName } from "../script/content-error.ts";
import { customSections } from "../script/sections/custom-sections.ts";
import { asBroken, describeNode, entriesOf, isEmpty, type YamlNode } from "../script/yaml-node.ts";
import { IF_PRESENT } from "./conditional-documents.ts";
import { NOTES } from "./content-files.ts";
import type { OrderedPack } from "./load-order.ts";
import type { NameIndex } from "./name-index.ts";
import { MANIFEST } from "./pack-source.ts";
import type { ProblemCollector } from "./problems.ts";

/** The keys at the top of a document that are not sections. */
export const DOCUMENT_KEYS = ["patches", IF_PRESENT];

export interface PackDocument {
  readonly node: YamlNode;
  /** If its file has a syntax error, only the names of its definitions are used. */
  readonly isValid: boolean;
}

export interface SectionEntry {
  /** The name of a built-in section, or the full name of a pack's own. */
  readonly section: string;
  readonly name: string;
  readonly node: YamlNode;
  /** Its document has `if_present`. */
  readonly isConditional?: boolean;
}

export function mapEntries(node: YamlNode, what: string, problems: ProblemCollector): ReadonlyMap<string, YamlNode> {
  if (node.kind === "list" || (node.kind === "scalar" && !isEmpty(node))) {
    problems.error(node.at, `There is ${describeNode(node)} here, but a map of ${what} is wanted.`);
  }
  return entriesOf(node);
}

function entriesIn(section: string, body: YamlNode, isValid: boolean, problems: ProblemCollector): SectionEntry[] {
  if (isValid)
    return [...mapEntries(body, "names to definitions", problems)].map(([name, node]) => ({ section, name, node }));
  return [...entriesOf(body)].flatMap(([name, node]) =>
    /^\w+$/.test(name) ? { section, name, node: asBroken(node) } : [],
  );
}

/** The sections that a pack declares. They are registered first, because they decide what its other keys mean. */
export function sectionDeclarationsIn(documents: readonly PackDocument[], problems: ProblemCollector): SectionEntry[] {
  return documents.flatMap(({ node, isValid }) => {
    const body = entriesOf(node).get(customSections.name);
    return body ? entriesIn(customSections.name, body, isValid, problems) : [];
  });
}

function isOptionalPatch(node: YamlNode): boolean {
  const optional = entriesOf(node).get("optional");
  return optional?.kind === "scalar" && optional.value === true;
}

/** A reader of one pack's documents. */
export class DocumentReader {
  readonly definitions: SectionEntry[] = [];
  readonly patches: SectionEntry[] = [];

  /** `absent` lists the packs that this one would load after, but that are not on. */
  constructor(
    private readonly pack: OrderedPack,
    private readonly absent: readonly string[],
    private readonly names: NameIndex,
    private readonly problems: ProblemCollector,
  ) {}

  /** Reads everything but the declarations of sections. */
  read({ node, isValid }: PackDocument): void {
    const top = isValid ? mapEntries(node, "sections", this.problems) : entriesOf(node);
    for (const [key, body] of top) {
      if ([...DOCUMENT_KEYS, ...NOTES, customSections.name].includes(key)) continue;
      for (const entry of this.entriesUnder(key, body, isValid)) this.definitions.push(entry);
    }
    const patched = isValid ? top.get("patches") : undefined;
    for (const [key, body] of patched ? mapEntries(patched, "sections", this.problems) : []) {
      if (this.patchesAbsentSection(key, body)) continue;
      for (const entry of this.entriesUnder(key, body, true))
        this.patches.push({ ...entry, isConditional: top.has(IF_PRESENT) });
    }
  }

  /** Optional patches may be meant for the section of a pack that is not on. */
  private patchesAbsentSection(key: string, body: YamlNode): boolean {
    const patches = [...entriesOf(body).values()];
    const isUnknown = this.absent.length > 0 && !closestName(key, this.names.visibleSections(this.pack.id));
    return (
      isUnknown && !this.names.findSection(key, this.pack.id) && patches.length > 0 && patches.every(isOptionalPatch)
    );
  }

  private entriesUnder(key: string, body: YamlNode, isValid: boolean): SectionEntry[] {
    const { names, pack, problems } = this;
    const section = names.findSection(key, pack.id);
    if (section) return entriesIn(section, body, isValid, problems);
    if (!isValid) return [];
    const isDeclared = names.lookUp(customSections.name, key).length > 0;
    if (isDeclared) problems.attempt(() => names.resolveSection(key, body.keyAt));
    else problems.report(new ContentError(body.keyAt, `There is no section \`${key}\`.${this.adviceOnSection(key)}`));
    // Keep these definitions under the likeliest section, marked as broken, so that references to them cause no further
    // errors.
    const likely = isDeclared
      ? undefined
      : names.findSection(closestName(key, names.visibleSections(pack.id)) ?? "", pack.id);
    return likely ? [...entriesOf(body)].map(([name, node]) => ({ section: likely, name, node: asBroken(node) })) : [];
  }

  private adviceOnSection(key: string): string {
    const known = [...this.names.visibleSections(this.pack.id), ...DOCUMENT_KEYS];
    if (["id", "version", "author", "depends", "after", "before", "conflicts"].includes(key))
      return ` \`${key}\` goes in \`${MANIFEST}\`.`;
    const near = known.find((section) => section === `${key}es`) ?? closestName(key, known);
    if (near === key) return ` \`${key}\` goes at the top of the document, with no indentation.`;
    if (near) return ` Did you mean \`${near}\`?`;
    const [absent] = this.absent;
    if (absent)
      return ` If it belongs to \`${absent}\`, which is not on, start this document with \`${IF_PRESENT}: [${absent}]\`.`;
    return " A definition goes under its section, such as `agents`, indented further than that line.";
  }
}

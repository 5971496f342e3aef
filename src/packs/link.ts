import { sortedByKey } from "../core/order.ts";
import type { SectionKey } from "../runtime/content.ts";
import type { Section } from "../script/feature.ts";
import type { Vocabulary } from "../script/language.ts";
import { Mistake, Reported } from "../script/mistake.ts";
import type { Node, Place, Scalar } from "../script/node.ts";
import { OWN_PHRASES, type PhraseOrigin } from "../script/phrase.ts";
import { definitionScope, type Linker } from "../script/scope.ts";
import { check, type Shape } from "../script/shapes/shape.ts";
import type { Catalogue } from "./catalogue.ts";
import { Family } from "./inheritance.ts";
import { Loan } from "./loan.ts";
import type { Problems } from "./problems.ts";
import { keyOf, type Reading } from "./reuse.ts";
import type { Validator } from "./validate.ts";

const MOST_DEPTH = 40;

function refuseDepth(depth: number, at: Place): void {
  if (depth > MOST_DEPTH) throw new Mistake(at, `Definitions may use each other ${MOST_DEPTH} deep at most.`);
}

function byName<T extends { readonly name: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.name, item]));
}

/**
 * The cached result of reading a node that several definitions inherit: its value, the record of the first reader, and
 * the depth that it adds to each reader.
 */
type Shared = { readonly value: unknown; readonly by: Reading; readonly depth: number };

/**
 * The linker that compiles a catalogue's YAML into typed definitions. It reads each definition once, when it is first
 * needed, so files and sections can come in any order.
 */
export class PackLinker implements Linker {
  readonly names: Catalogue["names"];
  readonly sections: Linker["sections"];
  readonly actions: Linker["actions"];
  readonly functions: Linker["functions"];
  readonly phrases = new Map(OWN_PHRASES);
  readonly origins = new Map<string, PhraseOrigin>();
  /** The keys come from `definitionKey`. */
  readonly readings = new Map<string, Reading>();
  private readonly catalogue: Catalogue;
  private readonly validator: Validator;
  private problems: Problems;
  private readonly families = new Map<string, Family>();
  /** The linked definitions, by section and full name. The value is undefined for a definition that has an error. */
  private readonly linked = new Map<string, Map<string, unknown>>();
  private readonly shared = new Map<Node, Shared>();
  /** Set only during `linkAll`. */
  private loan: Loan | undefined;
  private current: Reading | undefined;
  private readonly trail: { section: string; id: string; at: Place | undefined }[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(vocabulary: Vocabulary, catalogue: Catalogue, validator: Validator, problems: Problems) {
    this.names = catalogue.names;
    this.sections = byName(vocabulary.sections);
    this.actions = byName(vocabulary.actions);
    this.functions = byName(vocabulary.functions);
    this.catalogue = catalogue;
    this.validator = validator;
    this.problems = problems;
    for (const section of vocabulary.sections) {
      const written = catalogue.written.get(section.name) ?? new Map();
      this.families.set(section.name, new Family(section, written, { linker: this, names: this.names, problems }));
      this.linked.set(section.name, new Map());
    }
  }

  /**
   * Links every definition except those `kept` from an earlier load. The result is complete only if no error was
   * reported.
   */
  linkAll(
    builtIn: ReadonlyMap<string, ReadonlyMap<string, unknown>>,
    kept: readonly Reading[],
  ): Map<string, ReadonlyMap<string, unknown>> {
    for (const [section, definitions] of builtIn) this.linked.set(section, new Map(definitions));
    for (const reading of kept) {
      this.readings.set(keyOf(reading.section, reading.id), reading);
      for (const [section, id, definition] of reading.made) this.linked.get(section)?.set(id, definition);
      for (const phrase of reading.phrases) this.addPhrase(...phrase);
    }
    this.loan = new Loan(this);
    for (const [section, written] of this.catalogue.written) {
      for (const id of written.keys()) this.attempt(() => this.link(section, id));
    }
    for (const work of this.waiting) this.attempt(work);
    this.waiting.length = 0;
    this.loan.end();
    this.loan = undefined;
    return new Map([...this.linked].map(([section, definitions]) => [section, sortedByKey(definitions)]));
  }

  /** A definition that has an error is listed with an undefined value. */
  all(section: string): ReadonlyMap<string, unknown> {
    return this.linked.get(section) ?? new Map();
  }

  get<T>(section: SectionKey<T>, name: string, at: Place): T {
    const id = this.names.resolve(section.name, name, at);
    this.current?.needs.add(keyOf(section.name, id));
    const definition = this.link(section.name, id, at) as T;
    // A definition that was linked earlier still counts with its full depth, so that the limit does not depend on the
    // order of reading.
    if (this.current && this.trail.length > 0) {
      const depth = this.readings.get(keyOf(section.name, id))?.depth ?? 0;
      refuseDepth(this.trail.length + depth, at);
      this.current.depth = Math.max(this.current.depth, depth + 1);
    }
    return definition;
  }

  inline<T>(section: SectionKey<T>, id: string, node: Node): T {
    this.family(section.name).adopt(id, node);
    return this.read(section.name, id) as T;
  }

  once<T>(node: Node, read: () => T): T {
    const { current } = this;
    if (!current) return read();
    const known = this.shared.get(node) ?? this.share(node, current, read);
    // The first reader's record holds the node's dependencies and outputs, so later readers depend on that record.
    if (known.by !== current) current.needs.add(keyOf(known.by.section, known.by.id));
    refuseDepth(this.trail.length + known.depth - 1, node.at);
    current.depth = Math.max(current.depth, known.depth);
    return known.value as T;
  }

  lineage(section: SectionKey<unknown>, id: string): readonly string[] {
    return this.family(section.name).lineage(id);
  }

  assetsOf(pack: string): readonly string[] {
    return this.catalogue.packs.find(({ id }) => id === pack)?.source.assets ?? [];
  }

  validate({ schema }: Pick<Shape<unknown>, "schema">, node: Node): Node {
    return this.validator.validate(schema, node, this.problems);
  }

  asText({ bare, value, path, at }: Scalar): string {
    if (bare !== undefined && bare !== String(value)) this.current?.spellings.push(`${at.pack}:${path}=${bare}`);
    return bare ?? String(value);
  }

  addPhrase(id: string, pieces: readonly string[], origin: PhraseOrigin): void {
    this.origins.set(id, origin);
    this.phrases.set(id, pieces);
    this.current?.phrases.push([id, pieces, origin]);
  }

  warn(at: Place, message: string): void {
    this.problems.warning(at, message);
  }

  attempt(work: () => void): boolean {
    return this.problems.attempt(work);
  }

  later(work: () => void): void {
    const { current } = this;
    this.waiting.push(() => this.within(current, work));
  }

  /** Runs `work` with its problems sent to a separate collector. This is for compiling after the load has ended. */
  reportingTo(problems: Problems, work: () => void): void {
    const usual = this.problems;
    this.problems = problems;
    try {
      this.attempt(work);
    } finally {
      this.problems = usual;
    }
  }

  family(section: string): Family {
    return this.families.get(section) as Family;
  }

  private share(node: Node, by: Reading, read: () => unknown): Shared {
    const { depth } = by;
    by.depth = 1;
    try {
      const shared = { value: read(), by, depth: by.depth };
      this.shared.set(node, shared);
      return shared;
    } finally {
      by.depth = Math.max(by.depth, depth);
    }
  }

  private within(reading: Reading | undefined, work: () => void): void {
    const outer = this.current;
    this.current = reading;
    try {
      work();
    } finally {
      this.current = outer;
    }
  }

  private link(section: string, id: string, at?: Place): unknown {
    const linked = this.linked.get(section) as Map<string, unknown>;
    if (!linked.has(id)) {
      if (at) this.refuseCircle(section, id, at);
      const reading: Reading = { section, id, made: [], needs: new Set(), depth: 1, phrases: [], spellings: [] };
      this.readings.set(keyOf(section, id), reading);
      this.trail.push({ section, id, at });
      if (!this.attempt(() => this.within(reading, () => this.read(section, id)))) linked.set(id, undefined);
      this.trail.pop();
    }
    const definition = linked.get(id);
    if (definition === undefined) throw new Reported();
    return definition;
  }

  private read(section: string, id: string): unknown {
    const family = this.family(section);
    for (const ancestor of family.lineage(id)) this.current?.needs.add(keyOf(section, ancestor));
    const definition = check(
      (this.sections.get(section) as Section).shape,
      family.resolve(id),
      definitionScope(this.loan ?? this, id),
    );
    this.linked.get(section)?.set(id, definition);
    this.current?.made.push([section, id, definition]);
    return definition;
  }

  private refuseCircle(section: string, id: string, at: Place): void {
    refuseDepth(this.trail.length + 1, at);
    const start = this.trail.findIndex((other) => other.section === section && other.id === id);
    if (start < 0) return;
    const circle = this.trail.slice(start);
    const chain = [...circle.map((step) => step.id), id].map((name) => `\`${name}\``).join(" uses ");
    throw new Mistake(
      at,
      `${chain}, but ${section} may not recurse.`,
      circle.slice(1).flatMap((step) => step.at ?? []),
    );
  }
}

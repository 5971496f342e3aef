import { sortedByKey } from "../core/order.ts";
import type { SectionKey } from "../runtime/content.ts";
import { AlreadyReported, ContentError } from "../script/content-error.ts";
import type { Section } from "../script/feature.ts";
import { BUILT_IN_PHRASES, type PhraseOrigin } from "../script/phrase.ts";
import { definitionScope, type Linker } from "../script/scope.ts";
import { type Shape, validateAndRead } from "../script/shapes/shape.ts";
import type { Vocabulary } from "../script/vocabulary.ts";
import type { ScalarNode, SourceLocation, YamlNode } from "../script/yaml-node.ts";
import type { Catalogue } from "./catalogue.ts";
import { definitionKey, type LinkRecord } from "./incremental-reload.ts";
import { InheritanceResolver } from "./inheritance.ts";
import type { ProblemCollector } from "./problems.ts";
import { RevocableLinker } from "./revocable-linker.ts";
import type { SchemaValidator } from "./schema-validator.ts";

const MAX_DEPTH = 40;

function checkDepth(depth: number, at: SourceLocation): void {
  if (depth > MAX_DEPTH) throw new ContentError(at, `Definitions may use each other ${MAX_DEPTH} deep at most.`);
}

function byName<T extends { readonly name: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.name, item]));
}

/**
 * The cached result of reading a node that several definitions inherit: its value, the record of the first reader, and
 * the depth that it adds to each reader.
 */
type SharedRead = { readonly value: unknown; readonly by: LinkRecord; readonly depth: number };

/**
 * The linker that compiles a catalogue's YAML into typed definitions. It reads each definition once, when it is first
 * needed, so files and sections can come in any order.
 */
export class PackLinker implements Linker {
  readonly names: Catalogue["names"];
  readonly sections: Linker["sections"];
  readonly actions: Linker["actions"];
  readonly functions: Linker["functions"];
  readonly phrases = new Map(BUILT_IN_PHRASES);
  readonly origins = new Map<string, PhraseOrigin>();
  /** The keys come from `definitionKey`. */
  readonly records = new Map<string, LinkRecord>();
  private readonly catalogue: Catalogue;
  private readonly validator: SchemaValidator;
  private problems: ProblemCollector;
  private readonly resolvers = new Map<string, InheritanceResolver>();
  /** The linked definitions, by section and full name. The value is undefined for a definition that has an error. */
  private readonly linked = new Map<string, Map<string, unknown>>();
  private readonly shared = new Map<YamlNode, SharedRead>();
  /** Set only during `linkAll`. */
  private revocable: RevocableLinker | undefined;
  private current: LinkRecord | undefined;
  private readonly stack: { section: string; id: string; at: SourceLocation | undefined }[] = [];
  private readonly deferredWork: (() => void)[] = [];

  constructor(vocabulary: Vocabulary, catalogue: Catalogue, validator: SchemaValidator, problems: ProblemCollector) {
    this.names = catalogue.names;
    this.sections = byName(vocabulary.sections);
    this.actions = byName(vocabulary.actions);
    this.functions = byName(vocabulary.functions);
    this.catalogue = catalogue;
    this.validator = validator;
    this.problems = problems;
    for (const section of vocabulary.sections) {
      const written = catalogue.definitions.get(section.name) ?? new Map();
      this.resolvers.set(
        section.name,
        new InheritanceResolver(section, written, { linker: this, names: this.names, problems }),
      );
      this.linked.set(section.name, new Map());
    }
  }

  /**
   * Links every definition except those `kept` from an earlier load. The result is complete only if no error was
   * reported.
   */
  linkAll(
    builtIn: ReadonlyMap<string, ReadonlyMap<string, unknown>>,
    kept: readonly LinkRecord[],
  ): Map<string, ReadonlyMap<string, unknown>> {
    for (const [section, definitions] of builtIn) this.linked.set(section, new Map(definitions));
    for (const linkRecord of kept) {
      this.records.set(definitionKey(linkRecord.section, linkRecord.id), linkRecord);
      for (const [section, id, definition] of linkRecord.outputs) this.linked.get(section)?.set(id, definition);
      for (const phrase of linkRecord.phrases) this.addPhrase(...phrase);
    }
    this.revocable = new RevocableLinker(this);
    for (const [section, written] of this.catalogue.definitions) {
      for (const id of written.keys()) this.attempt(() => this.link(section, id));
    }
    for (const work of this.deferredWork) this.attempt(work);
    this.deferredWork.length = 0;
    this.revocable.revoke();
    this.revocable = undefined;
    return new Map([...this.linked].map(([section, definitions]) => [section, sortedByKey(definitions)]));
  }

  /** A definition that has an error is listed with an undefined value. */
  all(section: string): ReadonlyMap<string, unknown> {
    return this.linked.get(section) ?? new Map();
  }

  get<T>(section: SectionKey<T>, name: string, at: SourceLocation): T {
    const id = this.names.resolve(section.name, name, at);
    this.current?.dependencies.add(definitionKey(section.name, id));
    const definition = this.link(section.name, id, at) as T;
    // A definition that was linked earlier still counts with its full depth, so that the limit does not depend on the
    // order of reading.
    if (this.current && this.stack.length > 0) {
      const depth = this.records.get(definitionKey(section.name, id))?.depth ?? 0;
      checkDepth(this.stack.length + depth, at);
      this.current.depth = Math.max(this.current.depth, depth + 1);
    }
    return definition;
  }

  inline<T>(section: SectionKey<T>, id: string, node: YamlNode): T {
    this.resolverFor(section.name).addInline(id, node);
    return this.read(section.name, id) as T;
  }

  once<T>(node: YamlNode, read: () => T): T {
    const { current } = this;
    if (!current) return read();
    const known = this.shared.get(node) ?? this.readShared(node, current, read);
    // The first reader's record holds the node's dependencies and outputs, so later readers depend on that record.
    if (known.by !== current) current.dependencies.add(definitionKey(known.by.section, known.by.id));
    checkDepth(this.stack.length + known.depth - 1, node.at);
    current.depth = Math.max(current.depth, known.depth);
    return known.value as T;
  }

  lineage(section: SectionKey<unknown>, id: string): readonly string[] {
    return this.resolverFor(section.name).lineage(id);
  }

  assetsOf(pack: string): readonly string[] {
    return this.catalogue.packs.find(({ id }) => id === pack)?.source.assets ?? [];
  }

  validate({ schema }: Pick<Shape<unknown>, "schema">, node: YamlNode): YamlNode {
    return this.validator.validate(schema, node, this.problems);
  }

  asText({ bare, value, path, at }: ScalarNode): string {
    if (bare !== undefined && bare !== String(value)) this.current?.spellings.push(`${at.pack}:${path}=${bare}`);
    return bare ?? String(value);
  }

  addPhrase(id: string, pieces: readonly string[], origin: PhraseOrigin): void {
    this.origins.set(id, origin);
    this.phrases.set(id, pieces);
    this.current?.phrases.push([id, pieces, origin]);
  }

  warn(at: SourceLocation, message: string): void {
    this.problems.warning(at, message);
  }

  attempt(work: () => void): boolean {
    return this.problems.attempt(work);
  }

  later(work: () => void): void {
    const { current } = this;
    this.deferredWork.push(() => this.withRecord(current, work));
  }

  /** Runs `work` with its problems sent to a separate collector. This is for compiling after the load has ended. */
  reportingTo(problems: ProblemCollector, work: () => void): void {
    const usual = this.problems;
    this.problems = problems;
    try {
      this.attempt(work);
    } finally {
      this.problems = usual;
    }
  }

  resolverFor(section: string): InheritanceResolver {
    return this.resolvers.get(section) as InheritanceResolver;
  }

  private readShared(node: YamlNode, by: LinkRecord, read: () => unknown): SharedRead {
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

  private withRecord(linkRecord: LinkRecord | undefined, work: () => void): void {
    const outer = this.current;
    this.current = linkRecord;
    try {
      work();
    } finally {
      this.current = outer;
    }
  }

  private link(section: string, id: string, at?: SourceLocation): unknown {
    const linked = this.linked.get(section) as Map<string, unknown>;
    if (!linked.has(id)) {
      if (at) this.checkNoCycle(section, id, at);
      const linkRecord: LinkRecord = {
        section,
        id,
        outputs: [],
        dependencies: new Set(),
        depth: 1,
        phrases: [],
        spellings: [],
      };
      this.records.set(definitionKey(section, id), linkRecord);
      this.stack.push({ section, id, at });
      if (!this.attempt(() => this.withRecord(linkRecord, () => this.read(section, id)))) linked.set(id, undefined);
      this.stack.pop();
    }
    const definition = linked.get(id);
    if (definition === undefined) throw new AlreadyReported();
    return definition;
  }

  private read(section: string, id: string): unknown {
    const family = this.resolverFor(section);
    for (const ancestor of family.lineage(id)) this.current?.dependencies.add(definitionKey(section, ancestor));
    const definition = validateAndRead(
      (this.sections.get(section) as Section).shape,
      family.resolve(id),
      definitionScope(this.revocable ?? this, id),
    );
    this.linked.get(section)?.set(id, definition);
    this.current?.outputs.push([section, id, definition]);
    return definition;
  }

  private checkNoCycle(section: string, id: string, at: SourceLocation): void {
    checkDepth(this.stack.length + 1, at);
    const start = this.stack.findIndex((other) => other.section === section && other.id === id);
    if (start < 0) return;
    const circle = this.stack.slice(start);
    const chain = [...circle.map((step) => step.id), id].map((name) => `\`${name}\``).join(" uses ");
    throw new ContentError(
      at,
      `${chain}, but ${section} may not recurse.`,
      circle.slice(1).flatMap((step) => step.at ?? []),
    );
  }
}

import { sortedByKey } from "../core/order.ts";
import type { SectionKey } from "../runtime/content.ts";
import { AlreadyReported, ContentError, quoteAll } from "../script/content-error.ts";
import type { Section } from "../script/feature.ts";
import type { PackAssets } from "../script/pack-asset.ts";
import { BUILT_IN_PHRASES, clearerOrigin, type PhraseOrigin } from "../script/phrase.ts";
import { definitionScope, type Linker } from "../script/scope.ts";
import { customSections } from "../script/sections/custom-sections.ts";
import { type BulkPatch, patchAll } from "../script/sections/patch-all.ts";
import { type Shape, validateAndRead } from "../script/shapes/shape.ts";
import type { Vocabulary } from "../script/vocabulary.ts";
import type { ScalarNode, SourceLocation, YamlNode } from "../script/yaml-node.ts";
import { bulkPatchOrder, matches } from "./bulk-patches.ts";
import type { Catalogue } from "./catalogue.ts";
import { InheritanceResolver } from "./inheritance.ts";
import type { MergeContext } from "./merge.ts";
import type { ProblemCollector } from "./problems.ts";
import type { SchemaValidator } from "./schema-validator.ts";

const MAX_DEPTH = 40;

/** Makes a proxy's methods run on its target, so that their own use of `this` is not slowed by the proxy. */
const BIND_METHODS: ProxyHandler<Linker> = {
  get(target, key: keyof Linker) {
    const member = target[key];
    return typeof member === "function" ? member.bind(target) : member;
  },
};

/** Linked definitions, by section and full name. */
type Definitions = ReadonlyMap<string, ReadonlyMap<string, unknown>>;

/** Identifies a definition among those of all sections. */
export function definitionKey(section: string, id: string): string {
  return `${section} ${id}`;
}

function checkDepth(depth: number, at: SourceLocation): void {
  if (depth > MAX_DEPTH) throw new ContentError(at, `Definitions may use each other ${MAX_DEPTH} deep at most.`);
}

function byName<T extends { readonly name: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.name, item]));
}

/**
 * The cached result of reading a node that several definitions inherit: its value, the key of the definition that read
 * it first, and the depth that it adds to each reader.
 */
type SharedRead = { readonly value: unknown; readonly firstReader: string; readonly depth: number };

/**
 * The linker that compiles a catalogue's YAML into typed definitions. It reads each definition once, when it is first
 * needed, so files and sections can come in any order.
 */
export class PackLinker implements Linker {
  readonly names: Catalogue["names"];
  readonly actions: Linker["actions"];
  readonly functions: Linker["functions"];
  readonly phrases = new Map(BUILT_IN_PHRASES);
  readonly origins = new Map<string, PhraseOrigin>();
  readonly positionalPhraseIds = new Map<string, string>();
  /** The numbers that were used as text, and whose spelling differs from their printed form, such as `1.10`. */
  readonly spellings = new Set<string>();
  /** For each definition's key, the length of the longest chain of definitions that it uses, counting itself. */
  protected readonly depths = new Map<string, number>();
  protected readonly shared = new Map<YamlNode, SharedRead>();
  /** The key of the definition that is being read, or whose deferred work is running. Otherwise it is empty. */
  protected current = "";
  private readonly builtInSections: ReadonlyMap<string, Section>;
  /** In the order that they apply. */
  private bulkPatches: readonly BulkPatch[] = [];
  private readonly resolvers = new Map<string, InheritanceResolver>();
  /** The linked definitions, by section and full name. The value is undefined for a definition that has an error. */
  private readonly linked = new Map<string, Map<string, unknown>>();
  /** What the scopes of definitions are given as their linker. */
  private scopeLinker: Linker = this;
  private readonly stack: { section: string; id: string; at: SourceLocation | undefined }[] = [];
  private readonly deferredWork: (() => void)[] = [];

  constructor(
    vocabulary: Vocabulary,
    protected readonly catalogue: Catalogue,
    private readonly validator: SchemaValidator,
    private problems: ProblemCollector,
  ) {
    this.names = catalogue.names;
    this.builtInSections = byName(vocabulary.sections);
    this.actions = byName(vocabulary.actions);
    this.functions = byName(vocabulary.functions);
  }

  /**
   * Links every definition that is not linked yet. `builtIn` holds the definitions that come from TypeScript, by section
   * and full name. The result is complete only if no error was reported.
   */
  linkAll(builtIn: Definitions): Definitions {
    for (const [section, definitions] of builtIn)
      for (const [id, definition] of definitions) this.define(section, id, definition);
    // Compiled scripts close over their scopes, so a reference that outlived the load would keep every YAML node of
    // every file in memory.
    const { proxy, revoke } = Proxy.revocable<Linker>(this, BIND_METHODS);
    this.scopeLinker = proxy;
    const bulkPatches = this.linkSection(patchAll);
    this.bulkPatches = bulkPatchOrder(this.catalogue).flatMap((id) => bulkPatches.get(id) ?? []);
    for (const [section, written] of this.catalogue.definitions) {
      for (const id of written.keys()) this.attempt(() => this.link(section, id));
    }
    for (const work of this.deferredWork) this.attempt(work);
    this.deferredWork.length = 0;
    revoke();
    this.scopeLinker = this;
    return new Map([...this.linked].map(([section, definitions]) => [section, sortedByKey(definitions)]));
  }

  /** Links one section by itself, for a section whose definitions use no others. */
  linkSection<T>({ name }: SectionKey<T>): ReadonlyMap<string, T | undefined> {
    for (const id of this.catalogue.definitions.get(name)?.keys() ?? []) this.attempt(() => this.link(name, id));
    return this.all(name) as ReadonlyMap<string, T | undefined>;
  }

  /** A definition that has an error is listed with an undefined value. */
  all(section: string): ReadonlyMap<string, unknown> {
    return this.linked.get(section) ?? new Map();
  }

  get<T>(section: SectionKey<T>, name: string, at: SourceLocation): T {
    const id = this.names.resolve(section.name, name, at);
    const definition = this.link(section.name, id, at) as T;
    // A definition that was linked earlier still counts with its full depth, so that the limit does not depend on the
    // order of reading.
    if (this.stack.length > 0) this.countDepth(this.depthOf(definitionKey(section.name, id)) + 1, at);
    return definition;
  }

  inline<T>(section: SectionKey<T>, id: string, node: YamlNode): T {
    this.resolverFor(section.name).addInline(id, node);
    return this.read(section.name, id) as T;
  }

  once<T>(node: YamlNode, read: () => T): T {
    if (!this.current) return read();
    const { value, depth } = this.shared.get(node) ?? this.readShared(node, read);
    this.countDepth(depth, node.at);
    return value as T;
  }

  yamlOf(section: SectionKey<unknown>, id: string): YamlNode {
    return this.resolverFor(section.name).resolve(id);
  }

  lineage(section: SectionKey<unknown>, id: string): readonly string[] {
    return this.resolverFor(section.name).lineage(id);
  }

  assetsOf(pack: string): PackAssets {
    return this.catalogue.packs.find(({ id }) => id === pack)?.source ?? {};
  }

  chosenValueOf(option: string): unknown {
    return this.catalogue.chosenValues.get(option);
  }

  validate({ schema }: Pick<Shape<unknown>, "schema">, node: YamlNode): YamlNode {
    return this.validator.validate(schema, node, this.problems);
  }

  asText({ bare, value, path, at }: ScalarNode): string {
    if (bare !== undefined && bare !== String(value)) this.addSpelling(`${at.pack}:${path}=${bare}`);
    return bare ?? String(value);
  }

  addPhrase(id: string, pieces: readonly string[], origin: PhraseOrigin): void {
    if (origin.positionalId) this.positionalPhraseIds.set(origin.positionalId, id);
    this.origins.set(id, clearerOrigin(this.origins.get(id), origin));
    this.phrases.set(id, pieces);
  }

  warn(at: SourceLocation, message: string): void {
    this.problems.warning(at, message);
  }

  attempt(work: () => void): boolean {
    return this.problems.attempt(work);
  }

  later(work: () => void): void {
    const { current } = this;
    this.deferredWork.push(() => this.withCurrent(current, work));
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

  sectionOf(name: string): Section {
    return this.builtInSections.get(name) ?? (this.link(customSections.name, name) as Section);
  }

  resolverFor(section: string): InheritanceResolver {
    const { catalogue, problems } = this;
    const resolver =
      this.resolvers.get(section) ??
      new InheritanceResolver(this.sectionOf(section), { linker: this, catalogue, problems });
    this.resolvers.set(section, resolver);
    return resolver;
  }

  /** Returns a definition's YAML with its ancestors, its patches and every `patch_all` applied. */
  merged(section: string, id: string, watch?: MergeContext["onWrite"]): YamlNode {
    const resolver = this.resolverFor(section);
    let node = resolver.resolve(id, watch);
    for (const bulk of this.bulkPatches)
      if (bulk.section === section && matches(bulk, resolver.lineage(id), node))
        node = resolver.patched(id, node, bulk.patch, watch);
    return node;
  }

  protected define(section: string, id: string, definition: unknown): void {
    this.linked.set(section, (this.linked.get(section) ?? new Map()).set(id, definition));
  }

  protected addSpelling(spelling: string): void {
    this.spellings.add(spelling);
  }

  /** Returns a definition, and reads it first if need be. `at` is the place where another definition names it. */
  protected link(section: string, id: string, at?: SourceLocation): unknown {
    if (!this.all(section).has(id)) {
      if (at) this.checkNoCycle(section, id, at);
      const key = definitionKey(section, id);
      this.depths.set(key, 1);
      this.stack.push({ section, id, at });
      if (!this.attempt(() => this.withCurrent(key, () => this.read(section, id)))) this.define(section, id, undefined);
      this.stack.pop();
    }
    const definition = this.all(section).get(id);
    if (definition === undefined) throw new AlreadyReported();
    return definition;
  }

  /** Merges a definition with its ancestors and patches, checks it, and compiles it. */
  protected read(section: string, id: string): unknown {
    const definition = validateAndRead(
      this.sectionOf(section).shape,
      this.merged(section, id),
      definitionScope(this.scopeLinker, id),
    );
    this.define(section, id, definition);
    return definition;
  }

  private readShared(node: YamlNode, read: () => unknown): SharedRead {
    const { current } = this;
    const outerDepth = this.depthOf(current);
    // The node's depth is measured by itself, apart from whatever else its first reader has used.
    this.depths.set(current, 1);
    try {
      const shared = { value: read(), firstReader: current, depth: this.depthOf(current) };
      this.shared.set(node, shared);
      return shared;
    } finally {
      this.depths.set(current, Math.max(this.depthOf(current), outerDepth));
    }
  }

  private withCurrent(key: string, work: () => void): void {
    const outer = this.current;
    this.current = this.problems.subject = key;
    try {
      work();
    } finally {
      this.current = this.problems.subject = outer;
    }
  }

  /** A built-in definition has a depth of 0. */
  private depthOf(key: string): number {
    return this.depths.get(key) ?? 0;
  }

  /** Notes that a chain of `depth` definitions starts at the current one, and throws if that makes any chain too long. */
  private countDepth(depth: number, at: SourceLocation): void {
    checkDepth(this.stack.length + depth - 1, at);
    this.depths.set(this.current, Math.max(this.depthOf(this.current), depth));
  }

  private checkNoCycle(section: string, id: string, at: SourceLocation): void {
    checkDepth(this.stack.length + 1, at);
    const start = this.stack.findIndex((other) => other.section === section && other.id === id);
    if (start < 0) return;
    const circle = this.stack.slice(start);
    const chain = quoteAll([...circle.map((step) => step.id), id], " uses ");
    throw new ContentError(
      at,
      `${chain}, but ${section} may not recurse.`,
      circle.slice(1).flatMap((step) => step.at ?? []),
    );
  }
}

import { packOf } from "../core/names.ts";
import { AlreadyReported, ContentError, closestName, quoteAll } from "../script/content-error.ts";
import { LOADER_KEYS, type Section } from "../script/feature.ts";
import type { Linker } from "../script/scope.ts";
import type { Shape } from "../script/shapes/shape.ts";
import { describeNode, entriesOf, itemsOf, type SourceLocation, textIn, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue, RawDefinition } from "./catalogue.ts";
import { LayerLinter } from "./layer-linter.ts";
import { type MergeContext, merge } from "./merge.ts";
import { patchConflictDetector } from "./patch-conflicts.ts";
import { displayOnlyPartOf } from "./personal-patches.ts";
import type { ProblemCollector } from "./problems.ts";

const MAX_ANCESTORS = 64;

/** What other tools call `extends`. */
const PARENT_KEYS = ["parent", "parents", "inherit", "inherits", "base", "based_on", "copy_from"];

/** Leaves out the keys that speak to the loader and are no part of a definition, and reports misspellings of them. */
function withoutLoaderKeys(
  node: YamlNode,
  keys: readonly string[],
  shape: Shape<unknown>,
  problems: ProblemCollector,
): YamlNode {
  if (node.kind !== "map") return node;
  const knownKeys =
    shape.schema.additionalProperties === false ? Object.keys(shape.schema.properties ?? {}) : undefined;
  const kept = [...node.entries].filter(([key, { keyAt }]) => {
    if (keys.includes(key)) return false;
    if (!knownKeys || knownKeys.includes(key)) return true;
    const meant = PARENT_KEYS.includes(key) ? "extends" : closestName(key, [...knownKeys, ...keys]);
    if (meant === undefined || !keys.includes(meant)) return true;
    problems.error(keyAt, `\`${key}\` is not a key here. Did you mean \`${meant}\`?`);
    return false;
  });
  return kept.length === node.entries.size ? node : { ...node, entries: new Map(kept) };
}

function laterParentsIn(layer: YamlNode): readonly YamlNode[] {
  const given = entriesOf(layer).get("extends");
  const appended = entriesOf(given).get("$append");
  if (appended) return itemsOf(appended);
  return itemsOf(given).slice(1);
}

/**
 * A resolver of `extends` and patches for the definitions of one section. It merges each ancestor once, parents before
 * children, and then the definition itself.
 */
export class InheritanceResolver {
  private readonly definitions: Map<string, RawDefinition>;
  private readonly tools: { linker: Linker; catalogue: Catalogue; problems: ProblemCollector };
  /** The value is undefined for a definition whose ancestry has an error. */
  private readonly lineages = new Map<string, readonly string[] | undefined>();
  private readonly resolved = new Map<string, YamlNode>();
  private mixins: ReadonlySet<string | undefined> | undefined;

  constructor(
    private readonly section: Section,
    tools: InheritanceResolver["tools"],
  ) {
    this.definitions = new Map(tools.catalogue.definitions.get(section.name));
    this.tools = tools;
  }

  /** Registers a definition that is written inside another. */
  addInline(id: string, node: YamlNode): void {
    this.definitions.set(id, { node, patches: [] });
    this.resolved.delete(id);
  }

  /** Lists a definition's ancestors in the order that they apply, followed by the definition itself. */
  lineage(id: string, trail: readonly { id: string; at: SourceLocation }[] = []): readonly string[] {
    if (!this.lineages.has(id)) {
      let lineage: string[] | undefined;
      this.tools.problems.attempt(() => {
        const ancestors = this.parents(id).flatMap(({ parent, at }) =>
          this.parentLineage(parent, [...trail, { id, at }]),
        );
        lineage = [...new Set([...ancestors, id])];
      });
      this.lineages.set(id, lineage);
    }
    const known = this.lineages.get(id);
    if (!known) throw new AlreadyReported();
    return known;
  }

  /** Returns the fully merged YAML node of a definition. `watch` is called for every value that any layer writes. */
  resolve(id: string, watch?: MergeContext["onWrite"]): YamlNode {
    const known = watch ? undefined : this.resolved.get(id);
    if (known) return known;
    const { linker, catalogue, problems } = this.tools;
    const { names } = catalogue;
    const ancestry = this.lineage(id).map((name) => ({ name, ...(this.definitions.get(name) as RawDefinition) }));
    const layers = ancestry.flatMap(({ node, patches }) => [node, ...patches]);
    if (layers.some(({ kind }) => kind === "broken")) throw new AlreadyReported();
    const written = new Map(layers.flatMap((layer) => [...entriesOf(layer)]));
    const ownedMaps: MergeContext["ownedMaps"] = new Set();
    // A definition reuses its first parent's merged YAML nodes, so a parent is merged only once.
    const parent = watch ? undefined : this.parents(id)[0]?.parent;
    let result = parent === undefined ? undefined : this.resolve(parent);
    for (const { name, node, patches } of ancestry.slice(parent === undefined ? 0 : this.lineage(parent).length)) {
      const linter = name === id && !watch ? new LayerLinter(names, problems, () => this.isMixin(id)) : undefined;
      const lay = (layer: YamlNode, loaderKeys: readonly string[], onWrite: MergeContext["onWrite"]) => {
        const { shape } = this.section;
        const meant = this.permittedPartOf(withoutLoaderKeys(layer, loaderKeys, shape, problems), name, result);
        linter?.checkKeys(meant, shape);
        return merge(result, meant, shape, [], { linker, written, ownedMaps, onWrite, linter });
      };
      result = lay(node, ["extends", "was"], watch);
      const detectorFor =
        name === id && patches.length > 1 ? patchConflictDetector(id, catalogue, problems) : undefined;
      for (const patch of patches) result = lay(patch, LOADER_KEYS, watch ?? detectorFor?.(patch));
    }
    const { at, keyAt } = (this.definitions.get(id) as RawDefinition).node;
    const whole = { ...(result as YamlNode), at, keyAt };
    if (!watch) this.resolved.set(id, whole);
    return whole;
  }

  /** Merges the `patch` of a `patch_all` over a resolved definition. No descendant inherits the result. */
  patched(id: string, definition: YamlNode, given: YamlNode, watch?: MergeContext["onWrite"]): YamlNode {
    const patch = this.permittedPartOf(given, id, definition, true);
    const { linker, catalogue, problems } = this.tools;
    const { shape } = this.section;
    // Like a mixin, the patch is meant for many definitions, so it may well take out what one of them lacks.
    const linter = watch ? undefined : new LayerLinter(catalogue.names, problems, () => true);
    linter?.checkKeys(patch, shape);
    const written = new Map([...entriesOf(definition), ...entriesOf(patch)]);
    const context: MergeContext = {
      linker,
      written,
      ownedMaps: new Set(),
      onWrite: watch,
      linter,
      removesIfPresent: true,
    };
    return { ...merge(definition, patch, shape, [], context), at: definition.at, keyAt: definition.keyAt };
  }

  /** Every layer passes through here before it is merged, so a personal mod cannot reach what the simulation reads. */
  private permittedPartOf(layer: YamlNode, id: string, target: YamlNode | undefined, isBulk = false): YamlNode {
    const { linker, catalogue, problems } = this.tools;
    const { personal } = catalogue;
    const isFree = !personal.has(layer.at.pack) || personal.has(packOf(id)) || this.section.displayOnly;
    return isFree ? layer : displayOnlyPartOf(layer, this.section.shape, { linker, problems, target, isBulk });
  }

  /** Whether a definition is some descendant's second or later parent, so that it is laid over values that it lacks itself. */
  private isMixin(id: string): boolean {
    this.mixins ??= new Set(
      [...this.definitions.values()]
        .flatMap(({ node, patches }) => [node, ...patches].flatMap((layer) => laterParentsIn(layer)))
        .map((item) => this.tools.catalogue.names.find(this.section.name, textIn(item) ?? "", item.at.pack)),
    );
    return this.mixins.has(id);
  }

  private parentLineage(parent: string, trail: readonly { id: string; at: SourceLocation }[]): readonly string[] {
    const { at } = trail.at(-1) as (typeof trail)[number];
    const start = trail.findIndex(({ id }) => id === parent);
    if (start >= 0) {
      const circle = trail.slice(start);
      const chain = quoteAll([...circle.map(({ id }) => id), parent], " extends ");
      throw new ContentError(
        at,
        `These extend each other in a circle: ${chain}.`,
        circle.slice(0, -1).map((step) => step.at),
      );
    }
    if (!this.definitions.has(parent)) throw new ContentError(at, `\`${parent}\` is built in, and cannot be extended.`);
    const lineage = trail.length <= MAX_ANCESTORS ? this.lineage(parent, trail) : undefined;
    if (!lineage || lineage.length > MAX_ANCESTORS)
      throw new ContentError(at, `A definition may have ${MAX_ANCESTORS} ancestors at most.`);
    return lineage;
  }

  private parents(id: string): { parent: string; at: SourceLocation }[] {
    const { node, patches } = this.definitions.get(id) as RawDefinition;
    const { linker, catalogue, problems } = this.tools;
    const { names } = catalogue;
    const linter = new LayerLinter(names, problems, () => false);
    let list: YamlNode | undefined;
    for (const given of [node, ...patches].flatMap((layer) => entriesOf(layer).get("extends") ?? [])) {
      const layer: YamlNode =
        given.kind === "scalar" ? { ...given, kind: "list", items: textIn(given) === "$remove" ? [] : [given] } : given;
      list = merge(list, layer, undefined, [], { linker, written: new Map(), ownedMaps: new Set(), linter });
    }
    return itemsOf(list).map((item) => {
      if (item.kind === "broken") throw new AlreadyReported();
      const name = textIn(item);
      if (name === undefined)
        throw new ContentError(
          item.at,
          `There is ${describeNode(item)} here, but \`extends\` wants a name or a list of names.`,
        );
      return { parent: names.resolve(this.section.name, name, item.at), at: item.at };
    });
  }
}

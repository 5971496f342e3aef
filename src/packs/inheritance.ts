import type { Section } from "../script/feature.ts";
import { Mistake, nearest, Reported } from "../script/mistake.ts";
import { describeNode, entriesOf, type Node, type Place, textIn } from "../script/node.ts";
import type { Linker } from "../script/scope.ts";
import type { Shape } from "../script/shapes/shape.ts";
import type { Written } from "./catalogue.ts";
import { watchPatches } from "./conflicts.ts";
import { LayerSlips } from "./layer-slips.ts";
import { type Merging, merge } from "./merge.ts";
import type { NameIndex } from "./names.ts";
import type { Problems } from "./problems.ts";

const MAX_ANCESTORS = 64;

/** What other tools call `extends`. */
const PARENT_KEYS = ["parent", "parents", "inherit", "inherits", "base", "based_on", "copy_from"];

/** Leaves out the keys that speak to the loader and are no part of a definition, and reports misspellings of them. */
function withoutLoaderKeys(node: Node, keys: readonly string[], shape: Shape<unknown>, problems: Problems): Node {
  if (node.kind !== "map") return node;
  const own = shape.schema.additionalProperties === false ? Object.keys(shape.schema.properties ?? {}) : undefined;
  const kept = [...node.entries].filter(([key, { keyAt }]) => {
    if (keys.includes(key)) return false;
    if (!own || own.includes(key)) return true;
    const meant = PARENT_KEYS.includes(key) ? "extends" : nearest(key, [...own, ...keys]);
    if (meant === undefined || !keys.includes(meant)) return true;
    problems.error(keyAt, `\`${key}\` is not a key here. Did you mean \`${meant}\`?`);
    return false;
  });
  return kept.length === node.entries.size ? node : { ...node, entries: new Map(kept) };
}

function laterParentsIn(layer: Node): readonly Node[] {
  const given = entriesOf(layer).get("extends");
  const appended = entriesOf(given).get("$append");
  if (appended) return appended.kind === "list" ? appended.items : [appended];
  return given?.kind === "list" ? given.items.slice(1) : [];
}

/**
 * A resolver of `extends` and patches for the definitions of one section. It merges each ancestor once, parents before
 * children, and then the definition itself.
 */
export class Family {
  private readonly section: Section;
  private readonly written: Map<string, Written>;
  private readonly tools: { linker: Linker; names: NameIndex; problems: Problems };
  /** The value is undefined for a definition whose ancestry has an error. */
  private readonly lineages = new Map<string, readonly string[] | undefined>();
  private readonly resolved = new Map<string, Node>();
  private mixins: ReadonlySet<string | undefined> | undefined;

  constructor(section: Section, written: ReadonlyMap<string, Written>, tools: Family["tools"]) {
    this.section = section;
    this.written = new Map(written);
    this.tools = tools;
  }

  /** Registers a definition that is written inside another. */
  adopt(id: string, node: Node): void {
    this.written.set(id, { node, patches: [] });
    this.resolved.delete(id);
  }

  /** Lists a definition's ancestors in the order that they apply, followed by the definition itself. */
  lineage(id: string, trail: readonly { id: string; at: Place }[] = []): readonly string[] {
    if (!this.lineages.has(id)) {
      let lineage: string[] | undefined;
      this.tools.problems.attempt(() => {
        const ancestors = this.parents(id).flatMap(({ parent, at }) => this.climb(parent, [...trail, { id, at }]));
        lineage = [...new Set([...ancestors, id])];
      });
      this.lineages.set(id, lineage);
    }
    const known = this.lineages.get(id);
    if (!known) throw new Reported();
    return known;
  }

  /** Returns the fully merged YAML node of a definition. `watch` is called for every value that any layer writes. */
  resolve(id: string, watch?: Merging["onWrite"]): Node {
    const known = watch ? undefined : this.resolved.get(id);
    if (known) return known;
    const { linker, names, problems } = this.tools;
    const ancestry = this.lineage(id).map((name) => ({ name, ...(this.written.get(name) as Written) }));
    const layers = ancestry.flatMap(({ node, patches }) => [node, ...patches]);
    if (layers.some(({ kind }) => kind === "broken")) throw new Reported();
    const written = new Map(layers.flatMap((layer) => [...entriesOf(layer)]));
    const own: Merging["own"] = new Set();
    // A definition reuses its first parent's merged YAML nodes, so a parent is merged only once.
    const parent = watch ? undefined : this.parents(id)[0]?.parent;
    let result = parent === undefined ? undefined : this.resolve(parent);
    for (const { name, node, patches } of ancestry.slice(parent === undefined ? 0 : this.lineage(parent).length)) {
      const slips = name === id && !watch ? new LayerSlips(names, problems, () => this.isMixin(id)) : undefined;
      const lay = (layer: Node, loaderKeys: readonly string[], onWrite: Merging["onWrite"]) => {
        const { shape } = this.section;
        const meant = withoutLoaderKeys(layer, loaderKeys, shape, problems);
        slips?.checkKeys(meant, shape);
        return merge(result, meant, shape, [], { linker, written, own, onWrite, slips });
      };
      result = lay(node, ["extends", "was"], watch);
      const onWrite = watch ?? (name === id && patches.length > 1 ? watchPatches(id, names, problems) : undefined);
      for (const patch of patches) result = lay(patch, ["extends", "was", "optional"], onWrite);
    }
    const { at, keyAt } = (this.written.get(id) as Written).node;
    const whole = { ...(result as Node), at, keyAt };
    if (!watch) this.resolved.set(id, whole);
    return whole;
  }

  /** Whether a definition is some heir's second or later parent, so that it is laid over values that it lacks itself. */
  private isMixin(id: string): boolean {
    this.mixins ??= new Set(
      [...this.written.values()]
        .flatMap(({ node, patches }) => [node, ...patches].flatMap((layer) => laterParentsIn(layer)))
        .map((item) => this.tools.names.find(this.section.name, textIn(item) ?? "", item.at.pack)),
    );
    return this.mixins.has(id);
  }

  private climb(parent: string, trail: readonly { id: string; at: Place }[]): readonly string[] {
    const { at } = trail.at(-1) as (typeof trail)[number];
    const start = trail.findIndex(({ id }) => id === parent);
    if (start >= 0) {
      const circle = trail.slice(start);
      const chain = [...circle.map(({ id }) => id), parent].map((id) => `\`${id}\``).join(" extends ");
      throw new Mistake(
        at,
        `These extend each other in a circle: ${chain}.`,
        circle.slice(0, -1).map((step) => step.at),
      );
    }
    if (!this.written.has(parent)) throw new Mistake(at, `\`${parent}\` is built in, and cannot be extended.`);
    const lineage = trail.length <= MAX_ANCESTORS ? this.lineage(parent, trail) : undefined;
    if (!lineage || lineage.length > MAX_ANCESTORS)
      throw new Mistake(at, `A definition may have ${MAX_ANCESTORS} ancestors at most.`);
    return lineage;
  }

  private parents(id: string): { parent: string; at: Place }[] {
    const { node, patches } = this.written.get(id) as Written;
    const { linker, names, problems } = this.tools;
    const slips = new LayerSlips(names, problems, () => false);
    let list: Node | undefined;
    for (const given of [node, ...patches].flatMap((layer) => entriesOf(layer).get("extends") ?? [])) {
      const layer: Node =
        given.kind === "scalar" ? { ...given, kind: "list", items: textIn(given) === "$remove" ? [] : [given] } : given;
      list = merge(list, layer, undefined, [], { linker, written: new Map(), own: new Set(), slips });
    }
    return (list?.kind === "list" ? list.items : list ? [list] : []).map((item) => {
      if (item.kind === "broken") throw new Reported();
      const name = textIn(item);
      if (name === undefined)
        throw new Mistake(
          item.at,
          `There is ${describeNode(item)} here, but \`extends\` wants a name or a list of names.`,
        );
      return { parent: names.resolve(this.section.name, name, item.at), at: item.at };
    });
  }
}

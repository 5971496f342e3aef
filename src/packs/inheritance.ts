// A definition resolves by applying each ancestor once, parents before children, and then itself.
import type { Section } from "../script/feature.ts";
import { Mistake, Reported } from "../script/mistake.ts";
import { describeNode, entriesOf, type Node, type Place, textIn } from "../script/node.ts";
import type { Linker } from "../script/scope.ts";
import type { Written } from "./catalogue.ts";
import { watchPatches } from "./conflicts.ts";
import { type Merging, merge } from "./merge.ts";
import type { NameIndex } from "./names.ts";
import type { Problems } from "./problems.ts";

const MOST_GENERATIONS = 64;

/** Leaves out the keys that speak to the loader, and are no part of a definition. */
function without(node: Node, ...keys: string[]): Node {
  if (node.kind !== "map" || !keys.some((key) => node.entries.has(key))) return node;
  return { ...node, entries: new Map([...node.entries].filter(([key]) => !keys.includes(key))) };
}

/** The definitions of one section. */
export class Family {
  private readonly section: Section;
  private readonly written: Map<string, Written>;
  private readonly tools: { linker: Linker; names: NameIndex; problems: Problems };
  /** Undefined for a definition whose ancestry has a mistake. */
  private readonly lineages = new Map<string, readonly string[] | undefined>();
  private readonly resolved = new Map<string, Node>();

  constructor(section: Section, written: ReadonlyMap<string, Written>, tools: Family["tools"]) {
    this.section = section;
    this.written = new Map(written);
    this.tools = tools;
  }

  /** For a definition that stands inside another. */
  adopt(id: string, node: Node): void {
    this.written.set(id, { node, patches: [] });
    this.resolved.delete(id);
  }

  /** Its ancestors in the order they apply, and last itself. */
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

  /** `watch` is told of every value that any layer writes. */
  resolve(id: string, watch?: Merging["onWrite"]): Node {
    const known = watch ? undefined : this.resolved.get(id);
    if (known) return known;
    const { linker, names, problems } = this.tools;
    const ancestry = this.lineage(id).map((name) => ({ name, ...(this.written.get(name) as Written) }));
    const layers = ancestry.flatMap(({ node, patches }) => [node, ...patches]);
    if (layers.some(({ kind }) => kind === "broken")) throw new Reported();
    const written = new Map(layers.flatMap((layer) => [...entriesOf(layer)]));
    const own: Merging["own"] = new Set();
    // A lineage begins with the first parent's, which is resolved once and shared.
    const parent = watch ? undefined : this.parents(id)[0]?.parent;
    let result = parent === undefined ? undefined : this.resolve(parent);
    for (const { name, node, patches } of ancestry.slice(parent === undefined ? 0 : this.lineage(parent).length)) {
      const lay = (layer: Node, onWrite: Merging["onWrite"]) =>
        merge(result, layer, this.section.shape, [], { linker, written, own, onWrite });
      result = lay(without(node, "extends", "was"), watch);
      const onWrite = watch ?? (name === id && patches.length > 1 ? watchPatches(id, names, problems) : undefined);
      for (const patch of patches) result = lay(without(patch, "extends", "was", "optional"), onWrite);
    }
    const { at, keyAt } = (this.written.get(id) as Written).node;
    const whole = { ...(result as Node), at, keyAt };
    if (!watch) this.resolved.set(id, whole);
    return whole;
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
    const lineage = trail.length < MOST_GENERATIONS ? this.lineage(parent, trail) : undefined;
    if (!lineage || lineage.length >= MOST_GENERATIONS)
      throw new Mistake(at, `A definition may have ${MOST_GENERATIONS} ancestors at most.`);
    return lineage;
  }

  private parents(id: string): { parent: string; at: Place }[] {
    const { node, patches } = this.written.get(id) as Written;
    const { linker, names } = this.tools;
    let list: Node | undefined;
    for (const given of [node, ...patches].flatMap((layer) => entriesOf(layer).get("extends") ?? [])) {
      const layer: Node =
        given.kind === "scalar" ? { ...given, kind: "list", items: textIn(given) === "$remove" ? [] : [given] } : given;
      list = merge(list, layer, undefined, [], { linker, written: new Map(), own: new Set() });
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

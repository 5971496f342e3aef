// Puts each option's value in the place of `{ $option: NAME }`, before any definitions are merged.

import { AlreadyReported, ContentError } from "../script/content-error.ts";
import { type OptionDefinition, options } from "../script/sections/options.ts";
import { asBroken, type MapNode, type ScalarNode, textIn, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue, RawDefinition } from "./catalogue.ts";
import type { ProblemCollector } from "./problems.ts";

const KEY = "$option";

interface Substitution {
  /** The `$option` maps inside a definition or a patch. */
  readonly uses: readonly MapNode[];
  /** The last result, and the values that it was made from. */
  last?: { readonly values: string; readonly node: YamlNode };
}

/**
 * By the node of a definition or a patch. The same values give the same node again, which is how the incremental linker
 * knows that nothing has changed.
 */
export type SubstitutionCache = WeakMap<YamlNode, Substitution>;

function collectUses(node: YamlNode, uses: MapNode[]): MapNode[] {
  if (node.kind === "list") for (const item of node.items) collectUses(item, uses);
  if (node.kind !== "map") return uses;
  if (node.entries.has(KEY)) uses.push(node);
  else for (const child of node.entries.values()) collectUses(child, uses);
  return uses;
}

function replaced(node: YamlNode, replacements: ReadonlyMap<YamlNode, YamlNode>): YamlNode {
  const replacement = replacements.get(node);
  if (replacement) return replacement;
  if (node.kind === "list") return { ...node, items: node.items.map((item) => replaced(item, replacements)) };
  if (node.kind !== "map") return node;
  return { ...node, entries: new Map([...node.entries].map(([key, child]) => [key, replaced(child, replacements)])) };
}

function scalarFor({ field: { type }, value }: OptionDefinition): Pick<ScalarNode, "value" | "isLiteral"> {
  if (type.kind === "duration") return { value: `${value}s` };
  // YAML reads the choice `2` as a number.
  if (type.kind === "one_of" && String(Number(value)) === value) return { value: Number(value) };
  return { value, isLiteral: typeof value === "string" };
}

/** `linked` holds the options by full name, with an undefined value for one that has an error. */
export function withOptionValues(
  catalogue: Catalogue,
  linked: ReadonlyMap<string, OptionDefinition | undefined>,
  cache: SubstitutionCache,
  problems: ProblemCollector,
): Catalogue {
  const valueFor = ({ entries, at, keyAt }: MapNode): YamlNode => {
    const operand = entries.get(KEY) as YamlNode;
    if (operand.kind === "broken") throw new AlreadyReported();
    const [other, beside] = [...entries].find(([key]) => key !== KEY) ?? [];
    if (beside) {
      const advice = "To work on its value, put it inside an operator: `{ $multiply: { $option: NAME } }`.";
      throw new ContentError(beside.keyAt, `\`${KEY}\` stands alone in its map, but here is \`${other}\`. ${advice}`);
    }
    const name = textIn(operand);
    if (name === undefined) throw new ContentError(operand.at, `\`${KEY}\` wants the name of an option.`);
    const option = linked.get(catalogue.names.resolve(options.name, name, operand.at));
    if (!option) throw new AlreadyReported();
    if (option.scope === "player") {
      const advice = `Read it with \`option('${name}')\` in an expression of a look, a sound or the HUD.`;
      throw new ContentError(
        operand.at,
        `\`${name}\` is each player's own, so it cannot be part of a definition. ${advice}`,
      );
    }
    return { kind: "scalar", ...scalarFor(option), path: (operand as ScalarNode).path, at, keyAt };
  };
  const substitute = (node: YamlNode): YamlNode => {
    const known = cache.get(node) ?? { uses: collectUses(node, []) };
    cache.set(node, known);
    if (known.uses.length === 0) return node;
    const replacements = new Map<YamlNode, YamlNode>();
    for (const use of known.uses)
      if (!problems.attempt(() => replacements.set(use, valueFor(use)))) replacements.set(use, asBroken(use));
    const values = JSON.stringify([...replacements.values()].map((each) => ({ ...each, at: null, keyAt: null })));
    if (known.last?.values !== values) known.last = { values, node: replaced(node, replacements) };
    return known.last.node;
  };
  const inSection = (written: ReadonlyMap<string, RawDefinition>) =>
    new Map(
      [...written].map(([id, { node, patches }]) => [id, { node: substitute(node), patches: patches.map(substitute) }]),
    );
  const definitions = [...catalogue.definitions].map(
    ([section, written]) => [section, section === options.name ? written : inSection(written)] as const,
  );
  return { ...catalogue, definitions: new Map(definitions) };
}

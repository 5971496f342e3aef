// Merges YAML nodes, in the same way for inheritance and for patches: maps merge by key, and any other value is
// replaced.

import { bareName } from "../core/names.ts";
import { ContentError, didYouMean } from "../script/content-error.ts";
import type { Linker } from "../script/scope.ts";
import type { KeyContext, Shape } from "../script/shapes/shape.ts";
import { asBroken, entriesOf, isEmpty, type MapNode, type SourceLocation, type YamlNode } from "../script/yaml-node.ts";
import type { LayerLinter } from "./layer-linter.ts";
import { COMBINING_OPERATORS, defaultAsNode } from "./merge-operators.ts";

export interface MergeContext {
  readonly linker: Linker;
  readonly written: KeyContext["written"];
  /**
   * The maps that this merge has created. Nothing else refers to them yet, so a later layer may change them without
   * copying.
   */
  readonly ownedMaps: Set<MapNode["entries"]>;
  /** Given only for a definition's own layers, so that a mistake is judged once and not again for each descendant. */
  readonly linter?: LayerLinter | undefined;
  /** `$remove` of a key that is valid here, but absent, does nothing. */
  readonly removesIfPresent?: boolean;
  /** Called for each value that the layer writes. `combines` is false if the value replaces the previous one. */
  readonly onWrite?: ((path: readonly string[], node: YamlNode, combines: boolean) => void) | undefined;
}

const OPERATORS = [...COMBINING_OPERATORS.keys(), "$replace"];

/** What to write in place of the operators that other tools have. */
const FOREIGN_OPERATORS: readonly [RegExp, string][] = [
  [/^\$(delete|del|unset|drop|pull|exclude)$/, "Write `NAME: $remove` for a key, or `$without` for items of a list."],
  [/^\$(push|prepend|insert|concat|extend)$/, "To add items to a list, write `$append`."],
  [/^\$(sub|subtract|minus|inc|increase|decrease|plus)$/, "Write `$add`, which also takes a negative number."],
  [/^\$(mul|mult|times|scale|div|divide)$/, "Write `$multiply`, which also takes a fraction."],
  [/^\$(set|override|overwrite)$/, "Write `$replace`, or just the value."],
];

function unknownOperator(name: string, at: SourceLocation): ContentError {
  if (name === "$option") return new ContentError(at, "An option cannot take a value from another option.");
  if (name === "$remove")
    return new ContentError(
      at,
      "`$remove` is a value, not a key: write `NAME: $remove`. For items of a list, write `$without`.",
    );
  const [, instead] = FOREIGN_OPERATORS.find(([pattern]) => pattern.test(name)) ?? [];
  return new ContentError(
    at,
    `There is no operator \`${name}\`.${instead ? ` ${instead}` : didYouMean(name, [...OPERATORS, "$option"])}`,
  );
}

function applyOperator(
  base: YamlNode | undefined,
  layer: MapNode,
  shape: Shape<unknown> | undefined,
  path: string[],
  context: MergeContext,
): YamlNode {
  const [without, append] = [layer.entries.get("$without"), layer.entries.get("$append")];
  if (without && append && layer.entries.size === 2) {
    const alone = (key: string, node: YamlNode): MapNode => ({ ...layer, entries: new Map([[key, node]]) });
    const shorter = applyOperator(base, alone("$without", without), shape, path, { ...context, onWrite: undefined });
    return applyOperator(shorter, alone("$append", append), shape, path, context);
  }
  const [[name, operand] = ["", layer], other] = layer.entries;
  for (const [key, { keyAt }] of layer.entries)
    if (key.startsWith("$") && !OPERATORS.includes(key)) throw unknownOperator(key, keyAt);
  if (other)
    throw new ContentError(
      other[1].keyAt,
      `An operator stands alone in its map, but here are \`${name}\` and \`${other[0]}\`.`,
    );
  const combine = COMBINING_OPERATORS.get(name);
  context.onWrite?.(path, layer, combine !== undefined);
  if (operand.kind === "broken" || (combine && base?.kind === "broken")) return asBroken(layer);
  if (!combine) {
    const withoutDefault = shape && { ...shape, defaultNode: undefined };
    return {
      ...merge(undefined, operand, withoutDefault, path, { ...context, onWrite: undefined }),
      keyAt: layer.keyAt,
    };
  }
  try {
    const before = base ?? defaultAsNode(shape?.fallback, operand);
    const after = combine(before, operand);
    context.linter?.checkOperand(name, before, operand);
    return { ...after, keyAt: layer.keyAt };
  } catch (error) {
    // If the base value is itself invalid, the error belongs to whoever wrote that value, not to the operator.
    if (base && shape && context.linker.validate(shape, base).kind === "broken") return asBroken(layer);
    throw error;
  }
}

function checkRemovable(
  base: MapNode,
  key: string,
  written: string,
  { keyAt }: YamlNode,
  { linker }: MergeContext,
): void {
  const remover = base.removed?.get(key);
  // Removing a key twice is allowed if this pack cannot see the pack that removed it first.
  if (base.entries.has(key) || (remover && !linker.names.canSee(keyAt.pack, remover.pack))) return;
  const bare = [...base.entries.keys()].map(bareName);
  throw new ContentError(
    keyAt,
    `There is no \`${written}\` here to remove.${didYouMean(written, bare)}`,
    remover && [remover],
  );
}

function mergeMaps(
  base: MapNode,
  layer: MapNode,
  shape: Shape<unknown> | undefined,
  path: string[],
  context: MergeContext,
): YamlNode {
  const { linker, ownedMaps } = context;
  context.linter?.checkNewFields(base, layer, path);
  const changes = new Map<string, YamlNode>();
  const removals = new Map<string, SourceLocation>();
  for (const [written, node] of layer.entries) {
    let child: ReturnType<NonNullable<Shape<unknown>["child"]>> | undefined;
    const known = linker.attempt(() => {
      child = shape?.child?.(written, { linker, written: context.written, at: node.keyAt });
    });
    const { key, shape: inner } = child ?? { key: written };
    if (!known) {
      changes.set(key, asBroken(node));
      continue;
    }
    const removes = node.kind === "scalar" && node.value === "$remove" && !node.isLiteral;
    const sound = linker.attempt(() => {
      if (changes.has(key) || removals.has(key)) throw new ContentError(node.keyAt, `\`${key}\` is given twice.`);
      if (removes) {
        if (!(context.removesIfPresent && inner)) checkRemovable(base, key, written, node, context);
        context.onWrite?.([...path, key], node, false);
        removals.set(key, node.keyAt);
        return;
      }
      context.linter?.checkValue(written, base.entries.get(key), node, path);
      // Restoring a removed key counts as overwriting the removal, whatever is written inside it.
      const returns = base.removed?.has(key) && !base.entries.has(key);
      if (returns) context.onWrite?.([...path, key], node, false);
      const inside = returns ? { ...context, onWrite: undefined } : context;
      changes.set(key, merge(base.entries.get(key), node, inner, [...path, key], inside));
    });
    if (!sound && !removes) changes.set(key, asBroken(node));
  }
  if (base.entries.size === 0) return { ...base, entries: changes };
  const entries = ownedMaps.has(base.entries) ? (base.entries as Map<string, YamlNode>) : new Map(base.entries);
  ownedMaps.add(entries);
  for (const [key, node] of changes) entries.set(key, node);
  for (const key of removals.keys()) entries.delete(key);
  return {
    ...base,
    entries,
    removed: removals.size > 0 ? new Map([...(base.removed ?? []), ...removals]) : base.removed,
  };
}

function hasOperator({ entries }: MapNode): boolean {
  for (const key of entries.keys()) if (key.startsWith("$")) return true;
  return false;
}

/** Merges `layer` over `earlier`, or else over the default of a map or a record. Neither is changed, except for maps in the context's `ownedMaps`. */
export function merge(
  earlier: YamlNode | undefined,
  layer: YamlNode,
  shape: Shape<unknown> | undefined,
  path: string[],
  context: MergeContext,
): YamlNode {
  const base = earlier ?? shape?.defaultNode;
  if (base?.kind === "map" && isEmpty(layer)) return base;
  if (layer.kind !== "map" || shape?.neverMerged) {
    if (!isEmpty(layer)) context.onWrite?.(path, layer, false);
    return layer;
  }
  if (hasOperator(layer)) return applyOperator(base, layer, shape, path, context);
  if (base?.kind === "broken") return base;
  return mergeMaps(
    {
      ...layer,
      entries: entriesOf(base),
      removed: base?.kind === "map" ? base.removed : undefined,
    },
    layer,
    shape,
    path,
    context,
  );
}

// Merges YAML nodes, in the same way for inheritance and for patches: maps merge by key, and any other value is
// replaced.

import { type Draft, enableMapSet, Immer } from "immer";
import { bareName } from "../core/names.ts";
import { advice, Mistake } from "../script/mistake.ts";
import { broken, entriesOf, isEmpty, type Mapping, type Node, type Place, textIn } from "../script/node.ts";
import type { Linker } from "../script/scope.ts";
import type { KeySite, Shape } from "../script/shapes/shape.ts";
import type { LayerSlips } from "./layer-slips.ts";
import { COMBINING, nodeFor } from "./operators.ts";

enableMapSet();
// Nodes are already read-only by their types, and deep-freezing each tree is slow.
const { produce } = new Immer({ autoFreeze: false });

export interface Merging {
  readonly linker: Linker;
  readonly written: KeySite["written"];
  /**
   * The maps that this merge has created. Nothing else refers to them yet, so a later layer may change them without
   * copying.
   */
  readonly own: Set<Mapping["entries"]>;
  /** Given only for a definition's own layers, so that a slip is judged once and not again for each heir. */
  readonly slips?: LayerSlips | undefined;
  /** Called for each value that the layer writes. `combines` is false if the value replaces the previous one. */
  readonly onWrite?: ((path: readonly string[], node: Node, combines: boolean) => void) | undefined;
}

const OPERATORS = [...COMBINING.keys(), "$replace"];

/** What to write in place of the operators that other tools have. */
const FOREIGN_OPERATORS: readonly [RegExp, string][] = [
  [/^\$(delete|del|unset|drop|pull|exclude)$/, "Write `NAME: $remove` for a key, or `$without` for items of a list."],
  [/^\$(push|prepend|insert|concat|extend)$/, "To add items to a list, write `$append`."],
  [/^\$(sub|subtract|minus|inc|increase|decrease|plus)$/, "Write `$add`, which also takes a negative number."],
  [/^\$(mul|mult|times|scale|div|divide)$/, "Write `$multiply`, which also takes a fraction."],
  [/^\$(set|override|overwrite)$/, "Write `$replace`, or just the value."],
];

function unknownOperator(name: string, at: Place): Mistake {
  if (name === "$remove")
    return new Mistake(
      at,
      "`$remove` is a value, not a key: write `NAME: $remove`. For items of a list, write `$without`.",
    );
  const [, instead] = FOREIGN_OPERATORS.find(([pattern]) => pattern.test(name)) ?? [];
  return new Mistake(at, `There is no operator \`${name}\`.${instead ? ` ${instead}` : advice(name, OPERATORS)}`);
}

function operate(
  base: Node | undefined,
  layer: Mapping,
  shape: Shape<unknown> | undefined,
  path: string[],
  merging: Merging,
): Node {
  const [without, append] = [layer.entries.get("$without"), layer.entries.get("$append")];
  if (without && append && layer.entries.size === 2) {
    const alone = (key: string, node: Node): Mapping => ({ ...layer, entries: new Map([[key, node]]) });
    const shorter = operate(base, alone("$without", without), shape, path, { ...merging, onWrite: undefined });
    return operate(shorter, alone("$append", append), shape, path, merging);
  }
  const [[name, operand] = ["", layer], other] = layer.entries;
  for (const [key, { keyAt }] of layer.entries)
    if (key.startsWith("$") && !OPERATORS.includes(key)) throw unknownOperator(key, keyAt);
  if (other)
    throw new Mistake(
      other[1].keyAt,
      `An operator stands alone in its map, but here are \`${name}\` and \`${other[0]}\`.`,
    );
  const combine = COMBINING.get(name);
  merging.onWrite?.(path, layer, combine !== undefined);
  if (operand.kind === "broken" || (combine && base?.kind === "broken")) return broken(layer);
  if (!combine)
    return { ...merge(undefined, operand, shape, path, { ...merging, onWrite: undefined }), keyAt: layer.keyAt };
  try {
    const before = base ?? nodeFor(shape?.fallback, operand);
    const after = combine(before, operand);
    merging.slips?.checkOperand(name, before, operand);
    return { ...after, keyAt: layer.keyAt };
  } catch (error) {
    // If the base value is itself invalid, the error belongs to whoever wrote that value, not to the operator.
    if (base && shape && merging.linker.validate(shape, base).kind === "broken") return broken(layer);
    throw error;
  }
}

function checkRemovable(base: Mapping, key: string, written: string, { keyAt }: Node, { linker }: Merging): void {
  const remover = base.removed?.get(key);
  // Removing a key twice is allowed if this pack cannot see the pack that removed it first.
  if (base.entries.has(key) || (remover && !linker.names.canSee(keyAt.pack, remover.pack))) return;
  const bare = [...base.entries.keys()].map(bareName);
  throw new Mistake(keyAt, `There is no \`${written}\` here to remove.${advice(written, bare)}`, remover && [remover]);
}

function mergeMaps(
  base: Mapping,
  layer: Mapping,
  shape: Shape<unknown> | undefined,
  path: string[],
  merging: Merging,
): Node {
  const { linker, own } = merging;
  merging.slips?.checkNewFields(base, layer, path);
  const changes = new Map<string, Node>();
  const removals = new Map<string, Place>();
  for (const [written, node] of layer.entries) {
    let child: ReturnType<NonNullable<Shape<unknown>["child"]>> | undefined;
    const known = linker.attempt(() => {
      child = shape?.child?.(written, { linker, written: merging.written, at: node.keyAt });
    });
    const { key, shape: inner } = child ?? { key: written };
    if (!known) {
      changes.set(key, broken(node));
      continue;
    }
    const removes = textIn(node) === "$remove";
    const sound = linker.attempt(() => {
      if (changes.has(key) || removals.has(key)) throw new Mistake(node.keyAt, `\`${key}\` is given twice.`);
      if (removes) {
        checkRemovable(base, key, written, node, merging);
        merging.onWrite?.([...path, key], node, false);
        removals.set(key, node.keyAt);
        return;
      }
      merging.slips?.checkValue(written, base.entries.get(key), node, path);
      // Restoring a removed key counts as overwriting the removal, whatever is written inside it.
      const returns = base.removed?.has(key) && !base.entries.has(key);
      if (returns) merging.onWrite?.([...path, key], node, false);
      const inside = returns ? { ...merging, onWrite: undefined } : merging;
      changes.set(key, merge(base.entries.get(key), node, inner, [...path, key], inside));
    });
    if (!sound && !removes) changes.set(key, broken(node));
  }
  // Most maps have no base entries to merge with, and making an Immer draft of each would dominate the cost of loading.
  if (base.entries.size === 0) return { ...base, entries: changes };
  const change = (draft: Draft<Mapping>) => {
    for (const [key, node] of changes) draft.entries.set(key, Object.freeze(node) as typeof draft);
    for (const key of removals.keys()) draft.entries.delete(key);
    if (removals.size > 0) draft.removed = new Map([...(base.removed ?? []), ...removals]);
    return draft;
  };
  const merged = own.has(base.entries) ? change(base as Draft<Mapping>) : produce(base, change);
  if (merged.entries !== base.entries) own.add(merged.entries);
  return merged;
}

function hasOperator({ entries }: Mapping): boolean {
  for (const key of entries.keys()) if (key.startsWith("$")) return true;
  return false;
}

/** Merges `layer` over `base`. Neither is changed, except for maps in the context's `ownedMaps`. */
export function merge(
  base: Node | undefined,
  layer: Node,
  shape: Shape<unknown> | undefined,
  path: string[],
  merging: Merging,
): Node {
  if (base?.kind === "map" && isEmpty(layer)) return base;
  if (layer.kind !== "map" || shape?.whole) {
    if (!isEmpty(layer)) merging.onWrite?.(path, layer, false);
    return layer;
  }
  if (hasOperator(layer)) return operate(base, layer, shape, path, merging);
  if (base?.kind === "broken") return base;
  return mergeMaps(
    { ...layer, entries: entriesOf(base), removed: base?.kind === "map" ? base.removed : undefined },
    layer,
    shape,
    path,
    merging,
  );
}

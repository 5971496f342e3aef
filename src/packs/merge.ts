// Inheritance and patches merge alike: maps by key, and all else by replacing.
import { enableMapSet, Immer } from "immer";
import { advice, Mistake } from "../script/mistake.ts";
import { broken, entriesOf, isEmpty, type Mapping, type Node, textIn } from "../script/node.ts";
import type { Linker } from "../script/scope.ts";
import type { Shape } from "../script/shapes/shape.ts";
import { COMBINING, nodeFor } from "./operators.ts";

enableMapSet();
// Nodes are read-only by their types, and freezing each tree all the way down is slow.
const { produce } = new Immer({ autoFreeze: false });

export interface Merging {
  readonly linker: Linker;
  readonly layers: readonly Node[];
  /** Told of each value that the layer writes. `combines` is false if it takes the place of what was there. */
  readonly onWrite?: ((path: readonly string[], node: Node, combines: boolean) => void) | undefined;
}

const OPERATORS = [...COMBINING.keys(), "$replace"];

function operate(
  base: Node | undefined,
  layer: Mapping,
  shape: Shape<unknown> | undefined,
  path: string[],
  merging: Merging,
): Node {
  const [[name, operand] = ["", layer], other] = layer.entries;
  if (other)
    throw new Mistake(
      other[1].keyAt,
      `An operator stands alone in its map, but here are \`${name}\` and \`${other[0]}\`.`,
    );
  if (name === "$remove") throw new Mistake(operand.keyAt, "`$remove` is a value, not a key: write `NAME: $remove`.");
  const combine = COMBINING.get(name);
  if (!OPERATORS.includes(name))
    throw new Mistake(operand.keyAt, `There is no operator \`${name}\`.${advice(name, OPERATORS)}`);
  merging.onWrite?.(path, layer, combine !== undefined);
  if (operand.kind === "broken" || (combine && base?.kind === "broken")) return broken(layer);
  const result = combine
    ? combine(base ?? nodeFor(shape?.fallback, operand), operand)
    : merge(undefined, operand, shape, path, { ...merging, onWrite: undefined });
  return { ...result, keyAt: layer.keyAt };
}

function mergeMaps(
  base: Mapping,
  layer: Mapping,
  shape: Shape<unknown> | undefined,
  path: string[],
  merging: Merging,
): Node {
  const { linker, layers } = merging;
  const changes = new Map<string, Node | undefined>();
  for (const [written, node] of layer.entries) {
    const { key, shape: inner } = shape?.child?.(written, { linker, layers, at: node.keyAt }) ?? { key: written };
    const before = base.entries.get(key);
    const sound = linker.attempt(() => {
      if (changes.has(key)) throw new Mistake(node.keyAt, `\`${key}\` is given twice.`);
      if (textIn(node) !== "$remove") {
        changes.set(key, merge(before, node, inner, [...path, key], merging));
        return;
      }
      const bare = [...base.entries.keys()].map((other) => other.replace(/^.*:/, ""));
      if (!before) throw new Mistake(node.keyAt, `There is no \`${written}\` here to remove.${advice(written, bare)}`);
      merging.onWrite?.([...path, key], node, false);
      changes.set(key, undefined);
    });
    if (!sound && textIn(node) !== "$remove") changes.set(key, broken(node));
  }
  // Most maps have nothing under them to merge with, and drafting each would be most of the cost of loading.
  if (base.entries.size === 0) return { ...layer, entries: changes as Map<string, Node> };
  return produce(base, (draft) => {
    for (const [key, node] of changes) {
      if (node) draft.entries.set(key, Object.freeze(node) as typeof draft);
      else draft.entries.delete(key);
    }
  });
}

/** Lays one node over another, and changes neither. */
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
  if ([...layer.entries.keys()].some((key) => key.startsWith("$"))) return operate(base, layer, shape, path, merging);
  if (base?.kind === "broken") return base;
  return mergeMaps({ ...layer, entries: entriesOf(base) }, layer, shape, path, merging);
}

import type { Json } from "../core/hash.ts";
import { sortedByKey } from "../core/order.ts";
import type { YamlNode } from "./yaml-node.ts";

/**
 * The keys of the maps in which the order of entries changes what happens or what is shown. The list applies in every
 * section, so changing it changes content hashes.
 */
const ORDERED_KEYS = new Set([
  ...["set", "let", "var", "append", "remove", "remove_at", "next", "any", "takes"],
  // A test's agents, and the widgets of a screen.
  ...["agents", "layout", "row", "column", "grid", "stack", "tabs", "card", "tooltip", "refusals"],
]);

/**
 * Converts a node to JSON for hashing. Source locations are dropped, and keys are sorted unless their order matters.
 */
export function canonicalForm(node: YamlNode, key = ""): Json {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return node.items.map((item) => canonicalForm(item));
  if (node.kind === "broken" || node.entries.size === 0) return null;
  const entries = ORDERED_KEYS.has(key) ? node.entries : sortedByKey(node.entries);
  return {
    entries: [...entries].map(([name, child]) => [name, canonicalForm(child, name.startsWith("$") ? key : name)]),
  };
}

// Decides which definitions a `patch_all` reaches and in what order, and reports each of its problems once.

import { packOf } from "../core/names.ts";
import { type BulkPatch, patchAll } from "../script/sections/patch-all.ts";
import { entriesOf, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue } from "./catalogue.ts";
import { type ProblemCollector, placeKey } from "./problems.ts";

/** The full names of every `patch_all`, in load order, and by name within a pack. */
export function bulkPatchOrder({ packs, definitions }: Catalogue): string[] {
  const ids = [...(definitions.get(patchAll.name)?.keys() ?? [])];
  return packs.flatMap((pack) => ids.filter((id) => packOf(id) === pack.id));
}

/** `lineage` ends with the definition itself, and `node` is its merged YAML. */
export function matches({ having, is, except }: BulkPatch, lineage: readonly string[], node: YamlNode): boolean {
  const components = entriesOf(entriesOf(node).get("components"));
  return (
    having.every((component) => components.has(component)) &&
    (!is || is.some((ancestor) => lineage.includes(ancestor))) &&
    !except.includes(lineage.at(-1) as string)
  );
}

function collectPlaces(node: YamlNode, places: Set<string>): void {
  places.add(placeKey(node.at)).add(placeKey(node.keyAt));
  for (const child of node.kind === "list" ? node.items : entriesOf(node).values()) collectPlaces(child, places);
}

/** `subjects` holds the keys of the definitions that were being read when a problem was found. */
function describeTargets(subjects: readonly string[]): string {
  const keys = subjects.map((key) => key.split(" "));
  // A problem that the `patch_all` has by itself does not depend on any target.
  if (keys.some(([section]) => section === patchAll.name || section === "")) return "";
  const others = keys.length > 1 ? ` and ${keys.length - 1} more` : "";
  return ` This happens where it is applied to \`${keys[0]?.[1]}\`${others}.`;
}

/** A mistake in a patch is found again in every definition that it reaches, often in slightly different words. */
export function reportBulkProblemsOnce(all: Iterable<BulkPatch | undefined>, problems: ProblemCollector): void {
  const places = new Set<string>();
  for (const bulk of all) if (bulk) collectPlaces(bulk.patch, places);
  problems.keepFirstAt(places, describeTargets);
}

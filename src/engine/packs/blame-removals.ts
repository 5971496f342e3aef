// A `$remove` in one pack can cause an error in another pack that was valid without it. Modders can only fix their own
// pack, so such errors are moved to the `$remove`.
import { appendTo } from "../core/collections.ts";
import { bareName } from "../core/names.ts";
import { patchAll } from "../script/sections/patch-all.ts";
import { entriesOf, type SourceLocation, textIn, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ProblemCollector } from "./problems.ts";

function collectRemovals(node: YamlNode, removals: Map<string, SourceLocation[]>): void {
  for (const [key, child] of entriesOf(node)) {
    if (textIn(child) === "$remove") appendTo(removals, bareName(key), child.keyAt);
    else collectRemovals(child, removals);
  }
}

export function blameRemovals({ definitions, names }: Catalogue, problems: ProblemCollector): void {
  // A `patch_all` also reaches its own pack, and packs that it cannot see.
  const bulkRemovals = new Map<string, SourceLocation[]>();
  for (const { node, patches } of definitions.get(patchAll.name)?.values() ?? [])
    for (const layer of [node, ...patches]) collectRemovals(layer, bulkRemovals);
  let removals: Map<string, SourceLocation[]> | undefined;
  problems.relocate((at, missing) => {
    if (!removals) {
      removals = new Map();
      for (const section of definitions.values()) {
        for (const { node, patches } of section.values())
          for (const layer of [node, ...patches]) collectRemovals(layer, removals);
      }
    }
    const places = removals.get(bareName(missing)) ?? [];
    return (
      places.find(({ pack }) => pack !== at.pack && names.canSee(pack, at.pack)) ??
      bulkRemovals.get(bareName(missing))?.[0]
    );
  });
}

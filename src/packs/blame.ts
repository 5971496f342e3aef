// A `$remove` in one pack can cause an error in another pack that was valid without it. Modders can only fix their own
// pack, so such errors are moved to the `$remove`.
import { bareName } from "../core/names.ts";
import { entriesOf, type Node, type Place, textIn } from "../script/node.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Problems } from "./problems.ts";

function gather(node: Node, removals: Map<string, Place[]>): void {
  for (const [key, child] of entriesOf(node)) {
    const name = bareName(key);
    if (textIn(child) === "$remove") removals.set(name, [...(removals.get(name) ?? []), child.keyAt]);
    else gather(child, removals);
  }
}

export function blameRemovals({ written, names }: Catalogue, problems: Problems): void {
  let removals: Map<string, Place[]> | undefined;
  problems.blame((at, message) => {
    if (!removals) {
      removals = new Map();
      for (const section of written.values()) {
        for (const { node, patches } of section.values())
          for (const layer of [node, ...patches]) gather(layer, removals);
      }
    }
    const [, missed = ""] = /(?:\bno(?: state| field)?|requires|needs(?: its)?) `(?:\w+:)?(\w+)`/.exec(message) ?? [];
    return removals.get(missed)?.find(({ pack }) => pack !== at.pack && names.canSee(pack, at.pack));
  });
}

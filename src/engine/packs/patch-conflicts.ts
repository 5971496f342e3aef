import { appendTo } from "../core/collections.ts";
import { hashOf } from "../core/hash.ts";
import { canonicalForm } from "../script/canonical-form.ts";
import { formatFileLine, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue } from "./catalogue.ts";
import type { MergeContext } from "./merge.ts";
import { type ProblemCollector, placeKey } from "./problems.ts";

/**
 * Reports patches to one definition that overwrite each other. It returns a function that gives the `onWrite` callback for
 * merging each patch.
 */
export function patchConflictDetector(
  id: string,
  { names, packs, conditionalPatches }: Catalogue,
  problems: ProblemCollector,
): (patch: YamlNode) => MergeContext["onWrite"] {
  /** For each path, `at` has the nodes written exactly there, and `under` has the nodes written there or below. */
  const at = new Map<string, YamlNode[]>();
  const under = new Map<string, YamlNode[]>();
  /** What the patches of documents with `if_present` have written, and what any patch has written with an operator. */
  const [conditional, combining] = [new Set<YamlNode>(), new Set<YamlNode>()];
  const isOrdered = (later: string, earlier: string) =>
    names.canSee(later, earlier) || packs.some(({ id, before }) => id === earlier && before.has(later));

  return (patch) => (path, node, combines) => {
    const { pack } = node.at;
    if (conditionalPatches.has(placeKey(patch.keyAt))) conditional.add(node);
    if (combines) combining.add(node);
    // A document with `if_present` applies after the pack's others. Two of those have no order, and cannot be joined, so
    // their operators may combine.
    const clashes = (other: YamlNode) =>
      other.at.pack === pack &&
      conditional.has(node) === conditional.has(other) &&
      !(conditional.has(node) && combines && combining.has(other));
    const keys = path.map((_, depth) => path.slice(0, depth + 1).join("."));
    const key = keys.at(-1) ?? "";
    const value = `\`${key.replaceAll("base:", "")}\` of \`${id}\``;
    const covered = under.get(key) ?? [];
    const twin = [...covered, ...keys.flatMap((above) => at.get(above) ?? [])].find(clashes);
    const meaning = hashOf(canonicalForm(node));
    const lost =
      combines || twin
        ? []
        : covered.filter((other) => !isOrdered(pack, other.at.pack) && hashOf(canonicalForm(other)) !== meaning);
    if (twin)
      problems.error(node.keyAt, `This pack patches ${value} twice, and files have no order. Join the patches.`, [
        twin.keyAt,
      ]);
    if (lost.length > 0) {
      const others = lost.map((other) => `\`${other.at.pack}\` (${formatFileLine(other.keyAt)})`).join(" and ");
      const message = `This overwrites ${value}, which was patched by ${others}. If that is meant, name the other pack under \`after\`.`;
      problems.warning(
        node.keyAt,
        message,
        lost.map(({ keyAt }) => keyAt),
      );
    }
    if (!combines) under.delete(key);
    appendTo(at, key, node);
    for (const above of keys) appendTo(under, above, node);
  };
}

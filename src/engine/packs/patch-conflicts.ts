import { appendTo } from "../core/collections.ts";
import { hashOf } from "../core/hash.ts";
import { canonicalForm } from "../script/canonical-form.ts";
import { formatFileLine, type YamlNode } from "../script/yaml-node.ts";
import type { MergeContext } from "./merge.ts";
import type { NameIndex } from "./name-index.ts";
import type { ProblemCollector } from "./problems.ts";

/** Returns an `onWrite` callback for merging, which reports patches to one definition that overwrite each other. */
export function patchConflictDetector(
  id: string,
  names: NameIndex,
  problems: ProblemCollector,
): NonNullable<MergeContext["onWrite"]> {
  /** For each path, `at` has the nodes written exactly there, and `under` has the nodes written there or below. */
  const at = new Map<string, YamlNode[]>();
  const under = new Map<string, YamlNode[]>();

  return (path, node, combines) => {
    const { pack } = node.at;
    const keys = path.map((_, depth) => path.slice(0, depth + 1).join("."));
    const key = keys.at(-1) ?? "";
    const value = `\`${key.replaceAll("base:", "")}\` of \`${id}\``;
    const covered = under.get(key) ?? [];
    const twin = [...covered, ...keys.flatMap((above) => at.get(above) ?? [])].find((other) => other.at.pack === pack);
    const meaning = hashOf(canonicalForm(node));
    const lost =
      combines || twin
        ? []
        : covered.filter((other) => !names.canSee(pack, other.at.pack) && hashOf(canonicalForm(other)) !== meaning);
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

// Limits a personal mod's patch of a simulated definition to the keys that are declared display only.

import type { Linker } from "../script/scope.ts";
import type { Shape } from "../script/shapes/shape.ts";
import { entriesOf, type YamlNode } from "../script/yaml-node.ts";
import type { ProblemCollector } from "./problems.ts";

/** The end of every error about something that a personal mod may not do. */
export const PERSONAL_ADVICE = "Remove it, or take `personal: true` out of mod.yaml.";

interface PatchContext {
  readonly linker: Linker;
  readonly problems: ProblemCollector;
  /** The definition that the patch is about to be merged over. Without one, only the patch's keys are checked. */
  readonly target?: YamlNode | undefined;
  /** The patch is that of a `patch_all`. */
  readonly isBulk?: boolean;
}

/** Whether merging goes on into this node's keys, as opposed to replacing a value or applying an operator to it. */
function isMergedByKey(node: YamlNode, shape: Shape<unknown> | undefined): boolean {
  const keys = [...entriesOf(node).keys()];
  return !!shape?.child && !shape.neverMerged && keys.length > 0 && !keys.some((key) => key.startsWith("$"));
}

/** The keys that hold words for players. A translation can change those without changing the content. */
const WORDING_KEYS = ["name", "about", "title", "label", "text", "detail"];

function describeChange(path: readonly string[]): string {
  const what = path.length > 0 ? `\`${path.join(".")}\`` : "a whole definition";
  const isWording = path[0] !== "components" && WORDING_KEYS.includes(path.at(-1) ?? "");
  const hint = isWording ? " To reword it, use `locales/en.ftl`. `hulljack words` lists the ids." : "";
  return `A personal mod cannot change ${what}, because that could affect the simulation. ${PERSONAL_ADVICE}${hint}`;
}

function describeAddition(path: readonly string[], isBulk = false): string {
  const limit = isBulk ? " To pass over such definitions, narrow the `patch_all` with `having`, `is` or `except`." : "";
  return `A personal mod cannot add \`${path.join(".")}\` to a definition that lacks it, because scripts could notice that. ${PERSONAL_ADVICE}${limit}`;
}

/**
 * Reports each part of a patch that is not display only, and returns the patch without those parts. A key is refused
 * unless its shape, or one that contains it, is marked with `displayOnly`.
 */
export function displayOnlyPartOf(patch: YamlNode, shape: Shape<unknown>, context: PatchContext): YamlNode {
  const { linker, problems, target, isBulk } = context;
  const written = new Map([...entriesOf(target), ...entriesOf(patch)]);
  const filter = (layer: YamlNode, outer: Shape<unknown>, base: YamlNode | undefined, path: readonly string[]) => {
    const kept = new Map<string, YamlNode>();
    for (const [name, node] of entriesOf(layer))
      problems.attempt(() => {
        const { key, shape: inner } = outer.child?.(name, { linker, written, at: node.keyAt }) ?? { key: name };
        const [before, inside] = [entriesOf(base).get(key), [...path, name]];
        if (inner?.displayOnly || node.kind === "broken") kept.set(name, node);
        else if (!inner) {
          // The key is probably misspelt. It stays in the patch, so that the usual error suggests the right name.
          problems.errorUnlessOther(node.keyAt, describeChange(inside));
          kept.set(name, node);
        } else if (!isMergedByKey(node, inner)) problems.error(node.keyAt, describeChange(inside));
        else if (base && base.kind !== "broken" && !before)
          problems.error(node.keyAt, describeAddition(inside, isBulk));
        else kept.set(name, filter(node, inner, before, inside));
      });
    return { kind: "map", at: layer.at, keyAt: layer.keyAt, entries: kept } as const;
  };
  if (patch.kind === "broken") return patch;
  if (isMergedByKey(patch, shape)) return filter(patch, shape, target, []);
  const isBlank = patch.kind === "scalar" ? patch.value === null : patch.kind === "map" && patch.entries.size === 0;
  if (!isBlank) problems.error(patch.keyAt, describeChange([]));
  return { kind: "map", at: patch.at, keyAt: patch.keyAt, entries: new Map() };
}

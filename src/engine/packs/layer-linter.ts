// Finds the parts of a definition or a patch that do nothing, or something else than their author seems to mean.

import { bareName } from "../core/names.ts";
import { closestName, didYouMean } from "../script/content-error.ts";
import { LOADER_KEYS } from "../script/feature.ts";
import type { Shape } from "../script/shapes/shape.ts";
import {
  describeNode,
  entriesOf,
  isEmpty,
  itemsOf,
  type MapNode,
  type ScalarNode,
  textIn,
  type YamlNode,
} from "../script/yaml-node.ts";
import { isSame } from "./merge-operators.ts";
import { isMisspelling, type NameIndex } from "./name-index.ts";
import type { ProblemCollector } from "./problems.ts";

const OPERATOR_WORDS = ["$remove", "$add", "$multiply", "$append", "$without", "$replace", "$delete", "$unset"];
/** Keys with which other games turn a part off. */
const SWITCHES = ["enabled", "enable", "disabled", "disable", "active", "remove", "removed", "delete"];
const FIELD_MAPS = ["settings", "state", "fields"];
/** Finding the nearest name means going over a whole list, so only the first few misses are told of. */
const MAX_MISSES = 20;

/** Whether a value is one of the ways in which people say "not this". */
export function meansRemoval(node: YamlNode): boolean {
  if (node.kind === "list") return node.items.length === 0;
  return (
    node.kind === "scalar" && /^(false|null|nil|none|no|off|0|\$?remove|delete|disabled?|)$/i.test(`${node.value}`)
  );
}

function filledItemsOf(node: YamlNode | undefined): readonly YamlNode[] {
  return node && isEmpty(node) ? [] : itemsOf(node);
}

/** The operator that unquoted text such as `$remvoe` or `$add 5` is an attempt at. */
function operatorIn(node: YamlNode): string | undefined {
  const [word] = (node.kind === "scalar" && node.bare?.match(/^\$ ?[a-z]+/i)) || [];
  return word && closestName(word, OPERATOR_WORDS)?.replace(/\$(delete|unset)/, "$$remove");
}

export class LayerLinter {
  constructor(
    private readonly names: NameIndex,
    private readonly problems: ProblemCollector,
    /** A mixin's operators are meant for values that its descendants bring, so they may well match nothing in the mixin. */
    private readonly isMixin: () => boolean,
  ) {}

  /** Looks at the keys at the top of a definition or a patch. */
  checkKeys(layer: YamlNode, { schema }: Shape<unknown>): void {
    const own = schema.properties ?? {};
    for (const [key, { keyAt }] of entriesOf(layer)) {
      if (Object.hasOwn(own as object, key)) continue;
      if (key === "optional") this.problems.hint(keyAt, "Only a patch, under `patches`, can be `optional`.");
      else if (Object.hasOwn(own as object, "components") && this.names.find("components", key, keyAt.pack))
        this.problems.hint(keyAt, "A component goes under `components`, indented further than that line.");
    }
  }

  /** Looks at the operand of an operator, beside the value that it works on. */
  checkOperand(operator: string, before: YamlNode | undefined, operand: YamlNode): void {
    if (operator !== "$without") return;
    if (isEmpty(operand)) this.problems.warning(operand.keyAt, "`$without` names nothing here, so it does nothing.");
    // An unrelated pack may have taken the same item out first, which this one had no way to know.
    if (before && !this.names.canSee(operand.at.pack, before.at.pack)) return;
    const items = filledItemsOf(before);
    const misses = filledItemsOf(operand).filter((given) => !items.some((item) => isSame(item, given)));
    if (misses.length === 0 || this.isMixin()) return;
    const present = items.flatMap((item) => textIn(item) ?? []).map(bareName);
    for (const miss of misses.slice(0, MAX_MISSES)) {
      const [what, hint] =
        miss.kind === "scalar"
          ? [`\`${miss.value}\``, didYouMean(String(miss.value), present)]
          : ["such item", " An item must be given in full, exactly as it stands in the list."];
      this.problems.warning(miss.at, `There is no ${what} in this list, so \`$without\` takes nothing out.${hint}`);
    }
  }

  /** Looks at one entry of a map, beside the value that it is laid over. */
  checkValue(key: string, before: YamlNode | undefined, node: YamlNode, path: readonly string[]): void {
    if (SWITCHES.includes(key) && path.length > 0)
      this.problems.hint(node.keyAt, `To take it out, write \`${bareName(path.at(-1) ?? "")}: $remove\`.`);
    if (LOADER_KEYS.includes(key) && path.length > 0)
      this.problems.hint(node.keyAt, `\`${key}\` goes directly under the definition's name, so indent it less.`);
    if (node.kind === "list") for (const item of node.items) this.checkItem(item);
    const operator = operatorIn(node);
    if (operator) {
      const form = operator === "$remove" ? "`$remove`" : `\`{ ${operator}: VALUE }\``;
      this.problems.suspect(node.at, `${describeNode(node)} is plain text, not an operator. Did you mean ${form}?`);
    } else if (before && meansRemoval(node)) this.checkRemoval(key, before, node);
    else if (before?.kind === "scalar" && node.kind === "scalar") this.checkSign(before, node);
    else if (path.length === 0 && node.kind === "map" && node.entries.size === 0) this.checkClearing(key, before, node);
  }

  /** Looks at the fields that a layer declares, since a wrong name there adds a field and changes none. */
  checkNewFields(before: MapNode, layer: MapNode, path: readonly string[]): void {
    if (path.length !== 1 || !FIELD_MAPS.includes(path[0] ?? "") || before.entries.size === 0) return;
    const added = [...layer.entries].filter(([key]) => !before.entries.has(key)).slice(0, MAX_MISSES);
    for (const [key, node] of added) {
      const others = [...before.entries].filter(
        ([name, { keyAt }]) => !layer.entries.has(name) && this.names.canSee(node.keyAt.pack, keyAt.pack),
      );
      const [renamed] =
        others.find(([, field]) => itemsOf(entriesOf(field).get("was")).map(textIn).includes(key)) ?? [];
      const [near] = others.find(([name]) => isMisspelling(key, name)) ?? [];
      const cause = renamed
        ? `Its owner has renamed \`${key}\` to \`${renamed}\`.`
        : near && `Did you mean \`${near}\`?`;
      if (cause && textIn(node) !== "$remove")
        this.problems.warning(node.keyAt, `This declares a new field \`${key}\`, and changes none. ${cause}`);
    }
  }

  private checkItem(item: YamlNode): void {
    const [key] = entriesOf(item).keys();
    if (!operatorIn(item) && !key?.startsWith("$")) return;
    const message =
      "An operator does not work inside a list. In place of the list, write `{ $append: [a], $without: [b] }`.";
    // A map with such a key is always an error, which is reported at the map or at the key.
    if (key === undefined) this.problems.suspect(item.at, message);
    else for (const at of [item.at, entriesOf(item).get(key)?.keyAt ?? item.at]) this.problems.hint(at, message);
  }

  private checkRemoval(key: string, before: YamlNode, node: YamlNode): void {
    const fix = `To take it out, write \`${key}: $remove\`.`;
    // An empty value over another one, or over what an unrelated pack added, is just a way to say "have this".
    const isInherited = before.kind === "map" || isEmpty(before);
    const isSpeltOut = node.kind === "scalar" && Boolean(node.bare);
    const isIgnored = isEmpty(node) && isInherited && (isSpeltOut || entriesOf(before).size > 0);
    if (isIgnored && this.names.canSee(node.keyAt.pack, before.keyAt.pack))
      this.problems.warning(node.keyAt, `An empty or null value leaves \`${key}\` as it was. ${fix}`);
    else this.problems.hint(node.at, fix);
  }

  private checkSign(before: ScalarNode, { value, bare, at }: ScalarNode): void {
    if (typeof value !== "number" || typeof before.value !== "number" || !bare?.startsWith("+")) return;
    this.problems.warning(at, `\`${bare}\` sets this to ${value}. To add to it, write \`{ $add: ${value} }\`.`);
  }

  private checkClearing(key: string, before: YamlNode | undefined, { keyAt }: YamlNode): void {
    if (!before || entriesOf(before).size === 0 || !this.names.canSee(keyAt.pack, before.keyAt.pack)) return;
    const message = `Maps merge, so \`{}\` leaves \`${key}\` as it was. To empty it, write \`{ $replace: {} }\`, or \`$remove\` each entry.`;
    this.problems.warning(keyAt, message);
  }
}

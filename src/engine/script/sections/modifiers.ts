// Compiles the `modifies` key of a YAML component.

import { bareName } from "../../core/names.ts";
import { sortedByKey } from "../../core/order.ts";
import type { ComponentType } from "../../runtime/component.ts";
import { components } from "../../runtime/content.ts";
import type { Field } from "../../runtime/field.ts";
import type { Modifier } from "../../runtime/modifiers.ts";
import { ContentError, didYouMean, MissingNameError, requireUsable } from "../content-error.ts";
import { describeType } from "../expressions/typed-expression.ts";
import { createFrame, type Formula } from "../frame.ts";
import { readAll, readEach, type Scope, scriptScope } from "../scope.ts";
import { optional, record } from "../shapes/record.ts";
import { boolean, definitionIn, oneOf, text } from "../shapes/scalars.ts";
import { amount } from "../shapes/scripts.ts";
import { readNode, type Shape } from "../shapes/shape.ts";
import { entriesOf, formatFileLine, type YamlNode } from "../yaml-node.ts";

const ONLY_THIS = "A modifier may read only `this`: its state and its settings. Have a handler put the value in state.";

/** An expression that may read only `this`, so that its result changes only when the component does. */
const ownAmount: Shape<Formula<number>> = {
  schema: amount.schema,
  from(node, outer) {
    const scope = scriptScope(outer);
    const formula = amount.from(node, scope);
    const { firstExternalRead } = scope.usage;
    if (firstExternalRead !== undefined)
      throw new ContentError(node.at, `\`${firstExternalRead}\` reads more than \`this\`. ${ONLY_THIS}`);
    return formula;
  },
};

const entry = record({
  add: optional(ownAmount, "Added to the setting, before it is multiplied."),
  multiply: optional(ownAmount, "What the setting is multiplied by."),
  share: optional(ownAmount, "Such as 0.1 for a tenth more. Shares are summed, so two of 0.1 multiply by 1.2."),
  scope: optional(oneOf(["self", "holder"]), "Whose setting it changes: its own agent's, or its holder's.", "self"),
  slot: optional(text, "With the scope `holder`: only while carried in this slot."),
  having: optional(definitionIn(components), "It changes only an agent that has this component."),
  shifts_current: optional(
    boolean,
    "For `health.max`: `current` moves by as much, so the damage taken stays the same. It never kills.",
    false,
  ),
});

/** A key is `COMPONENT.SETTING`. */
function splitKey(key: string): { component: string; setting: string } | undefined {
  const [component, setting, ...rest] = key.split(".");
  return component && setting && rest.length === 0 ? { component, setting } : undefined;
}

function isNumeric({ type }: Field): boolean {
  return type.kind === "number" || type.kind === "duration";
}

function checkSetting(target: ComponentType, name: string, { keyAt }: YamlNode): void {
  const field = requireUsable(target.settings.get(name));
  const whole = `\`${bareName(target.id)}.${name}\``;
  if (target.state.has(name))
    throw new ContentError(keyAt, `${whole} is state, and only a setting can be modified. Change state with \`set\`.`);
  if (!field) {
    const numeric = [...target.settings].filter(([, other]) => isNumeric(other)).map(([other]) => other);
    throw new ContentError(keyAt, `\`${target.id}\` has no setting \`${name}\`.${didYouMean(name, numeric)}`);
  }
  if (!isNumeric(field)) {
    const what = field.type.kind === "internal" ? "not a number" : describeType(field.type);
    throw new ContentError(keyAt, `${whole} is ${what}, and only a number or a duration can be modified.`);
  }
}

function targetOf(key: string, node: YamlNode, { linker }: Scope): { target: ComponentType; setting: string } {
  const named = splitKey(key);
  if (!named)
    throw new ContentError(
      node.keyAt,
      `\`${key}\` must name a component and one of its settings, as \`health.max\` does.`,
    );
  const target = linker.get(components, named.component, node.keyAt);
  checkSetting(target, named.setting, node);
  return { target, setting: named.setting };
}

function modifierFrom(key: string, node: YamlNode, scope: Scope): Modifier {
  const { named, written } = readEach(scope, {
    named: () => targetOf(key, node, scope),
    written: () => readNode(entry, node, scope),
  });
  const { add, multiply, share, slot, having, shifts_current: shiftsCurrent } = written;
  const placeOf = (name: string) => entriesOf(node).get(name)?.keyAt ?? node.keyAt;
  if (!add && !multiply && !share)
    throw new MissingNameError(node.keyAt, "add", "A modifier needs `add`, `multiply` or `share`.");
  if (slot !== undefined && written.scope !== "holder")
    throw new ContentError(placeOf("slot"), "`slot` only goes with `scope: holder`.");
  if (shiftsCurrent && named.target.maximum?.setting !== named.setting)
    throw new ContentError(
      placeOf("shifts_current"),
      "`shifts_current` only goes with a maximum, such as `health.max`.",
    );
  return {
    ...named,
    scope: written.scope,
    slot,
    having,
    shiftsCurrent,
    where: formatFileLine(node.keyAt),
    amountsOf({ self, base, state }) {
      const frame = createFrame(self, [], { settings: base, state });
      return { add: add?.(frame) ?? 0, share: share?.(frame) ?? 0, multiply: multiply?.(frame) ?? 1 };
    },
  };
}

export const modifiers: Shape<readonly Modifier[]> = {
  schema: { type: ["object", "null"], additionalProperties: entry.schema },
  child(key, { linker, at }) {
    const named = splitKey(key);
    const id = named && linker.names.find(components.name, named.component, at.pack);
    return { key: id ? `${id}.${named.setting}` : key, shape: entry };
  },
  // Entries are sorted by key, because their order in a file must not matter.
  from: (node, scope) =>
    readAll(scope, sortedByKey(entriesOf(node)), ([key, child]) => modifierFrom(key, child, scope)),
};

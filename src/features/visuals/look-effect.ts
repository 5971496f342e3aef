// The `effects` of a look: visuals that an agent shows while a condition holds, or when it gets an event.
import type { Agent } from "../../engine/runtime/agent.ts";
import { events } from "../../engine/runtime/content.ts";
import type { Dispatch } from "../../engine/runtime/event.ts";
import { Types } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import { createFrame, readWithoutEffects, type ThisObject } from "../../engine/script/frame.ts";
import { readEach } from "../../engine/script/scope.ts";
import { mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { definitionIn } from "../../engine/script/shapes/scalars.ts";
import { colorFormula, condition, viewOnly, withInputs } from "../../engine/script/shapes/scripts.ts";
import { readNode, type Shape, sharedWhenInherited } from "../../engine/script/shapes/shape.ts";
import { type ShapedField, shapedField } from "../../engine/script/shapes/values.ts";
import { entriesOf } from "../../engine/script/yaml-node.ts";
import { evaluateVisuals, hasVisuals, placeFormula, placeOf, type Visuals, visualMembers } from "./visuals.ts";

const trigger = definitionIn(events);

const keys = record({
  ...visualMembers,
  when: optional(condition, "It shows only while this holds. With `on`, it may read `event`."),
  on: optional(trigger, "It shows once each time that the agent gets this event, and not continuously."),
  from: optional(placeFormula, "An agent or a point from which the visuals come, in place of this agent."),
  color: optional(colorFormula, "Replaces the colour of the visuals."),
});

export type LookEffect = ReturnType<typeof keys.from>;

/** `on` is read first, because it decides whether the other keys may read `event`. */
const lookEffect: Shape<LookEffect> = {
  ...keys,
  from(node, scope) {
    const on = entriesOf(node).get("on");
    const { event } = readEach(scope, { event: () => on && readNode(trigger, on, scope) });
    const read = keys.from(node, { ...scope, event });
    if (hasVisuals(read)) return read;
    throw new ContentError(node.keyAt, "This shows nothing. Give it an `emitter`, `beam`, `trail`, `decal` or `tint`.");
  },
};

/** The setting `effects` of the component `look`. */
export const lookEffects: ShapedField<ReadonlyMap<string, LookEffect>> = {
  ...shapedField(
    withInputs({ viewer: Types.agent }, viewOnly(mapOf(sharedWhenInherited(lookEffect)))),
    "The particles, beams, trails, decals and tints that it shows, by any name.",
    new Map(),
  ),
  // A missing part is only a warning, because another mod may have removed it.
  checkWith(settings, node, { linker }) {
    const parts = settings.parts as ReadonlyMap<string, unknown>;
    for (const [name, { part, from }] of settings.effects as ReadonlyMap<string, LookEffect>) {
      if (part === undefined || from || parts.has(part)) continue;
      const written = entriesOf(entriesOf(node).get(name) ?? node).get("part") ?? node;
      linker.warn(
        written.at,
        `This look has no part \`${part}\`, so the effect comes from the agent itself.${didYouMean(part, [...parts.keys()])}`,
      );
    }
  },
};

/** What one of a look's effects shows now, if anything. One that has `on` needs the event's `dispatch`. */
export function evaluateLookEffect(
  effect: LookEffect,
  agent: Agent,
  look: ThisObject,
  viewer: Agent | null,
  dispatch?: Dispatch,
): Visuals | undefined {
  if (effect.on?.id !== dispatch?.type.id) return undefined;
  const read = () => {
    const frame = createFrame(agent, [viewer], look, dispatch);
    if (effect.when && !effect.when(frame)) return undefined;
    const origin = effect.from ? effect.from.place(frame) : (placeOf(agent) ?? undefined);
    return origin === null ? undefined : evaluateVisuals(effect, frame, origin, effect.color?.(frame));
  };
  return readWithoutEffects(agent.world, read, undefined);
}

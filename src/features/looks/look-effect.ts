// The `effects` of a look: visuals that an agent shows while a condition holds, or when it gets an event.
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Dispatch } from "../../engine/runtime/event.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import { createFrame, readWithoutEffects, type ThisObject } from "../../engine/script/frame.ts";
import { readAll } from "../../engine/script/scope.ts";
import { mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { colorFormula, condition } from "../../engine/script/shapes/scripts.ts";
import { readNode, type Shape, sharedWhenInherited } from "../../engine/script/shapes/shape.ts";
import { type ShapedField, shapedField } from "../../engine/script/shapes/values.ts";
import { entriesOf } from "../../engine/script/yaml-node.ts";
import { evaluateVisuals, hasVisuals, placeFormula, placeOf, type Visuals, visualMembers } from "../visuals/visuals.ts";
import { checkTriggerKeys, triggerMembers } from "./event-triggers.ts";
import { forViewer } from "./parts.ts";

const keys = record({
  ...visualMembers,
  when: optional(condition, "It shows only while this holds. With `on`, it may read `event`."),
  ...triggerMembers,
  from: optional(placeFormula, "An agent or a point from which the visuals come, in place of this agent."),
  color: optional(colorFormula, "Replaces the colour of the visuals."),
});

/** One of a look's effects, compiled for one event or for none. */
export type LookEffect = ReturnType<typeof keys.from>;

/** An effect for each event in `on`, by the event's full name. A continuous effect has the one key `undefined`. */
export type EffectsByEvent = ReadonlyMap<string | undefined, LookEffect>;

/** `on` is read first, because it decides whether the other keys may read `event`, and which fields that has. */
const lookEffect: Shape<EffectsByEvent> = {
  ...keys,
  from(node, scope) {
    const written = entriesOf(node).get("on");
    const on = written ? readNode(triggerMembers.on.shape, written, scope) : [];
    checkTriggerKeys(on, node);
    const variants = readAll(scope, on.length > 0 ? on : [undefined], (event) => {
      const read = keys.from(node, { ...scope, event });
      if (hasVisuals(read)) return [event?.id, read] as const;
      throw new ContentError(
        node.keyAt,
        "This shows nothing. Give it an `emitter`, `beam`, `trail`, `decal` or `tint`.",
      );
    });
    return new Map(variants);
  },
};

/** The setting `effects` of the component `look`. */
export const lookEffects: ShapedField<ReadonlyMap<string, EffectsByEvent>> = {
  ...shapedField(
    forViewer(mapOf(sharedWhenInherited(lookEffect))),
    "The particles, beams, trails, decals and tints that it shows, by any name.",
    new Map(),
  ),
  // A missing part is only a warning, because another mod may have removed it.
  checkWith(settings, node, { linker }) {
    const parts = settings.parts as ReadonlyMap<string, unknown>;
    for (const [name, variants] of settings.effects as ReadonlyMap<string, EffectsByEvent>) {
      const [{ part, from } = {}] = variants.values();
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
  const read = () => {
    const frame = createFrame(agent, [viewer], look, dispatch);
    if (effect.when && !effect.when(frame)) return undefined;
    const origin = effect.from ? effect.from.place(frame) : (placeOf(agent) ?? undefined);
    return origin === null ? undefined : evaluateVisuals(effect, frame, origin, effect.color?.(frame));
  };
  return readWithoutEffects(agent.world, read, undefined);
}

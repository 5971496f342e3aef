// The components that say how agents look. The simulation only stores them, and the view evaluates them.
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { type Phrase, Types } from "../../engine/runtime/value.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { listOf, mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, color, number } from "../../engine/script/shapes/scalars.ts";
import { amount, condition, phraseFormula, viewOnly, withInputs } from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape, sharedWhenInherited } from "../../engine/script/shapes/shape.ts";
import { shapedField } from "../../engine/script/shapes/values.ts";

/** Metres forward, to the right and up. */
export type LookVector = readonly [number, number, number];

function triple(range: { min?: number }) {
  return refine(listOf(number(range), { least: 3, most: 3 }), (numbers) => numbers as LookVector);
}

const part = record({
  size: required(triple({ min: 0 }), "Metres: [forward, right, up]."),
  at: optional(triple({}), "Where the middle of its underside is: [forward, right, up].", [0, 0, 0]),
  tilt: optional(number({ min: -180, max: 180 }), "Degrees that its front is tipped down, about its middle.", 0),
  turn: optional(number({ min: -360, max: 360 }), "Degrees that it is then swung clockwise, about the agent.", 0),
  color: optional(color, "Its colour.", 0xcccccc),
  glow: optional(boolean, "It shines by itself.", false),
  seat_color: optional(boolean, "On a player's agent, it takes that player's colour.", false),
  spin: optional(number({ min: -3600, max: 3600 }), "Degrees a second that it turns about its middle, clockwise.", 0),
  bob: optional(number({ min: 0, max: 4 }), "Metres that it floats up, and down again.", 0),
  pulse: optional(number({ min: 0, max: 3 }), "Times a second that it dims and brightens.", 0),
  fade: optional(number({ min: 0, max: 1 }), "How far it can be seen through: 0 is solid, and 1 is invisible.", 0),
  when: optional(condition, "It shows only while this holds. `viewer` is the character of the player who is looking."),
});

const sign = record({
  when: optional(condition, "It shows only while this holds. `viewer` is the character of the player who is looking."),
  text: optional(phraseFormula, "A few characters."),
  bar: optional(amount, "How full its bar is, from 0 to 1."),
  color: optional(color, "Its colour.", 0xffffff),
});

/** Lets a shape's expressions read `viewer`, which is the character of the player who is looking. */
function forViewer<T>(shape: Shape<T>): Shape<T> {
  return withInputs({ viewer: Types.agent }, viewOnly(shape));
}

export type LookPart = ReturnType<typeof part.from>;

export const look = defineComponent("look", {
  about: "The boxes that the agent is drawn as. An item's icon is drawn from them too.",
  settings: {
    parts: shapedField(forViewer(mapOf(sharedWhenInherited(part))), "Its boxes, by any name.", new Map()),
    signs: shapedField(
      forViewer(mapOf(sharedWhenInherited(sign))),
      "Text and bars that float above it, by any name.",
      new Map(),
    ),
    fixed: field.boolean("It is part of the level's plan, so the blueprint shows it where nobody can see."),
    worn: field.boolean("While a body carries it, its boxes are drawn on that body."),
    load: shapedField<number | undefined>(
      number({ min: -16, max: 16 }),
      "What it carries is drawn too, this many metres higher than itself. Left out, only what is worn or in hand is.",
      undefined,
    ),
  },
});

/** The boxes that an agent is drawn with now. */
export function shownParts(agent: Agent, viewer: Agent | null = null): LookPart[] {
  const own = agent.get(look);
  const frame = createFrame(agent, [viewer], own);
  const parts = [...(own?.settings.parts.values() ?? [])];
  return parts.filter(({ when }) => !when || readWithoutEffects(agent.world, () => when(frame), false));
}

export interface ShownSign {
  readonly name: string;
  readonly text: Phrase | undefined;
  readonly bar: number | undefined;
  readonly color: number;
}

/** The signs that float above an agent now. A sign whose expression raises an error is left out. */
export function shownSigns(agent: Agent, viewer: Agent | null = null): ShownSign[] {
  const own = agent.get(look);
  if (!own || own.settings.signs.size === 0) return [];
  const frame = createFrame(agent, [viewer], own);
  return [...own.settings.signs].flatMap(([name, { when, text, bar, color }]) => {
    const read = () => (!when || when(frame) ? [{ name, text: text?.(frame), bar: bar?.(frame), color }] : []);
    return readWithoutEffects(agent.world, read, []);
  });
}

export const likeness = defineComponent("likeness", {
  about: "Adds the boxes of another definition's look to its own, but for those that have a `when`.",
  requires: [look],
  settings: { fade: field.number("How far they can be seen through.", { min: 0, max: 1 }) },
  state: { of: field.ref("agents", "Whose.") },
});

export const lying = defineComponent("lying", { about: "Its body is drawn on its back." });

export const inPlainView = defineComponent("in_plain_view", {
  about: "On `world`: players are shown all of the level and all who are in it, whatever their agents can see.",
});

const MARKER_SHAPES = ["spot", "eye", "person", "danger"] as const;

export const marker = defineComponent("marker", {
  about: "The crew is shown where it is, through walls and on the map.",
  settings: {
    shape: field.oneOf(MARKER_SHAPES, "Its picture.", { default: "spot" }),
    color: shapedField(color, "Its colour.", 0xffffff),
    leads: field.boolean("While it is off the screen, an arrow at the edge points to it."),
  },
  state: {
    text: field.phrase("Words beside it."),
    hidden: field.boolean("While this is true, nobody is shown it."),
    only_for: field.list(field.agent("Whose players are shown it. While it is empty, all are.")),
  },
});

// The components that say how agents look. The simulation only stores them, and the view evaluates them.
import type { Agent } from "../../engine/runtime/agent.ts";
import { type ComponentType, defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Phrase } from "../../engine/runtime/value.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, color, number } from "../../engine/script/shapes/scalars.ts";
import { amount, condition, phraseFormula } from "../../engine/script/shapes/scripts.ts";
import { displayOnly, type Shape, sharedWhenInherited } from "../../engine/script/shapes/shape.ts";
import { type ShapedField, shapedField } from "../../engine/script/shapes/values.ts";
import { lookEffects } from "./look-effect.ts";
import { forViewer, type LookParts, lookParts } from "./parts.ts";
import { type PlayedClips, playedClips, warnOfUnmatchedParts } from "./played-clips.ts";
import { warnOfUnknownWearerParts } from "./wearer-parts.ts";

const sign = record({
  when: optional(condition, "It shows only while this holds. `viewer` is the character of the player who is looking."),
  text: optional(phraseFormula, "A few characters."),
  bar: optional(amount, "How full its bar is, from 0 to 1."),
  color: optional(color, "Its colour.", 0xffffff),
});

const motionSwitches = record({
  bob: optional(boolean, "A body bobs and sways as it goes, and breathes.", true),
  lean: optional(boolean, "A body leans the way that it goes, and back from a shot.", true),
  crouch: optional(boolean, "A body crouches while it sneaks.", true),
  topple: optional(boolean, "A body falls on its back when it is dead or `lying`.", true),
  hover: optional(boolean, "A loose item hovers and turns.", true),
});

/** Which of the movements that need no clip a look makes. */
export type BuiltInMotion = ReturnType<typeof motionSwitches.from>;

function allMotion(isOn: boolean): BuiltInMotion {
  return { bob: isOn, lean: isOn, crouch: isOn, topple: isOn, hover: isOn };
}

const builtInMotion: Shape<BuiltInMotion> = {
  ...motionSwitches,
  schema: { if: { type: "boolean" }, else: motionSwitches.schema },
  from: (node, scope) =>
    node.kind === "scalar" && typeof node.value === "boolean"
      ? allMotion(node.value)
      : motionSwitches.from(node, scope),
};

export const look = defineComponent("look", {
  about: "The parts that the agent is drawn as, and how they move. An item's icon is drawn from them too.",
  settings: {
    parts: {
      ...shapedField(displayOnly(lookParts), "Its boxes, models and joints, by any name.", new Map()),
      checkWith: (settings, node, scope) => warnOfUnknownWearerParts(settings.parts as LookParts, node, scope),
    } satisfies ShapedField<LookParts>,
    clips: {
      ...shapedField(
        displayOnly(playedClips),
        "The clips that it plays, and when. A key is a clip's name, unless `clip` is given.",
        new Map(),
      ),
      checkWith: (settings, node, scope) =>
        warnOfUnmatchedParts(settings.clips as PlayedClips, settings.parts as LookParts, node, scope),
    } satisfies ShapedField<PlayedClips>,
    motion: shapedField(
      displayOnly(builtInMotion),
      "Turns off built-in movements, so that clips can take their place. `false` turns off all of them.",
      allMotion(true),
    ),
    signs: shapedField(
      displayOnly(forViewer(mapOf(sharedWhenInherited(sign)))),
      "Text and bars that float above it, by any name.",
      new Map(),
    ),
    effects: { ...lookEffects, shape: displayOnly(lookEffects.shape) },
    fixed: field.boolean("It is part of the level's plan, so the blueprint shows it where nobody can see."),
    worn: field.boolean("While a body carries it, its parts are drawn on that body."),
    load: shapedField<number | undefined>(
      displayOnly(number({ min: -16, max: 16 })),
      "What it carries is drawn too, this many metres higher than itself. Left out, only what is worn or in hand is.",
      undefined,
    ),
  },
});

export type LookSettings = typeof look extends ComponentType<infer Settings, infer _State> ? Readonly<Settings> : never;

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
    color: shapedField(displayOnly(color), "Its colour.", 0xffffff),
    leads: field.boolean("While it is off the screen, an arrow at the edge points to it."),
  },
  state: {
    text: field.phrase("Words beside it."),
    hidden: field.boolean("While this is true, nobody is shown it."),
    only_for: field.list(field.agent("Whose players are shown it. While it is empty, all are.")),
  },
});

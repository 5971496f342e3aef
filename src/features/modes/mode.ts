import { addHold, removeHold } from "../../engine/runtime/attach.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { markAdded } from "../../engine/runtime/content-change.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { NO_PHRASE, Types } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, evaluateOr } from "../../engine/script/frame.ts";
import { scriptedComponents } from "../../engine/script/sections/component-map.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, duration, nameIn, number, phrase } from "../../engine/script/shapes/scalars.ts";
import { phraseFormula, readOnly } from "../../engine/script/shapes/scripts.ts";
import { levelOf } from "../levels/site.ts";
import { DEFAULT_SEATS, MAX_SEATS } from "./seats.ts";

const shape = record({
  name: required(phrase, "What its button on the title screen says."),
  about: optional(phrase, "A line for players.", NO_PHRASE),
  order: optional(number(), "Lower comes first. The first mode is the one that `Play` starts.", 10),
  level: required(nameIn("levels"), "Where it starts."),
  player: required(nameIn("agents"), "What each seat commands."),
  seats: optional(
    number({ min: 1, max: MAX_SEATS, whole: true }),
    `How many may play it at once, people and bots together: from 1 to ${MAX_SEATS}.`,
    DEFAULT_SEATS,
  ),
  saved: optional(boolean, "Whether a game of it is saved as it is played, to be continued later.", false),
  bots: optional(boolean, "Whether bots may fill its empty seats. `sim` has them in any case.", true),
  bot_style: optional(
    nameIn("bots"),
    "How the bots in its empty seats play, such as `fight`. Left out, they `follow`.",
  ),
  rated: optional(
    boolean,
    "It is for two rivals, and a server rates them by the `winner` and `loser` of each `finish`.",
    false,
  ),
  summary: optional(
    readOnly(phraseFormula),
    "What a list of saves says of one, in numbers and text. `self` is `world`.",
  ),
  typical_job: optional(
    nameIn("contracts"),
    "What `sim`, `map` and the title screen go straight to, unless told otherwise.",
  ),
  lasts: optional(duration, "How long `sim` lets bots play it before it gives up.", 20 * 60),
  rules: optional(scriptedComponents, "Components for the `world` of each of its levels.", new Map()),
});

export type Mode = ReturnType<typeof shape.from>;

export const modes: Section<Mode> = {
  name: "modes",
  about: "Ways to play.",
  shape,
  readable: { name: Types.phrase, level: { kind: "ref", section: "levels" }, seats: Types.number },
};

export const playing = defineComponent("playing", {
  about: "On `campaign`: which mode this is, and how the last job ended. `finish` writes it.",
  state: {
    mode: field.ref("modes", "The mode.", { readOnly: true }),
    finished: field.number("How many jobs have ended.", { readOnly: true }),
    outcome: field.text("How the last one did.", { readOnly: true }),
    loot: field.number("What it brought in.", { readOnly: true }),
    winner: field.number("The seat that won it, or 0.", { readOnly: true }),
    loser: field.number("The seat that lost it, or 0.", { readOnly: true }),
  },
});

/** The mode that is being played. It is undefined in a test that names no mode. */
export function modeOf(game: Game): Mode | undefined {
  const id = game.campaign.get(playing)?.state.mode;
  return id ? game.content.get(modes, id) : undefined;
}

/** The full names of the modes, in the order that the title screen lists them. */
export function modesInOrder(content: Game["content"]): string[] {
  return [...content.all(modes)].sort(([, a], [, b]) => a.order - b.order).map(([id]) => id);
}

export const HELD_BY_RULES = "rules";

/**
 * Attaches the `rules` of a world's level and of the mode to its root. With `only`, which is for a world that is already running,
 * existing components keep their state and take only the settings, and new ones are marked as added.
 */
export function applyRules(world: World, only?: "settings"): void {
  const { game, root } = world;
  const rules = new Map([...(levelOf(world)?.rules ?? []), ...(modeOf(game)?.rules ?? [])]);
  for (const { type } of root.components) if (!rules.has(type)) removeHold(root, type, HELD_BY_RULES);
  for (const [type, given] of rules) {
    const { settings = {}, state = {} } = evaluateOr(given, createFrame(root), {});
    const isNew = !root.has(type);
    const component = addHold(root, type, HELD_BY_RULES, only && !isNew ? { settings } : { settings, state });
    if (only && isNew) markAdded(component);
  }
}

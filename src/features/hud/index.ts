import type { Agent } from "../../engine/runtime/agent.ts";
import type { Phrase, Value } from "../../engine/runtime/value.ts";
import { ContentError, didYouMean } from "../../engine/script/content-error.ts";
import type { Feature, Section } from "../../engine/script/feature.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { repeated, repeatedOver } from "../../engine/script/shapes/repeated.ts";
import { boolean, number, oneOf, text } from "../../engine/script/shapes/scalars.ts";
import { amount, colorFormula, condition, phraseFormula, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { dialogue, showDialogue } from "./dialogue.ts";

export const HUD_SLOTS = ["top_left", "top", "top_right", "center", "bottom_left", "bottom", "bottom_right"] as const;

const MAX_REPEATS = 24;
const BUTTONS: readonly string[] = ["interact", "use", "throw", "drop", "sneak", "sprint"];

const control = refine(text, (name, { at }, { linker }) => {
  if (BUTTONS.includes(name)) return name;
  const inputs = linker.names.visible("inputs", at.pack);
  if (!name.includes(":") && !inputs.includes(name))
    throw new ContentError(at, `There is no button or input \`${name}\`.${didYouMean(name, [...BUTTONS, ...inputs])}`);
  return linker.names.resolve("inputs", name, at);
});

const shape = viewOnly(
  repeated(
    record({
      slot: required(oneOf(HUD_SLOTS), "Where on the screen it goes."),
      in: repeatedOver,
      order: optional(number(), "Lower comes first in its slot.", 0),
      when: optional(condition, "It shows only while this holds."),
      text: optional(phraseFormula, "What it says."),
      small: optional(boolean, "Its text is small.", false),
      key: optional(
        control,
        "The key that is shown before its text: `interact`, `use`, `throw`, `drop`, `sneak`, `sprint` or an input's.",
      ),
      bar: optional(amount, "How full its bar is, from 0 to 1."),
      color: optional(colorFormula, "Its colour. It may have `${...}`.", () => 0xdfe8ff),
    }),
  ),
);

export const hud: Section<ReturnType<typeof shape.from>> = {
  name: "hud",
  about: "Lines and bars on a player's screen. `self` is the agent that the player is in.",
  shape,
};

export interface HudLine {
  readonly id: string;
  readonly slot: (typeof HUD_SLOTS)[number];
  readonly text: Phrase | undefined;
  readonly small: boolean;
  /** The name of a button, or the full name of an input. */
  readonly key: string | undefined;
  readonly bar: number | undefined;
  readonly color: number;
}

function linesOf(name: string, entry: ReturnType<typeof shape.from>, player: Agent): HudLine[] {
  const { list, slot, when, text: words, small, key, bar, color: ink } = entry;
  const items: readonly Value[] = list?.(createFrame(player)).slice(0, MAX_REPEATS) ?? [null];
  const lines: HudLine[] = [];
  for (let index = 0; index < items.length; index++) {
    const frame = createFrame(player, [items[index] ?? null]);
    if (when && !when(frame)) continue;
    lines.push({
      id: `${name}/${index}`,
      slot,
      text: words?.(frame),
      small,
      key,
      bar: bar?.(frame),
      color: ink(frame),
    });
  }
  return lines;
}

/** What the player of an agent is shown now, in order. Tests ask after every tick, and most entries show nothing. */
export function hudOf(player: Agent): HudLine[] {
  const { world } = player;
  const shown: { order: number; lines: HudLine[] }[] = [];
  for (const [name, entry] of world.game.content.all(hud)) {
    const lines = readWithoutEffects(world, () => linesOf(name, entry, player), []);
    if (lines.length > 0) shown.push({ order: entry.order, lines });
  }
  return shown.sort((a, b) => a.order - b.order).flatMap(({ lines }) => lines);
}

export const hudFeature: Feature = {
  sections: [hud],
  components: [dialogue],
  actions: [showDialogue],
  evaluateDisplay: (_, players) => players.forEach(hudOf),
};

import type { Agent } from "../../runtime/agent.ts";
import type { Phrase } from "../../runtime/value.ts";
import type { Feature, Section } from "../../script/feature.ts";
import { frameOf, peek } from "../../script/frame.ts";
import { optional, record, required } from "../../script/shapes/record.ts";
import { color, number, oneOf } from "../../script/shapes/scalars.ts";
import { amount, condition, readOnly, wording } from "../../script/shapes/scripts.ts";

const HUD_SLOTS = ["top_left", "top", "top_right", "center", "bottom_left", "bottom", "bottom_right"] as const;

const shape = readOnly(
  record({
    slot: required(oneOf(HUD_SLOTS), "Where on the screen it goes."),
    order: optional(number(), "Lower comes first in its slot.", 0),
    when: optional(condition, "It shows only while this holds."),
    text: optional(wording, "What it says."),
    bar: optional(amount, "How full its bar is, from 0 to 1."),
    color: optional(color, "Its colour.", 0xdfe8ff),
  }),
);

export const hud: Section<ReturnType<typeof shape.from>> = {
  name: "hud",
  about: "Lines and bars on a player's screen. `self` is the player's agent.",
  shape,
};

export interface HudLine {
  readonly id: string;
  readonly slot: (typeof HUD_SLOTS)[number];
  readonly text: Phrase | undefined;
  readonly bar: number | undefined;
  readonly color: number;
}

/** What the player of an agent is shown now, in order. */
export function hudOf(player: Agent): HudLine[] {
  const { world } = player;
  const entries = [...world.game.content.all(hud)].sort(([, a], [, b]) => a.order - b.order);
  return entries.flatMap(([id, { slot, when, text, bar, color: ink }]) => {
    const frame = frameOf(player);
    const lines = () =>
      !when || when(frame) ? [{ id, slot, text: text?.(frame), bar: bar?.(frame), color: ink }] : [];
    return peek(world, lines, []);
  });
}

export const hudFeature: Feature = { sections: [hud] };

import { clamp } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { color, number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { amount, condition, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { durationUpTo } from "./values.ts";
import { type DefinitionOf, visualSection } from "./visual-section.ts";

export const tints = visualSection(
  "tints",
  "Colours over one player's view of the world, shown by `effect`, by a `look` or by their own `when`. `self` is the player's character.",
  viewOnly(
    record({
      color: optional(color, "Its colour.", 0xffffff),
      shape: optional(
        oneOf(["vignette", "wash"]),
        "A `vignette` covers the edges, and a `wash` everything.",
        "vignette",
      ),
      strength: optional(amount, "How strong it is, from 0 to 1. Left out, it is 0.5.", () => 0.5),
      when: optional(condition, "It shows by itself while this holds. Left out, only `effect` or a `look` shows it."),
      fade: optional(durationUpTo(60), "How long it takes to come and to go when a condition shows it.", 0.4),
      duration: optional(durationUpTo(600), "How long it takes to die away when it is shown once.", 0.6),
      pulse: optional(number({ min: 0, max: 3 }), "Times a second that it weakens and strengthens.", 0),
    }),
  ),
);

export type Tint = DefinitionOf<typeof tints>;

export function strengthOf({ strength }: Tint, character: Agent): number {
  return clamp(
    readWithoutEffects(character.world, () => strength(createFrame(character)), 0),
    0,
    1,
  );
}

/** The tints whose own `when` holds for a player's character. */
export function tintsFor(character: Agent): Tint[] {
  const { world } = character;
  const holds = ({ when }: Tint) => when && readWithoutEffects(world, () => when(createFrame(character)), false);
  return [...world.game.content.all(tints).values()].filter(holds);
}

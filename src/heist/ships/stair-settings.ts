// Reads the keys with which a level joins one floor to another.

import { agents } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { definitionIn, number } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { sizeOfStairs, stairs } from "../../engine/space/stairs.ts";
import type { Stairway } from "../../features/levels/generation/stairwell.ts";
import { levels } from "../../features/levels/level.ts";
import { openTile, solidTile } from "../../features/levels/walkability-shapes.ts";
import type { LowerDeck, ShipDesign } from "./design.ts";

const flight = refine(definitionIn(agents), ({ id, components }, { at }) => {
  const settings = components.get(stairs)?.settings as { length: number; width: number } | undefined;
  if (!settings) throw new ContentError(at, `\`${id}\` joins no floors without the component \`stairs\`.`);
  return { agent: id, ...sizeOfStairs(settings) };
});

export const stairway: Shape<Stairway> = refine(
  record({
    agent: required(flight, "It has the component `stairs`."),
    rail: required(solidTile, "The solid tile beside it."),
    well: required(openTile, "The tile of the opening above it, which is not solid and has no colour."),
  }),
  ({ agent, ...tiles }) => ({ ...agent, ...tiles }),
);

const deck = refine(definitionIn(levels), ({ generator, settings }, { at }): ShipDesign => {
  const level = settings as unknown as ShipDesign;
  if (generator.name !== "ship" || level.below)
    throw new ContentError(at, "What lies below must be of the generator `ship`, and have nothing `below` it.");
  // The lower deck has no exit, because the crew enters and leaves by the floor above.
  return { ...level, agents: { ...level.agents, exit: undefined } };
});

export const below: Shape<LowerDeck> = record({
  level: required(deck, "A level of the generator `ship`."),
  stairs: required(stairway, "What leads down. It is cut where both have free floor."),
  flights: optional(number({ min: 1, max: 8, whole: true }), "How many, if there is room.", 1),
});

// Reads the description of a flight of stairs, with which a level joins one floor to another.

import { agents } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { record, required } from "../../engine/script/shapes/record.ts";
import { definitionIn } from "../../engine/script/shapes/scalars.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { sizeOfStairs, stairs } from "../../engine/space/stairs.ts";
import { openTile, solidTile } from "./walkability-shapes.ts";

const flight = refine(definitionIn(agents), ({ id, components }, { at }) => {
  const settings = components.get(stairs)?.settings as { length: number; width: number } | undefined;
  if (!settings) throw new ContentError(at, `\`${id}\` joins no floors without the component \`stairs\`.`);
  return { agent: id, ...sizeOfStairs(settings) };
});

export const stairway = refine(
  record({
    agent: required(flight, "It has the component `stairs`."),
    rail: required(solidTile, "The solid tile beside it."),
    well: required(openTile, "The tile of the opening above it, which is not solid and has no colour."),
  }),
  ({ agent, ...tiles }) => ({ ...agent, ...tiles }),
);

export type Stairway = ReturnType<typeof stairway.from>;

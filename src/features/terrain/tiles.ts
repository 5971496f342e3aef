import { Types } from "../../engine/runtime/value.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { listOf, mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, color, number } from "../../engine/script/shapes/scalars.ts";
import { displayOnly, refine } from "../../engine/script/shapes/shape.ts";
import { tileKinds } from "../../engine/space/cells.ts";
import { flagsFrom } from "../../engine/space/obstacle.ts";
import { type BoxTexture, boxTexture } from "../looks/texture.ts";

const metres = (least: number) => listOf(number({ min: least, max: 8 }), { least: 3, most: 3 });

export const WHITE = 0xffffff;
/** What is textured and has no colour of its own is shown in this colour on the map. */
const TEXTURED_MAP_COLOR = 0x70788c;

/** A texture needs no colour, because white leaves it as it is. */
function colorsOf({
  color,
  texture,
}: {
  readonly color?: number | undefined;
  readonly texture?: BoxTexture | undefined;
}) {
  const isPlainImage = texture !== undefined && (color ?? WHITE) === WHITE;
  return isPlainImage ? { color: WHITE, mapColor: TEXTURED_MAP_COLOR } : { color, mapColor: color };
}

const partKeys = record({
  size: required(metres(0), "Metres forward, to the right and up."),
  at: optional(metres(-8), "From the middle of the cell's top to the middle of its underside.", [0, 0, 0]),
  color: optional(color, "Its colour, which multiplies its texture. It needs this or a `texture`."),
  texture: optional(boxTexture, "The image on its faces, or a map that gives each face its own."),
  sway: optional(number({ min: 0, max: 1 }), "Metres that the wind moves its top.", 0),
});

const part = refine(partKeys, (read, { keyAt }) => {
  const { color, mapColor } = colorsOf(read);
  if (color === undefined) throw new ContentError(keyAt, "A part of a tile needs a `color` or a `texture`.");
  return { ...read, color, mapColor };
});

const MAX_PARTS = 8;

const parts = refine(mapOf(part), (read, { keyAt }) => {
  if (read.size > MAX_PARTS) throw new ContentError(keyAt, `A tile has ${MAX_PARTS} parts at most.`);
  return read;
});

const shape = refine(
  record({
    solid: optional(boolean, "Stops bodies.", false),
    opaque: optional(boolean, "Stops sight and shots.", false),
    sealed: optional(boolean, "Stops sound and shots.", false),
    height: optional(number({ min: 0, max: 16 }), "Metres that it stands above the floor.", 0),
    color: optional(displayOnly(color), "Its colour, which multiplies its texture. With neither, it is empty space."),
    texture: optional(
      displayOnly(boxTexture),
      "The image on its top and sides, or a map that gives each face its own.",
    ),
    map_color: optional(
      displayOnly(color),
      "Its colour on the map. Left out, it is `color`, or grey for a texture on white.",
    ),
    bank: optional(displayOnly(color), "On a board: the colour of its slopes."),
    cost: optional(number({ min: 0.1, max: 100 }), "What it costs a `piece` to step onto it.", 1),
    glow: optional(displayOnly(boolean), "It shines by itself.", false),
    hazy: optional(boolean, "Stops sight and nothing else, as a thicket does.", false),
    parts: optional(
      displayOnly(parts),
      "Boxes that stand on each such cell, as a tree does. They cost no agent.",
      new Map(),
    ),
    scatter: optional(
      displayOnly(number({ min: 0, max: 1 })),
      "How much those vary from cell to cell, in place, turn, size and shade.",
      0,
    ),
    lines_up: optional(displayOnly(boolean), "They turn to point along a row of this tile, as a fence does.", false),
  }),
  (read, _, { id }) => {
    const { color, mapColor } = colorsOf(read);
    return {
      ...read,
      color,
      mapColor: color === undefined ? color : (read.map_color ?? mapColor),
      id,
      flags: flagsFrom(read),
    };
  },
);

export type TileDefinition = ReturnType<typeof shape.from>;

export const tiles: Section<TileDefinition> = {
  name: tileKinds.name,
  about: "The kinds of cell, each one metre square.",
  readable: { solid: Types.boolean, opaque: Types.boolean, sealed: Types.boolean, cost: Types.number },
  shape,
};

import { Types } from "../../runtime/value.ts";
import type { Section } from "../../script/feature.ts";
import { optional, record } from "../../script/shapes/record.ts";
import { boolean, color, number } from "../../script/shapes/scalars.ts";
import { refine } from "../../script/shapes/shape.ts";
import { type Tile, tileKinds } from "../../space/cells.ts";
import { flagsFrom } from "../../space/obstacle.ts";

export interface TileLook extends Tile {
  /** Absent for empty space, where nothing is drawn. */
  readonly color: number | undefined;
  readonly glow: boolean;
  readonly solid: boolean;
  readonly opaque: boolean;
  readonly sealed: boolean;
}

export const tiles: Section<TileLook> = {
  name: tileKinds.name,
  about: "The kinds of cell, each one metre square.",
  readable: { solid: Types.boolean, opaque: Types.boolean, sealed: Types.boolean },
  shape: refine(
    record({
      solid: optional(boolean, "Stops bodies.", false),
      opaque: optional(boolean, "Stops sight and shots.", false),
      sealed: optional(boolean, "Stops sound and shots.", false),
      height: optional(number({ min: 0, max: 16 }), "Metres that it stands above the floor.", 0),
      color: optional(color, "Its colour. Without one it is empty space."),
      glow: optional(boolean, "It shines by itself.", false),
    }),
    (read, _, { id }) => ({ ...read, id, flags: flagsFrom(read) }),
  ),
};

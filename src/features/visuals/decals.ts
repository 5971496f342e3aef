import { optional, record } from "../../engine/script/shapes/record.ts";
import { nameIn, number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { appearanceMembers, durationUpTo, rangeOf } from "./values.ts";
import { type DefinitionOf, visualSection } from "./visual-section.ts";

export const DECAL_SHAPES = ["disc", "ring", "square", "spot", "blot"] as const;

const metres = number({ min: 0, max: 100 });

export const decals = visualSection(
  "decals",
  "Flat marks on the floor, which `effect` or a `look` shows.",
  record({
    shape: optional(oneOf(DECAL_SHAPES), "Its outline. A `spot` has a soft edge, and a `blot` a ragged one.", "disc"),
    image: optional(
      nameIn("images"),
      "A picture, in place of the shape. Its right edge is towards the effect's direction.",
    ),
    size: optional(rangeOf(metres), "Metres across. Left out, it is 1.", [1, 1]),
    length: optional(metres, "Metres along the effect's direction, if that is not the same as `size`."),
    width: optional(number({ min: 0, max: 50 }), "The thickness of a ring's line, in metres.", 0.08),
    arc: optional(
      number({ min: 0, max: 360 }),
      "Only a sector of this many degrees is drawn, about the direction.",
      360,
    ),
    turn: optional(rangeOf(number({ min: -360, max: 360 })), "Degrees clockwise from the effect's direction.", [0, 0]),
    spin: optional(number({ min: -3600, max: 3600 }), "Degrees a second that it turns, clockwise.", 0),
    duration: optional(durationUpTo(3600), "How long it lasts when it is shown once.", 20),
    fade_out: optional(durationUpTo(3600), "How long it takes to vanish at the end, within its `duration`.", 1),
    ...appearanceMembers({}),
  }),
);

export type Decal = DefinitionOf<typeof decals>;

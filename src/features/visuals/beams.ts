import { optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, number } from "../../engine/script/shapes/scalars.ts";
import { appearanceMembers, durationUpTo, heightMember } from "./values.ts";
import { type DefinitionOf, visualSection } from "./visual-section.ts";

export const beams = visualSection(
  "beams",
  "Lines from one place to another, or forward as far as a wall, which `effect` or a `look` shows.",
  record({
    width: optional(number({ min: 0, max: 4 }), "Its thickness in metres.", 0.05),
    length: optional(number({ min: 0, max: 100 }), "The most metres that it reaches. Left out, it is 100.", 100),
    through_walls: optional(boolean, "Walls and shut doors do not stop it.", false),
    duration: optional(durationUpTo(600), "How long it lasts when it is shown once.", 0.2),
    jitter: optional(number({ min: 0, max: 4 }), "Metres by which it zigzags, as lightning does.", 0),
    dash: optional(number({ min: 0.05, max: 100 }), "The length of each dash in metres. Left out, it is unbroken."),
    gap: optional(number({ min: 0, max: 100 }), "The metres between dashes. Left out, it is the same as `dash`."),
    speed: optional(number({ min: -300, max: 300 }), "Metres a second that the dashes move along it.", 0),
    height: heightMember,
    ...appearanceMembers({ glow: 0.8 }),
  }),
);

export type BeamDefinition = DefinitionOf<typeof beams>;

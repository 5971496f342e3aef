import { optional, record } from "../../engine/script/shapes/record.ts";
import { number } from "../../engine/script/shapes/scalars.ts";
import { appearanceMembers, durationUpTo, heightMember } from "./values.ts";
import { type DefinitionOf, visualSection } from "./visual-section.ts";

export const trails = visualSection(
  "trails",
  "Lines that a moving agent leaves behind it, which `effect` or a `look` shows.",
  record({
    width: optional(number({ min: 0, max: 4 }), "Its thickness in metres.", 0.1),
    lifetime: optional(durationUpTo(30), "How long each piece of it lasts.", 0.4),
    duration: optional(durationUpTo(600), "How long the agent goes on leaving it when it is shown once.", 2),
    height: heightMember,
    ...appearanceMembers({ scale: [1, 0] }),
  }),
);

export type Trail = DefinitionOf<typeof trails>;

import { listOf, optional, record } from "../../engine/script/shapes/record.ts";
import { number } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { appearanceMembers, durationUpTo, heightMember, rangeOf, share } from "./values.ts";
import { type DefinitionOf, visualSection } from "./visual-section.ts";

const DEFAULT_COUNT = 12;

const metres = number({ min: 0, max: 60 });
const box = listOf(metres, { least: 3, most: 3 });

/** A radius, or the sizes of a box. */
const area: Shape<number | readonly number[]> = {
  schema: { if: { type: "array" }, then: box.schema, else: metres.schema },
  from: (node, scope) => (node.kind === "list" ? box : metres).from(node, scope),
};

const emitter = record({
  count: optional(
    rangeOf(number({ min: 0, max: 500, whole: true })),
    `How many particles come out at once. With no \`rate\` either, it is ${DEFAULT_COUNT}.`,
  ),
  rate: optional(number({ min: 0, max: 500 }), "How many particles come out each second."),
  duration: optional(durationUpTo(600), "How long the `rate` lasts when the emitter is shown once.", 1),
  lifetime: optional(rangeOf(durationUpTo(30)), "How long a particle lasts. Left out, it is [0.4s, 0.8s].", [0.4, 0.8]),
  size: optional(rangeOf(number({ min: 0, max: 8 })), "A particle's width in metres. Left out, it is 0.1.", [0.1, 0.1]),
  speed: optional(rangeOf(number({ min: -100, max: 100 })), "Metres a second. Left out, it is [1, 3].", [1, 3]),
  turn: optional(number({ min: -360, max: 360 }), "Degrees clockwise from the effect's direction.", 0),
  spread: optional(number({ min: 0, max: 360 }), "The width in degrees of the fan in which particles leave.", 360),
  rise: optional(
    rangeOf(number({ min: -90, max: 90 })),
    "Degrees above the level at which particles leave, where 90 is straight up. Left out, it is 0.",
    [0, 0],
  ),
  lift: optional(rangeOf(number({ min: -100, max: 100 })), "Metres a second that are added upwards.", [0, 0]),
  gravity: optional(number({ min: -100, max: 100 }), "Downward metres a second, each second. Under 0, it lifts.", 0),
  drag: optional(number({ min: 0, max: 50 }), "How quickly particles slow down. At 1 they lose 63% in a second.", 0),
  bounce: optional(share, "The share of its speed that a particle keeps off a wall or the floor.", 0.4),
  stretch: optional(
    durationUpTo(2),
    "A particle is drawn as a streak, as long as the way that it goes in this time.",
    0,
  ),
  area: optional(area, "Where particles start: a disc's radius, or a box as [forward, right, up], in metres.", 0),
  height: heightMember,
  shade: optional(share, "How much lighter or darker than `color` a particle may be.", 0),
  ...appearanceMembers({ scale: [1, 1, 1, 1, 0.5, 0] }),
});

export const emitters = visualSection(
  "emitters",
  "Sources of particles, which `effect` or a `look` shows.",
  refine(emitter, (read) => {
    const otherwise = read.rate === undefined ? DEFAULT_COUNT : 0;
    return { ...read, count: read.count ?? ([otherwise, otherwise] as const), rate: read.rate ?? 0 };
  }),
);

export type Emitter = DefinitionOf<typeof emitters>;

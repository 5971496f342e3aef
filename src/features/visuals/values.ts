// The kinds of value that the definitions of visuals share.

import { ContentError } from "../../engine/script/content-error.ts";
import { oneOrList, optional } from "../../engine/script/shapes/record.ts";
import { boolean, color, duration, number } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";

/** Two numbers, between which a value is picked at random. */
export type Range = readonly [number, number];

/** Values that are spaced evenly over a lifetime, and blended. A single value holds throughout. */
export type Curve = readonly number[];

const MAX_CURVE_VALUES = 16;
/** How strongly `glow: true` shines, which is as strongly as a glowing part does. */
const DEFAULT_GLOW = 0.8;

/** A shape for one value, or for `[least, most]`. */
export function rangeOf(item: Shape<number>): Shape<Range> {
  return refine(oneOrList(item, { least: 1, most: 2 }), ([first = 0, second = first]) => [first, second]);
}

function curveOf(item: Shape<number>): Shape<Curve> {
  return oneOrList(item, { least: 1, most: MAX_CURVE_VALUES });
}

/** A duration of no more than `most` seconds. */
export function durationUpTo(most: number): Shape<number> {
  return refine(duration, (seconds, { at }) => {
    if (seconds > most) throw new ContentError(at, `${seconds}s is too long: the most is ${most}s.`);
    return seconds;
  });
}

export const share = number({ min: 0, max: 1 });

const glow: Shape<number> = {
  schema: { if: { type: "number" }, then: share.schema, else: boolean.schema },
  from(node, scope) {
    const value: boolean | number = boolean.from(node, scope);
    return typeof value === "number" ? value : Number(value) * DEFAULT_GLOW;
  },
};

/** How something looks over its life. */
export interface Appearance {
  readonly color: Curve;
  readonly fade: Curve;
  readonly scale: Curve;
  readonly glow: number;
}

export function appearanceMembers(defaults: Partial<Appearance>) {
  return {
    color: optional(curveOf(color), "Its colour, or a list of colours over its life.", defaults.color ?? [0xffffff]),
    fade: optional(
      curveOf(share),
      "How far it can be seen through, from 0 (solid) to 1 (invisible), or a list of such values over its life.",
      defaults.fade ?? [0],
    ),
    scale: optional(
      curveOf(number({ min: 0, max: 50 })),
      "What its size is multiplied by, or a list of such values over its life.",
      defaults.scale ?? [1],
    ),
    glow: optional(glow, "It shines by itself: `true`, or a strength from 0 to 1.", defaults.glow ?? 0),
  };
}

export const heightMember = optional(
  number({ min: -16, max: 16 }),
  "Metres above the floor, unless it comes from a part or a held item. The default is the height of a gun.",
  0.75,
);

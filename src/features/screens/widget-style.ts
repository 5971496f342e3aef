// The keys that say how a widget looks. Every number and colour among them may be an expression.
import { clamp } from "../../engine/core/point.ts";
import type { Formula, ScriptFrame } from "../../engine/script/frame.ts";
import { optional, type RecordOf } from "../../engine/script/shapes/record.ts";
import { boolean, oneOf } from "../../engine/script/shapes/scalars.ts";
import { amount, colorFormula, delay, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { ALIGNMENTS, TEXT_SIZES, type WidgetStyle } from "./shown-widget.ts";

const MAX_PIXELS = 4096;
export const MAX_COLUMNS = 64;

/** An expression for a number, whose result is held to a range. */
export function within(min: number, max: number, shape = amount): Shape<Formula<number>> {
  return refine(viewOnly(shape), (get) => (frame) => clamp(get(frame), min, max));
}

function constant<T>(shape: Shape<T>): Shape<Formula<T>> {
  return refine(shape, (value) => () => value);
}

const length = within(0, MAX_PIXELS);
const offset = within(-MAX_PIXELS, MAX_PIXELS);
const span = within(1, MAX_COLUMNS);
const color = viewOnly(colorFormula);

export const styleMembers = {
  color: optional(color, "The colour of its text or its bar. On a card, the colour of its `value`."),
  background: optional(color, "The colour behind it."),
  border: optional(color, "The colour of a line around it."),
  size: optional(constant(oneOf(TEXT_SIZES)), "The size of its text."),
  width: optional(length, "In pixels. Left out, it is as wide as it needs to be."),
  height: optional(length, "In pixels."),
  grow: optional(within(0, 100), "Its share of the spare room in its row or column."),
  gap: optional(length, "The pixels between its children."),
  padding: optional(length, "The pixels between its edge and what is in it."),
  align: optional(constant(oneOf(ALIGNMENTS)), "Where its children or its words lie, from left to right."),
  round: optional(constant(boolean), "It is drawn as a circle or a pill."),
  decorative: optional(
    constant(boolean),
    "Screen readers pass over it, unless it holds something to choose or a tooltip.",
  ),
  announced: optional(constant(boolean), "Screen readers read out its words when they change."),
  opacity: optional(within(0, 1), "From 0, which is invisible, to 1."),
  x: optional(offset, "The pixels by which it is moved to the right."),
  y: optional(offset, "The pixels by which it is moved down."),
  angle: optional(viewOnly(amount), "The degrees by which it is turned clockwise about its centre."),
  ease: optional(within(0, 60, delay), "How long a change of `x`, `y`, `angle`, `opacity` or a colour takes to show."),
  span_columns: optional(span, "In a grid, the number of columns that it covers."),
  span_rows: optional(span, "In a grid, the number of rows that it covers."),
};

type StyleKey = keyof typeof styleMembers;

const RENAMED: Partial<Record<StyleKey, keyof WidgetStyle>> = { span_columns: "spanColumns", span_rows: "spanRows" };

/** Most widgets set few of the keys, so only those are evaluated. */
export function compileStyle(read: RecordOf<typeof styleMembers>): (frame: ScriptFrame) => WidgetStyle {
  const written = (Object.keys(styleMembers) as StyleKey[]).flatMap((key) => {
    const get = read[key];
    return get ? [[RENAMED[key] ?? key, get] as const] : [];
  });
  return (frame) => {
    const style: Record<string, unknown> = {};
    for (const [key, get] of written) style[key] = get(frame);
    return style;
  };
}

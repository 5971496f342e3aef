import { blend, toCssColor } from "../../engine/core/color.ts";
import { clamp } from "../../engine/core/point.ts";
import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { Types } from "../../engine/runtime/value.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import { COLOR_PATTERN, parseColor } from "../../engine/script/shapes/scalars.ts";

const IS_COLOR = new RegExp(COLOR_PATTERN);

function colorFrom(written: string): number {
  if (!IS_COLOR.test(written)) throw new ScriptError(`\`${written}\` is not a colour`);
  return parseColor(written);
}

export const mixColorsFunction = defineFunction("mix_colors", {
  about: "The colour that is a fraction of the way from one colour to another. The fraction is held between 0 and 1.",
  takes: [field.text("from"), field.text("to"), field.number("fraction")],
  gives: Types.text,
  pure: true,
  run(_, from, to, fraction) {
    return toCssColor(blend(colorFrom(from), colorFrom(to), clamp(fraction, 0, 1)));
  },
});

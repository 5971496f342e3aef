// Keeps text readable whatever colours a mod chooses, by the contrast ratio of WCAG 2.
import { blend, channelsOf } from "../../../engine/core/color.ts";

/** WCAG asks for 4.5. The margin covers the rounding of colours. */
const MIN_CONTRAST = 4.6;
const STEPS = 20;

function luminanceOf(color: number): number {
  const [red, green, blue] = channelsOf(color).map((share) =>
    share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4,
  ) as [number, number, number];
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(a: number, b: number): number {
  const [first, second] = [luminanceOf(a) + 0.05, luminanceOf(b) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

/** The colour itself if it can be read on the background, or else the nearest lighter or darker one that can. */
export function readableOn(background: number, color: number): number {
  const extreme = contrastOf(background, 0xffffff) >= contrastOf(background, 0) ? 0xffffff : 0;
  for (let step = 0; step < STEPS; step++) {
    const tried = blend(color, extreme, step / STEPS);
    if (contrastOf(background, tried) >= MIN_CONTRAST) return tried;
  }
  return extreme;
}

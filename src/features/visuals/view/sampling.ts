import { randomBetween } from "../../../client/render/easing.ts";
import { blend } from "../../../engine/core/color.ts";
import type { Curve, Range } from "../values.ts";

export function pick(range: Range): number {
  return randomBetween(range[0], range[1]);
}

/** `life` goes from 0 at the curve's first value to 1 at its last. */
export function valueAt(curve: Curve, life: number): number {
  const place = Math.min(life, 1) * (curve.length - 1);
  const index = Math.floor(place);
  const before = curve[index] as number;
  return index === place ? before : before + ((curve[index + 1] as number) - before) * (place - index);
}

export function colorAt(curve: Curve, life: number): number {
  const place = Math.min(life, 1) * (curve.length - 1);
  const index = Math.floor(place);
  const before = curve[index] as number;
  return index === place ? before : blend(before, curve[index + 1] as number, place - index);
}

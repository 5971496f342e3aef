// Trigonometry in degrees (0 is east, 90 is south). It uses only + - * / and sqrt, because JavaScript engines disagree
// on the results of Math.sin.
import { clamp, type Point } from "./point.ts";

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Wraps an angle into the range from 0 up to but not including 360. */
export function normalizeDegrees(degrees: number): number {
  // The `%` operator is many times slower. Rounding can give exactly 360, or any value for an angle of trillions of
  // turns.
  const rest = degrees - 360 * Math.floor(degrees / 360);
  return rest < 0 || rest >= 360 ? 0 : rest;
}

export function sin(degrees: number): number {
  const angle = normalizeDegrees(degrees);
  const half = angle < 180 ? angle : angle - 180;
  if (half === 90) return angle < 180 ? 1 : -1;
  const x = Math.min(half, 180 - half) * RADIANS_PER_DEGREE;
  let series = 1;
  for (let n = 18; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return angle <= 180 ? x * series : -x * series;
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** The arctangent of a slope from 0 to 1. Halving the angle twice makes the series converge fast. */
function arctangent(slope: number): number {
  if (slope === 1) return 45;
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let n = 19; n > 0; n -= 2) series = 1 / n - series * x * x;
  return (4 * x * series) / RADIANS_PER_DEGREE;
}

/** The direction in which `to` lies, or 0 if the points are the same. */
export function bearing(from: Point, to: Point): number {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  if (across === 0 && down === 0) return 0;
  const acute = across >= down ? arctangent(down / across) : 90 - arctangent(across / down);
  const south = to.x < from.x ? 180 - acute : acute;
  return to.y < from.y ? normalizeDegrees(-south) : south;
}

/** The shortest turn between two directions, from -180 to 180. */
export function angleDifference(from: number, to: number): number {
  return normalizeDegrees(to - from + 180) - 180;
}

export function turnToward(from: number, to: number, most: number): number {
  return normalizeDegrees(from + clamp(angleDifference(from, to), -most, most));
}

/** The point that lies `metres` away in a direction. */
export function pointAhead(from: Point, degrees: number, metres: number): Point {
  return { x: from.x + cos(degrees) * metres, y: from.y + sin(degrees) * metres };
}

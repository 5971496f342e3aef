// Paths round locked doors and hazards. Only those that are in the way are looked at, so a level's size costs nothing.
import { distance, type Point } from "../core/point.ts";
import { fitsAlong } from "./collision.ts";
import { Flag, type Terrain } from "./grid.ts";
import type { Navigator, PathOptions } from "./paths.ts";

/** Places whose cells a walker may not cross: at least those within so many metres of where it stands. */
export type Bars = (metres: number) => readonly Point[];

function crosses(stops: readonly Point[], radius: number, barred: readonly Point[]): boolean {
  return barred.some(({ x, y }) => {
    const flagsAt = (i: number, j: number) => (i === Math.floor(x) && j === Math.floor(y) ? Flag.solid : 0);
    const lone: Terrain = { width: Infinity, height: Infinity, flagsAt };
    return stops.some((stop, index) => index > 0 && !fitsAlong(lone, stops[index - 1] as Point, stop, radius));
  });
}

/** As `Navigator.path`. It searches with no bars at first, and again with all that are as near as a path goes. */
export function pathRound(
  navigator: Navigator,
  from: Point,
  to: Point,
  options: Omit<PathOptions, "barred">,
  bars: Bars,
): Point[] | undefined {
  let [barred, metres]: [readonly Point[], number] = [[], 0];
  for (;;) {
    const path = navigator.path(from, to, { ...options, barred });
    if (!path) return undefined;
    const stops = [from, ...path, to];
    for (const stop of stops) metres = Math.max(metres, distance(from, stop) + options.radius + Math.SQRT2);
    const near = bars(metres);
    if (near.length === barred.length || !crosses(stops, options.radius, near)) return path;
    barred = near;
  }
}

// Finds paths around locked doors and hazards. Only those near the path are considered, so the cost does not grow with
// the level.
import { distance, type Point } from "../core/point.ts";
import { fitsAlong } from "./collision.ts";
import { CellFlag, type CollisionGrid } from "./grid.ts";
import type { Pathfinder, PathOptions } from "./pathfinder.ts";

/**
 * Returns points in the cells that a walker may not cross. The result includes at least those within `metres` of the
 * walker.
 */
export type BarredCellsQuery = (metres: number) => readonly Point[];

function crosses(stops: readonly Point[], radius: number, barred: readonly Point[]): boolean {
  return barred.some(({ x, y }) => {
    const flagsAt = (i: number, j: number) => (i === Math.floor(x) && j === Math.floor(y) ? CellFlag.solid : 0);
    const lone: CollisionGrid = { width: Infinity, height: Infinity, flagsAt };
    return stops.some((stop, index) => index > 0 && !fitsAlong(lone, stops[index - 1] as Point, stop, radius));
  });
}

/**
 * Like `Pathfinder.path`, but avoids barred cells. It first searches without any. If the path crosses one, it searches
 * again with all the barred cells that are within the path's reach.
 */
export function pathAvoiding(
  navigator: Pathfinder,
  from: Point,
  to: Point,
  options: Omit<PathOptions, "barred">,
  barredWithin: BarredCellsQuery,
): Point[] | undefined {
  let [barred, metres]: [readonly Point[], number] = [[], 0];
  for (;;) {
    const path = navigator.path(from, to, { ...options, barred });
    if (!path) return undefined;
    const stops = [from, ...path, to];
    for (const stop of stops) metres = Math.max(metres, distance(from, stop) + options.radius + Math.SQRT2);
    const near = barredWithin(metres);
    if (near.length === barred.length || !crosses(stops, options.radius, near)) return path;
    barred = near;
  }
}

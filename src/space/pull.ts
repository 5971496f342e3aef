import type { Point } from "../core/point.ts";

/** String pulling: drops each point of a route that can be bypassed in a straight line. The last always stays. */
export function pullTaut(from: Point, route: readonly Point[], isClear: (a: Point, b: Point) => boolean): Point[] {
  let anchor = from;
  return route.filter((point, index) => {
    const next = route[index + 1];
    if (next && isClear(anchor, next)) return false;
    anchor = point;
    return true;
  });
}

import type { Point } from "../core/point.ts";

/** String pulling: drops the points of a route that can be bypassed in a straight line. The last always stays. */
export function smoothPath(from: Point, route: readonly Point[], isClear: (a: Point, b: Point) => boolean): Point[] {
  const bends: Point[] = [];
  for (let reached = 0, anchor = from; reached < route.length; reached++) {
    // Trying every point would take time quadratic in a leg's length, so this is a galloping search: the stride
    // doubles, and then the range is bisected.
    let stride = 1;
    let blocked = route.length;
    while (reached + 1 < blocked) {
      const tried = Math.min(reached + stride, (reached + blocked) >> 1);
      if (isClear(anchor, route[tried] as Point)) reached = tried;
      else blocked = tried;
      stride *= 2;
    }
    anchor = route[reached] as Point;
    bends.push(anchor);
  }
  return bends;
}

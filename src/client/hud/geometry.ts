// Geometry in the HUD's pixels.

import { bearing } from "../../engine/core/angle.ts";
import type { Rect } from "../../engine/core/cell-geometry.ts";
import { distance, lerpPoint, type Point } from "../../engine/core/point.ts";
import type { HudContext } from "./hud-context.ts";

/** A bearing is measured over this many metres of the way, because a far place may lie behind the camera. */
const BEARING_METRES = 4;

/** The degrees on screen in which one place lies from another. */
export function screenBearing({ project }: HudContext, from: Point, to: Point): number {
  const near = lerpPoint(from, to, Math.min(1, BEARING_METRES / (distance(from, to) || 1)));
  return bearing(project(from, 0), project(near, 0));
}

/** The rectangle of a given size that is centred on a point. */
export function around({ x, y }: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function isWithin(inner: Rect, { x, y, width, height }: Rect): boolean {
  return inner.x >= x && inner.y >= y && inner.x + inner.width <= x + width && inner.y + inner.height <= y + height;
}

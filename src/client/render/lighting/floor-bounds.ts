import { clamp, distance, type Point } from "../../../engine/core/point.ts";

/** A rectangle of floor, in metres. */
export interface FloorBounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** These bounds intersect nothing, and add nothing to a union. */
export const EMPTY_BOUNDS: FloorBounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

export function boundsOf(points: readonly Point[]): FloorBounds {
  let { left, right, top, bottom } = EMPTY_BOUNDS;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, right, top, bottom };
}

export function union(a: FloorBounds, b: FloorBounds): FloorBounds {
  const left = Math.min(a.left, b.left);
  const right = Math.max(a.right, b.right);
  return { left, right, top: Math.min(a.top, b.top), bottom: Math.max(a.bottom, b.bottom) };
}

export function widened({ left, right, top, bottom }: FloorBounds, metres: number): FloorBounds {
  return { left: left - metres, right: right + metres, top: top - metres, bottom: bottom + metres };
}

/** Bounds that only touch count as intersecting. */
export function intersects(a: FloorBounds, b: FloorBounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function distanceToBounds({ left, right, top, bottom }: FloorBounds, point: Point): number {
  return distance(point, { x: clamp(point.x, left, right), y: clamp(point.y, top, bottom) });
}

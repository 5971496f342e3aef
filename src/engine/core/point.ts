/** A position on a floor, in metres. x grows to the east and y to the south. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The largest absolute value that a coordinate may have. */
export const MAX_COORDINATE = 100_000;

export function distance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Interpolates linearly: a `share` of 0 gives `a`, and 1 gives `b`. */
export function lerpPoint(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The integer coordinates of the cell that contains a point. */
export function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function isInCell(at: Point, x: number, y: number): boolean {
  return Math.floor(at.x) === x && Math.floor(at.y) === y;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A position together with its floor number, or tier. The main floor is tier 0, and floors below it are negative. */
export interface TieredPoint extends Point {
  readonly tier: number;
}

export function onTier({ x, y }: Point, tier: number): TieredPoint {
  return { x, y, tier };
}

/** Copies only the coordinates, so the result does not move with the original. */
export function copyTieredPoint({ x, y, tier }: TieredPoint): TieredPoint {
  return { x, y, tier };
}

/** Roughly the walk to the stairs and back, so that something directly overhead does not count as near. */
export const METRES_PER_TIER = 10;

/** The horizontal distance between two points, plus `METRES_PER_TIER` for each floor between them. */
export function distanceAcrossTiers(a: TieredPoint, b: TieredPoint): number {
  return distance(a, b) + METRES_PER_TIER * Math.abs(a.tier - b.tier);
}

/** A place on the floor, in metres. x grows to the east and y to the south. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** No place lies further than this from 0, either way. */
export const FURTHEST = 100_000;

export function distance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point that lies `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The whole coordinates of the cell that a place is in. */
export function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function isInCell(at: Point, x: number, y: number): boolean {
  return Math.floor(at.x) === x && Math.floor(at.y) === y;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A place on one of a level's floors. The main floor is tier 0, and those below it are negative. */
export interface Spot extends Point {
  readonly tier: number;
}

export function onTier({ x, y }: Point, tier: number): Spot {
  return { x, y, tier };
}

/** A copy that holds nothing else, and does not move with the original. */
export function spotOf({ x, y, tier }: Spot): Spot {
  return { x, y, tier };
}

/** About the walk to the stairs and back, so that what is just overhead is not near. */
export const METRES_PER_TIER = 10;

/** How far apart two places are, with more for each floor between them. */
export function separation(a: Spot, b: Spot): number {
  return distance(a, b) + METRES_PER_TIER * Math.abs(a.tier - b.tier);
}

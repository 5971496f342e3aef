// Collision between circular bodies and the solid cells of a grid.
import { clamp, distance, isInCell, lerpPoint, type Point } from "../core/point.ts";
import { CellFlag, type CollisionGrid } from "./grid.ts";
import { castRay } from "./raycast.ts";

/** Smaller bodies count as this big, because a step is cut into pieces by the radius. */
export const MIN_BODY_RADIUS = 0.01;

/** An overlap this small is ignored, so that a body that was just pushed clear of a wall fits there. */
const OVERLAP_TOLERANCE = 1e-9;

/** A corner takes two pushes. A body that needs more than this is in a gap too narrow for it. */
const MAX_PUSHES = 4;

/** Where a body meets a solid cell: the cell, and how far its nearest point is from the body's centre. */
interface Contact {
  readonly x: number;
  readonly y: number;
  readonly gap: number;
}

function gapTo(at: Point, x: number, y: number): number {
  const dx = at.x - clamp(at.x, x, x + 1);
  const dy = at.y - clamp(at.y, y, y + 1);
  return Math.sqrt(dx * dx + dy * dy);
}

/** Whether a circle overlaps a cell. */
export function overlapsCell(at: Point, radius: number, x: number, y: number): boolean {
  return gapTo(at, x, y) < radius - OVERLAP_TOLERANCE;
}

/** The solid cell that a circle overlaps most, ignoring the cell that contains `spared`. */
function deepestContact(grid: CollisionGrid, at: Point, radius: number, spared: Point): Contact | undefined {
  let deepest: Contact | undefined;
  for (let y = Math.floor(at.y - radius); y < at.y + radius; y++) {
    for (let x = Math.floor(at.x - radius); x < at.x + radius; x++) {
      if (!(grid.flagsAt(x, y) & CellFlag.solid) || isInCell(spared, x, y)) continue;
      const gap = gapTo(at, x, y);
      if (gap < (deepest?.gap ?? radius - OVERLAP_TOLERANCE)) deepest = { x, y, gap };
    }
  }
  return deepest;
}

function pushedOut(at: Point, radius: number, { x, y, gap }: Contact, cameFrom: Point): Point {
  if (gap === 0) {
    // The centre is inside the cell, so the body is pushed back in the direction that it came from.
    const backX = Math.sign(Math.floor(cameFrom.x) - x);
    const backY = Math.sign(Math.floor(cameFrom.y) - y);
    return { x: at.x + backX * radius, y: at.y + backY * radius };
  }
  return lerpPoint({ x: clamp(at.x, x, x + 1), y: clamp(at.y, y, y + 1) }, at, radius / gap);
}

/**
 * Pushes a short step's end point out of the walls, or returns undefined if there is no room. The deepest cell pushes
 * first, so a body never catches on the seams of a flat wall.
 */
function resolveContacts(grid: CollisionGrid, from: Point, to: Point, radius: number): Point | undefined {
  let at = to;
  for (let pushes = 0; pushes <= MAX_PUSHES; pushes++) {
    const contact = deepestContact(grid, at, radius, from);
    if (!contact) return castRay(grid, from, at, CellFlag.solid) === 1 ? at : undefined;
    at = pushedOut(at, radius, contact, from);
  }
  return undefined;
}

/** The radius that fits where a body stands, which is less than its own if it overlaps something. */
export function availableRadius(grid: CollisionGrid, at: Point, radius: number): number {
  return Math.max(deepestContact(grid, at, radius, at)?.gap ?? radius, MIN_BODY_RADIUS);
}

/** Whether no solid cell is near a short step. This is the common case. */
function isOpenAround(grid: CollisionGrid, { x, y }: Point, reach: number): boolean {
  for (let j = Math.floor(y - reach); j < y + reach; j++)
    for (let i = Math.floor(x - reach); i < x + reach; i++) if (grid.flagsAt(i, j) & CellFlag.solid) return false;
  return true;
}

/**
 * Moves a circle, sliding it along solid cells. A cell that the circle overlaps pushes it out. If its centre is inside
 * a solid cell, it may leave by any free side.
 */
export function slide(grid: CollisionGrid, from: Point, radius: number, dx: number, dy: number): Point {
  const size = Math.max(radius, MIN_BODY_RADIUS);
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length < 1 && isOpenAround(grid, from, size + length)) return { x: from.x + dx, y: from.y + dy };
  const pieces = Math.max(1, Math.ceil(length / Math.min(size / 2, 0.25)));
  // However long the step, there is no point in going further than across the grid.
  const taken = pieces * Math.min(1, (grid.width + grid.height) / length);
  let at = from;
  for (let piece = 0; piece < taken; piece++) {
    const to = { x: at.x + dx / pieces, y: at.y + dy / pieces };
    // A body that is wedged too tightly to be pushed clear may still move, as long as it gets no deeper.
    const next = resolveContacts(grid, at, to, size) ?? resolveContacts(grid, at, to, availableRadius(grid, at, size));
    if (!next) break;
    at = next;
  }
  return at;
}

/** Whether a circle overlaps no solid cell. It may touch one. */
export function fits(grid: CollisionGrid, at: Point, radius: number): boolean {
  return !(grid.flagsAt(Math.floor(at.x), Math.floor(at.y)) & CellFlag.solid) && !deepestContact(grid, at, radius, at);
}

/** The least distance between a segment and a cell. */
function gapAlong(a: Point, b: Point, x: number, y: number): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const crosses =
    Math.abs(a.x + dx / 2 - x - 0.5) <= 0.5 + Math.abs(dx) / 2 &&
    Math.abs(a.y + dy / 2 - y - 0.5) <= 0.5 + Math.abs(dy) / 2 &&
    Math.abs(dx * (y + 0.5 - a.y) - dy * (x + 0.5 - a.x)) <= (Math.abs(dx) + Math.abs(dy)) / 2;
  if (crosses) return 0;
  let gap = Math.min(gapTo(a, x, y), gapTo(b, x, y));
  for (let index = 0; index < 4; index++) {
    const corner = { x: x + (index & 1), y: y + (index >> 1) };
    const share = ((corner.x - a.x) * dx + (corner.y - a.y) * dy) / (dx * dx + dy * dy);
    if (share > 0 && share < 1) gap = Math.min(gap, distance(corner, lerpPoint(a, b, share)));
  }
  return gap;
}

/** Whether a circle can move straight from `a` to `b`. As in `slide`, the cell that contains `a` does not block it. */
export function fitsAlong(grid: CollisionGrid, a: Point, b: Point, radius: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  for (let y = Math.floor(Math.min(a.y, b.y) - radius); y < Math.max(a.y, b.y) + radius; y++) {
    // Only the stretch of the segment that is within reach of this row matters.
    const enters = dy === 0 ? a.x : a.x + dx * clamp((y - radius - a.y) / dy, 0, 1);
    const leaves = dy === 0 ? b.x : a.x + dx * clamp((y + 1 + radius - a.y) / dy, 0, 1);
    for (let x = Math.floor(Math.min(enters, leaves) - radius); x < Math.max(enters, leaves) + radius; x++) {
      if (
        grid.flagsAt(x, y) & CellFlag.solid &&
        !isInCell(a, x, y) &&
        gapAlong(a, b, x, y) < radius - OVERLAP_TOLERANCE
      )
        return false;
    }
  }
  return true;
}

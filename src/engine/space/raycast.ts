import type { Point } from "../core/point.ts";
import { BLOCKS_SIGHT, type CollisionGrid } from "./grid.ts";

/**
 * Walks the cells that the segment crosses after its first, and returns the fraction of the segment at which one blocks
 * it.
 */
function firstHit(grid: CollisionGrid, from: Point, to: Point, mask: number, lastBlocks: boolean): number | undefined {
  const { x: fromX, y: fromY } = from;
  const dx = to.x - fromX;
  const dy = to.y - fromY;
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  let x = Math.floor(fromX);
  let y = Math.floor(fromY);
  // Counting the crossings makes the walk end in the cell of `to`, whatever the rounding errors.
  let columns = Math.abs(Math.floor(to.x) - x);
  let rows = Math.abs(Math.floor(to.y) - y);
  while (columns + rows > 0) {
    const shareX = columns > 0 ? Math.abs(((dx > 0 ? x + 1 : x) - fromX) / dx) : Infinity;
    const shareY = rows > 0 ? Math.abs(((dy > 0 ? y + 1 : y) - fromY) / dy) : Infinity;
    const share = Math.min(shareX, shareY);
    // A ray may graze one corner, but not pass between two.
    if (shareX === shareY && grid.flagsAt(x + stepX, y) & mask && grid.flagsAt(x, y + stepY) & mask) return share;
    if (shareX === share) {
      x += stepX;
      columns--;
    }
    if (shareY === share) {
      y += stepY;
      rows--;
    }
    if (grid.flagsAt(x, y) & mask && (lastBlocks || columns + rows > 0)) return share;
  }
  return undefined;
}

/**
 * Returns the fraction of the segment, from 0 to 1, at which it first enters a cell with any flag of `mask`, or 1 if it
 * enters none. The cell of `from` never blocks.
 */
export function castRay(grid: CollisionGrid, from: Point, to: Point, mask: number): number {
  return firstHit(grid, from, to, mask, true) ?? 1;
}

/** Whether no cell with any flag of `mask` lies between two points. Their own cells never block. */
export function clearBetween(grid: CollisionGrid, a: Point, b: Point, mask: number): boolean {
  // Always walking from the same end gives the same rounding for both orders of the points.
  const inOrder = a.x < b.x || (a.x === b.x && a.y < b.y);
  return firstHit(grid, inOrder ? a : b, inOrder ? b : a, mask, false) === undefined;
}

/** The points' own cells never block, so a closed door or a tall locker can be seen. */
export function inSight(grid: CollisionGrid, a: Point, b: Point): boolean {
  return clearBetween(grid, a, b, BLOCKS_SIGHT);
}

import type { Point } from "../core/point.ts";
import { BLINDING, type Terrain } from "./grid.ts";

/** Walks the cells that the segment crosses after its first, and gives the share at which one stops it. */
function firstHit(grid: Terrain, from: Point, to: Point, mask: number, lastBlocks: boolean): number | undefined {
  const { x: fromX, y: fromY } = from;
  const dx = to.x - fromX;
  const dy = to.y - fromY;
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  let x = Math.floor(fromX);
  let y = Math.floor(fromY);
  // Counting the crossings ends the walk in the cell of `to`, however the shares round.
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
 * The share of the way, from 0 to 1, at which the segment first enters a cell with any flag of `mask`; 1 if it
 * enters none. The cell of `from` never blocks.
 */
export function castRay(grid: Terrain, from: Point, to: Point, mask: number): number {
  return firstHit(grid, from, to, mask, true) ?? 1;
}

/** Whether no cell with any flag of `mask` lies between two points. Their own cells never block. */
export function clearBetween(grid: Terrain, a: Point, b: Point, mask: number): boolean {
  // Always walking from the same end makes both orders round alike.
  const inOrder = a.x < b.x || (a.x === b.x && a.y < b.y);
  return firstHit(grid, inOrder ? a : b, inOrder ? b : a, mask, false) === undefined;
}

/** The points' own cells never block, so a closed door or a tall locker can be seen. */
export function inSight(grid: Terrain, a: Point, b: Point): boolean {
  return clearBetween(grid, a, b, BLINDING);
}

// Picks single cells out of a selection.

import { cellAt, floodFill, indexIn } from "../../../engine/core/cell-geometry.ts";
import { distance, type TieredPoint } from "../../../engine/core/point.ts";
import type { Canvas, CanvasFloor } from "./canvas.ts";
import { forEachUnderBrush } from "./selection.ts";

export const PICK_ORDERS = ["random", "nearest", "farthest"] as const;

export interface CellPicking {
  readonly count: number;
  readonly apart: number;
  readonly clear: number;
  readonly walk_from: TieredPoint | undefined;
  readonly min_walk: number;
  readonly max_walk: number | undefined;
  readonly order: (typeof PICK_ORDERS)[number];
}

/** Returns a test of whether all cells within `margin` of a cell, diagonals included, are open and hold nothing. */
function clearanceTest(canvas: Canvas, floor: CanvasFloor, margin: number): (index: number) => boolean {
  const { width, height } = floor;
  canvas.spendOnCells(width * height);
  // For each cell, the side of the largest free square that has the cell as its south-east corner.
  const sides = new Int32Array(width * height);
  for (let index = 0; index < sides.length; index++) {
    if (!floor.isFree(index)) continue;
    const west = index % width > 0 ? (sides[index - 1] as number) : 0;
    sides[index] = 1 + Math.min(west, sides[index - width] ?? 0, sides[index - width - 1] ?? 0);
  }
  return (index) => (index % width) + margin < width && (sides[index + margin * (width + 1)] ?? 0) > 2 * margin;
}

/** Returns fewer than `count` cells if no more suit. */
export function pickCells(
  canvas: Canvas,
  floor: CanvasFloor,
  cells: readonly number[],
  picking: CellPicking,
): TieredPoint[] {
  const { count, apart, clear, walk_from: origin, min_walk, max_walk = Infinity, order } = picking;
  let left = clear >= 1 ? cells.filter(clearanceTest(canvas, floor, Math.floor(clear))) : [...cells];
  if (origin) {
    canvas.spendOnCells(4 * floor.tiles.length);
    const steps = floodFill(floor, indexIn(floor, origin) < 0 ? [] : [origin], (index) => floor.isPassable(index));
    const walkTo = (index: number) => steps[index] as number;
    left = left.filter((index) => walkTo(index) >= Math.max(0, min_walk) && walkTo(index) <= max_walk);
    // Cells are taken from the end of the list.
    if (order !== "random") left.sort((a, b) => (order === "nearest" ? walkTo(b) - walkTo(a) : walkTo(a) - walkTo(b)));
  }
  const picked: TieredPoint[] = [];
  const tooNear = new Set<number>();
  while (left.length > 0 && picked.length + 1 <= count) {
    const chosen = order === "random" ? canvas.random.below(left.length) : left.length - 1;
    const index = left[chosen] as number;
    left[chosen] = left.at(-1) as number;
    left.pop();
    canvas.budget.spend(1);
    if (tooNear.has(index)) continue;
    const cell = floor.cellAt(index);
    picked.push(cell);
    if (apart <= 1) continue;
    forEachUnderBrush(canvas, cell, 2 * Math.ceil(apart) + 1, (other) => {
      if (distance(cell, cellAt(floor, other)) < apart) tooNear.add(other);
    });
  }
  return picked;
}

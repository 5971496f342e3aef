import { Flag, type Grid } from "./grid.ts";

/** Clearance is measured no further than this many metres, which bounds the work of an edit. */
export const MOST_CLEARANCE = 4;

/** The same, in nav cells. */
const RANGE = MOST_CLEARANCE * 2;

/** Whether paths must go round a cell. They lead through a gate even while it is solid. */
export function blocksPaths(flags: number): boolean {
  return (flags & (Flag.solid | Flag.gate)) === Flag.solid;
}

/** Along one axis, how many nav cells lie from nav cell `nav` to the nearest edge of grid cell `cell`. */
export function navGap(nav: number, cell: number): number {
  return Math.max(0, cell * 2 - nav, nav - cell * 2 - 2);
}

/**
 * How far each nav cell is from whatever blocks paths. Nav cell (i, j) is the point (i / 2, j / 2), so the middle of
 * a doorway one metre wide is a nav cell.
 */
export class Clearance {
  readonly width: number;
  readonly height: number;
  /** Goes up whenever the clearance may have changed. */
  revision = 0;
  private readonly grid: Grid;
  /** Squared distances in nav cells, which are whole numbers. */
  private readonly squares: Uint8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.width = grid.width * 2 + 1;
    this.height = grid.height * 2 + 1;
    this.squares = new Uint8Array(this.width * this.height);
    this.measure(0, 0, this.width - 1, this.height - 1);
    grid.watch(({ x, y }, before) => {
      if (blocksPaths(before) === blocksPaths(grid.flagsAt(x, y))) return;
      this.revision++;
      this.measure(
        Math.max(0, x * 2 - RANGE),
        Math.max(0, y * 2 - RANGE),
        Math.min(this.width - 1, x * 2 + 2 + RANGE),
        Math.min(this.height - 1, y * 2 + 2 + RANGE),
      );
    });
  }

  /** The square of a nav cell's clearance, in nav cells: 1 in a doorway, 4 at a metre from the wall. */
  squaredAt(i: number, j: number): number {
    return this.squares[j * this.width + i] as number;
  }

  /** Measures a box of nav cells afresh, edges included. Each row of the grid offers its nearest blocking cell. */
  private measure(left: number, top: number, right: number, bottom: number): void {
    const { squares, width } = this;
    for (let j = top; j <= bottom; j++) squares.fill(RANGE * RANGE, j * width + left, j * width + right + 1);
    for (let y = (top - RANGE) >> 1; y * 2 < bottom + RANGE; y++) {
      const first = Math.max(top, y * 2 - RANGE);
      const last = Math.min(bottom, y * 2 + 2 + RANGE);
      for (let i = left; i <= right; i++) {
        const across = this.gapInRow(i, y);
        if (across === RANGE) continue;
        for (let j = first; j <= last; j++) {
          const down = navGap(j, y);
          squares[j * width + i] = Math.min(this.squaredAt(i, j), across * across + down * down);
        }
      }
    }
  }

  private gapInRow(i: number, y: number): number {
    let gap = RANGE;
    for (let x = (i - RANGE) >> 1; x * 2 < i + gap; x++) {
      if (blocksPaths(this.grid.flagsAt(x, y))) gap = Math.min(gap, navGap(i, x));
    }
    return gap;
  }
}

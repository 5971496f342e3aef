import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Grid } from "../../../engine/space/grid.ts";
import type { Beam } from "./beam.ts";

/** Where a ray ends, and its direction in radians. */
export interface RayHit extends Point {
  readonly angle: number;
}

/** Metres. A corner that is hidden by less than this counts as seen, since rounding may be all that hides it. */
const EPSILON = 1e-6;

/** Degrees beyond a beam's sides in which corners are still looked for. */
const MARGIN = 1;

/**
 * This duplicates the engine's `distance`, which sees so many object shapes that JavaScript engines deoptimise it. This
 * code is hot.
 */
export function rayDistance(a: RayHit, b: RayHit): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

function stepAt(degrees: number): Point {
  return { x: Math.cos(degrees * RADIANS_PER_DEGREE), y: Math.sin(degrees * RADIANS_PER_DEGREE) };
}

/**
 * A raycaster on the grid around one source. Cells beyond the source's reach block, so that every ray ends, and the
 * source's own cell never does.
 */
export class GridRaycaster {
  private readonly x: number;
  private readonly y: number;
  private readonly homeX: number;
  private readonly homeY: number;
  private readonly cells: number;
  /** For a narrow beam, the inward normal of each of its sides. */
  private readonly inwards: readonly Point[];

  /** `stops` are the flags of the cells that block. */
  constructor(
    private readonly grid: Grid,
    { x, y, reach, facing, angle }: Beam,
    private readonly stops: number,
  ) {
    this.x = x;
    this.y = y;
    this.homeX = Math.floor(x);
    this.homeY = Math.floor(y);
    this.cells = Math.min(Math.ceil(reach), grid.width + grid.height);
    const turn = 90 - angle / 2 - MARGIN;
    this.inwards = turn > 0 ? [stepAt(facing - turn), stepAt(facing + turn)] : [];
  }

  blocks(x: number, y: number): boolean {
    const away = Math.max(Math.abs(x - this.homeX), Math.abs(y - this.homeY));
    return away > this.cells || (away > 0 && (this.grid.flagsAt(x, y) & this.stops) !== 0);
  }

  /** The ray starts `skip` metres along, and the cell that it starts in never blocks. */
  cast(x: number, y: number, angle: number, skip = 0): RayHit {
    const dx = Math.cos(angle);
    const dy = Math.sin(angle);
    const stepX = dx < 0 ? -1 : 1;
    const stepY = dy < 0 ? -1 : 1;
    let column = Math.floor(x + dx * skip);
    let row = Math.floor(y + dy * skip);
    // The ray's length across one column or row, and to the next column or row.
    const perColumn = 1 / Math.abs(dx);
    const perRow = 1 / Math.abs(dy);
    let toColumn = (dx < 0 ? x - column : column + 1 - x) * perColumn;
    let toRow = (dy < 0 ? y - row : row + 1 - y) * perRow;
    let metres: number;
    do {
      if (toColumn < toRow) {
        metres = toColumn;
        toColumn += perColumn;
        column += stepX;
      } else {
        metres = toRow;
        toRow += perRow;
        row += stepY;
      }
    } while (!this.blocks(column, row));
    return { x: x + dx * metres, y: y + dy * metres, angle };
  }

  /** The directions of the corners that the source sees, in no order. Some may lie outside its beam. */
  cornerAngles(): number[] {
    const angles: number[] = [];
    const left = this.endOfRun(this.homeX, this.homeY, -1, -Infinity);
    const right = this.endOfRun(this.homeX, this.homeY, 1, Infinity) + 1;
    this.scanRows(angles, this.homeY, -1, left, right);
    this.scanRows(angles, this.homeY, 1, left, right);
    return angles;
  }

  /**
   * Follows the light that leaves a row between `west` and `east`, going north or south, through all the rows beyond.
   */
  private scanRows(angles: number[], row: number, step: number, west: number, east: number): void {
    const line = step > 0 ? row + 1 : row;
    const down = step * Math.max(Math.abs(line - this.y), EPSILON ** 2);
    let left = west;
    let right = east;
    for (const inward of this.inwards) {
      const side = this.x - (down * inward.y) / inward.x;
      if (inward.x < 0) right = Math.min(right, side);
      else left = Math.max(left, side);
    }
    for (let x = Math.ceil(left - EPSILON); x <= right + EPSILON; x++) {
      if (this.isCorner(x, line)) angles.push(Math.atan2(line - this.y, x - this.x));
    }
    if (right <= left) return;
    // Across the next row, a ray's offset from the source grows by this much.
    const spread = 1 + step / down;
    const next = row + step;
    for (let x = Math.floor(left); x < right; x++) {
      if (this.blocks(x, next)) continue;
      const leftmost = this.x + (Math.max(left, x) - this.x) * spread;
      const start = this.endOfRun(x, next, -1, leftmost);
      x = this.endOfRun(x, next, 1, Math.max(right, this.x + (right - this.x) * spread));
      const rightmost = this.x + (Math.min(right, x + 1) - this.x) * spread;
      const from = Math.max(leftmost, start);
      const to = Math.min(rightmost, x + 1);
      if (from <= to + EPSILON) this.scanRows(angles, next, step, from, to);
    }
  }

  /** The last clear cell of a run along a row. The run goes no further than the cell that contains `limit`. */
  private endOfRun(first: number, row: number, step: number, limit: number): number {
    let x = first;
    while ((step > 0 ? x + 1 < limit : x > limit) && !this.blocks(x + step, row)) x += step;
    return x;
  }

  private isCorner(x: number, y: number): boolean {
    const northWest = this.blocks(x - 1, y - 1);
    const northEast = this.blocks(x, y - 1);
    const southWest = this.blocks(x - 1, y);
    const southEast = this.blocks(x, y);
    return (northWest !== northEast || southWest !== southEast) && (northWest !== southWest || northEast !== southEast);
  }
}

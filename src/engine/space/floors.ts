import { clamp, type Point } from "../core/point.ts";
import { type Cell, Grid } from "./grid.ts";

export interface Floor {
  readonly tier: number;
  /** Metres above the main floor. */
  readonly rise: number;
  readonly grid: Grid;
}

/** The spacing of the samples in a relief, which is the terrain's height map. */
export const RELIEF_METRES = 8;

/** The number of height samples along a side of this length. */
export function reliefSpan(metres: number): number {
  return Math.ceil(metres / RELIEF_METRES) + 1;
}

/** The stack of floors in a level: one grid for each tier, all of the same size. */
export class Floors {
  readonly width: number;
  readonly height: number;
  private readonly lowest: number;
  private readonly emptyGrid = new Grid(1, []);

  constructor(
    /** Ordered from the lowest tier up, with no gaps. */
    readonly all: readonly Floor[],
    /** The terrain's height map, row by row, which lifts every floor equally. It is empty for a flat level. */
    readonly relief: readonly number[] = [],
  ) {
    this.lowest = all[0]?.tier ?? 0;
    this.width = this.gridOf(this.lowest).width;
    this.height = this.gridOf(this.lowest).height;
  }

  static single(grid: Grid): Floors {
    return new Floors([{ tier: 0, rise: 0, grid }]);
  }

  /** Returns a copy that is extended to the east and south. Use it only for a flat level. */
  grown({ width, height }: { width: number; height: number }, filling: Cell): Floors {
    const cellsOf = (grid: Grid) =>
      Array.from({ length: width * height }, (_, at) => grid.cellAt(at % width, Math.floor(at / width)) ?? filling);
    return new Floors(this.all.map((floor) => ({ ...floor, grid: new Grid(width, cellsOf(floor.grid)) })));
  }

  /** Returns an empty grid for a tier that the level lacks. */
  gridOf(tier: number): Grid {
    return this.all[tier - this.lowest]?.grid ?? this.emptyGrid;
  }

  riseOf(tier: number): number {
    return this.all[tier - this.lowest]?.rise ?? 0;
  }

  /** The terrain's height at a point, in metres. Heights are only visual, and no game rule depends on them. */
  reliefAt({ x, y }: Point): number {
    const { relief, width, height } = this;
    if (relief.length === 0) return 0;
    const columns = reliefSpan(width);
    const across = clamp(x / RELIEF_METRES, 0, columns - 1);
    const down = clamp(y / RELIEF_METRES, 0, reliefSpan(height) - 1);
    const first = Math.floor(down) * columns + Math.floor(across);
    const along = (at: number) => (relief[at] ?? 0) * (1 - (across % 1)) + (relief[at + 1] ?? 0) * (across % 1);
    return along(first) * (1 - (down % 1)) + along(first + columns) * (down % 1);
  }
}

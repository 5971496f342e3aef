import { clamp, type Point } from "../core/point.ts";
import { type Cell, Grid } from "./grid.ts";

export interface Floor {
  readonly tier: number;
  /** Metres above the main floor. */
  readonly rise: number;
  readonly grid: Grid;
}

/** The land's height is given at the corners of squares of this side. */
export const RELIEF_METRES = 8;

/** How many heights a relief has along a side of so many metres. */
export function reliefSpan(metres: number): number {
  return Math.ceil(metres / RELIEF_METRES) + 1;
}

/** A level's columns of cells: a grid for each tier, all of one size. */
export class Floors {
  /** From the lowest up, with no tier left out. */
  readonly all: readonly Floor[];
  /** The heights of the land, row by row, which lift every floor alike. It is empty for a level that is flat. */
  readonly relief: readonly number[];
  readonly width: number;
  readonly height: number;
  private readonly lowest: number;
  private readonly nothing = new Grid(1, []);

  constructor(all: readonly Floor[], relief: readonly number[] = []) {
    this.all = all;
    this.relief = relief;
    this.lowest = all[0]?.tier ?? 0;
    this.width = this.gridOf(this.lowest).width;
    this.height = this.gridOf(this.lowest).height;
  }

  static single(grid: Grid): Floors {
    return new Floors([{ tier: 0, rise: 0, grid }]);
  }

  /** A copy with more cells to the east and south. It is for a level that is flat. */
  grown({ width, height }: { width: number; height: number }, filling: Cell): Floors {
    const cellsOf = (grid: Grid) =>
      Array.from({ length: width * height }, (_, at) => grid.cellAt(at % width, Math.floor(at / width)) ?? filling);
    return new Floors(this.all.map((floor) => ({ ...floor, grid: new Grid(width, cellsOf(floor.grid)) })));
  }

  /** A tier that the level lacks has no cells. */
  gridOf(tier: number): Grid {
    return this.all[tier - this.lowest]?.grid ?? this.nothing;
  }

  riseOf(tier: number): number {
    return this.all[tier - this.lowest]?.rise ?? 0;
  }

  /** Metres by which the land lifts a place. Heights are only seen: no rule goes by them. */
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

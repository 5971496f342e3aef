// Works out how far a sound carries around walls and through closed gates.
import { distance, type Point } from "../core/point.ts";
import { CellFlag, type Grid } from "./grid.ts";
import { MinHeap } from "./min-heap.ts";
import { clearBetween } from "./raycast.ts";
import { smoothPath } from "./smooth-path.ts";

/** The metres of range that a sound loses at a sealed gate. */
const GATE_MUFFLING_METRES = 5;

const UNHEARD = -1;
const NO_CELL = -1;

/** The metres of range that a sound loses in passing through a cell, on top of the distance. */
function mufflingOf(flags: number): number {
  if (!(flags & CellFlag.sealed)) return 0;
  return flags & CellFlag.gate ? GATE_MUFFLING_METRES : Infinity;
}

/**
 * Reusable buffers for sound propagation searches. Allocating them for each noise would trigger full garbage
 * collections in a busy level.
 */
export class SoundScratch {
  metres = new Float64Array(0);
  previous = new Int32Array(0);
  settled = new Uint8Array(0);

  clear(cells: number): this {
    if (cells > this.metres.length) {
      this.metres = new Float64Array(cells);
      this.previous = new Int32Array(cells);
      this.settled = new Uint8Array(cells);
    }
    this.metres.fill(Infinity, 0, cells);
    this.settled.fill(0, 0, cells);
    return this;
  }
}

/**
 * Dijkstra's search over the square that a sound could fill, which advances only as far as queries need. Muffling is
 * added on leaving a cell, so the source's and the listener's own cells do not count.
 */
class SoundSearch {
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly height: number;
  /**
   * For each cell of the square: the distance between cell centres including muffling, and the cell that it is reached
   * from.
   */
  private readonly metres: Float64Array;
  private readonly previous: Int32Array;
  private readonly settled: Uint8Array;
  private readonly open = new MinHeap<number>();

  constructor(
    private readonly grid: Grid,
    at: Point,
    private readonly limit: number,
    scratch: SoundScratch,
  ) {
    this.left = Math.max(0, Math.floor(at.x - limit));
    this.top = Math.max(0, Math.floor(at.y - limit));
    this.width = Math.max(0, Math.min(grid.width, Math.floor(at.x + limit) + 1) - this.left);
    this.height = Math.max(0, Math.min(grid.height, Math.floor(at.y + limit) + 1) - this.top);
    const { metres, previous, settled } = scratch.clear(this.width * this.height);
    this.metres = metres;
    this.previous = previous;
    this.settled = settled;
    this.relax(Math.floor(at.x), Math.floor(at.y), 0, NO_CELL);
  }

  /** Returns the cell centres from the listener back to the source, and the total muffling on the way. */
  routeFrom(listener: Point): { cells: Point[]; muffled: number } | undefined {
    const last = this.indexOf(Math.floor(listener.x), Math.floor(listener.y));
    if (last === NO_CELL || !this.settleUpTo(last)) return undefined;
    const route = { cells: [] as Point[], muffled: 0 };
    for (let cell = last; cell !== NO_CELL; cell = this.previous[cell] as number) {
      route.cells.push({ x: this.xOf(cell) + 0.5, y: this.yOf(cell) + 0.5 });
      if (cell !== last) route.muffled += this.mufflingAt(cell);
    }
    return route;
  }

  private settleUpTo(wanted: number): boolean {
    while (!this.settled[wanted]) {
      const cell = this.open.pop();
      if (cell === undefined) return false;
      if (!this.settled[cell]) this.settle(cell);
    }
    return true;
  }

  private settle(cell: number): void {
    const { grid } = this;
    const x = this.xOf(cell);
    const y = this.yOf(cell);
    const metres = (this.metres[cell] as number) + this.mufflingAt(cell);
    this.settled[cell] = 1;
    if (metres > this.limit) return;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const diagonal = dx !== 0 && dy !== 0;
        if (diagonal && grid.flagsAt(x + dx, y) & grid.flagsAt(x, y + dy) & CellFlag.sealed) continue;
        this.relax(x + dx, y + dy, metres + (diagonal ? Math.SQRT2 : 1), cell);
      }
    }
  }

  private relax(x: number, y: number, metres: number, from: number): void {
    const cell = this.indexOf(x, y);
    if (cell === NO_CELL || metres > this.limit || metres >= (this.metres[cell] as number)) return;
    this.metres[cell] = metres;
    this.previous[cell] = from;
    this.open.push(cell, metres);
  }

  private mufflingAt(cell: number): number {
    return this.previous[cell] === NO_CELL ? 0 : mufflingOf(this.grid.flagsAt(this.xOf(cell), this.yOf(cell)));
  }

  private indexOf(x: number, y: number): number {
    const inside = x >= this.left && y >= this.top && x < this.left + this.width && y < this.top + this.height;
    return inside ? (y - this.top) * this.width + x - this.left : NO_CELL;
  }

  private xOf(cell: number): number {
    return this.left + (cell % this.width);
  }

  private yOf(cell: number): number {
    return this.top + Math.floor(cell / this.width);
  }
}

/**
 * Returns a function that gives the metres of a sound's range that remain at a listener, which is negative if the sound
 * is not heard. Call that function before the grid changes or `scratch` is reused.
 */
export function propagateSound(
  grid: Grid,
  at: Point,
  reach: number,
  scratch = new SoundScratch(),
): (listener: Point) => number {
  let spread: SoundSearch | undefined;
  const isClear = (a: Point, b: Point) => clearBetween(grid, a, b, CellFlag.sealed);
  return (listener) => {
    const straight = distance(at, listener);
    if (straight > reach || isClear(at, listener)) return reach - straight;
    // Steps between centres run up to 9% longer than a straight line, and each end may be off its centre.
    spread ??= new SoundSearch(grid, at, reach * 1.09 + 2, scratch);
    const route = spread.routeFrom(listener);
    if (!route) return UNHEARD;
    const bends = smoothPath(listener, [...route.cells, at], isClear);
    const metres = bends.reduce((sum, bend, index) => sum + distance(bends[index - 1] ?? listener, bend), 0);
    return reach - metres - route.muffled;
  };
}

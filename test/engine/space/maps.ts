import fc from "fast-check";
import { expect } from "vitest";
import { distance, type Point } from "../../../src/engine/core/point.ts";
import { type Cell, CellFlag, Grid } from "../../../src/engine/space/grid.ts";

export const WALL = CellFlag.solid | CellFlag.opaque | CellFlag.sealed;

/** Floor, wall, closed door, open door, low crate, window and smoke. */
const LEGEND = new Map([
  [".", 0],
  ["#", WALL],
  ["D", WALL | CellFlag.gate],
  ["d", CellFlag.gate],
  ["c", CellFlag.solid],
  ["w", CellFlag.solid | CellFlag.sealed],
  ["~", CellFlag.opaque],
]);

export function cellOf(symbol: string): Cell {
  const flags = LEGEND.get(symbol);
  if (flags === undefined) throw new Error(`The legend has no "${symbol}".`);
  return { kind: { id: symbol, flags }, height: 0 };
}

export function gridOf(...rows: string[]): Grid {
  return new Grid(rows[0]?.length ?? 0, [...rows.join("")].map(cellOf));
}

export function openGrid(size: number): Grid {
  return gridOf(...Array<string>(size).fill(".".repeat(size)));
}

export function at(x: number, y: number): Point {
  return { x, y };
}

/** Matches a point to within rounding. */
export function near(x: number, y: number) {
  return { x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) };
}

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
}

/** The width and height of random maps. */
export const SIZE = 10;

export const SEEDED = { seed: 7, numRuns: 300 };

/** The rows of a random map. Repeat a symbol to make it likelier. */
export function anyRows(symbols: string): fc.Arbitrary<string[]> {
  const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: SIZE, maxLength: SIZE });
  return fc.noBias(fc.array(row, { minLength: SIZE, maxLength: SIZE }));
}

export const anyCell = fc.noBias(fc.record({ x: fc.nat(SIZE - 1), y: fc.nat(SIZE - 1) }));

/** Half the coordinates lie on cells' edges and centres, where the awkward cases are. */
const anyCoordinate = fc.oneof(
  fc.nat(SIZE * 2 - 1).map((halves) => halves / 2),
  fc.nat(SIZE * 997 - 1).map((parts) => parts / 997),
);

export const anyPoint = fc.noBias(fc.tuple(anyCoordinate, anyCoordinate).map(([x, y]) => at(x, y)));

/** By brute force, the distance to the nearest cell, or the outside, whose flags pass a test. */
export function gapAt(grid: Grid, point: Point, blocks: (flags: number) => boolean): number {
  let gap = Infinity;
  for (let y = -1; y <= grid.height; y++) {
    for (let x = -1; x <= grid.width; x++) {
      if (!blocks(grid.flagsAt(x, y))) continue;
      const dx = Math.max(0, x - point.x, point.x - x - 1);
      const dy = Math.max(0, y - point.y, point.y - y - 1);
      gap = Math.min(gap, Math.sqrt(dx * dx + dy * dy));
    }
  }
  return gap;
}

/** The cost of the cheapest way from `start` to each cell, cutting no corners, by relaxing until nothing improves. */
export function costsFrom(start: Point, isOpen: (x: number, y: number) => boolean): (cell: Point) => number {
  const costs = new Map([[`${start.x} ${start.y}`, 0]]);
  const costOf = ({ x, y }: Point) => costs.get(`${x} ${y}`) ?? Infinity;
  const waiting = [start];
  for (const here of waiting) {
    for (let y = here.y - 1; y <= here.y + 1; y++) {
      for (let x = here.x - 1; x <= here.x + 1; x++) {
        const cost = costOf(here) + distance(here, { x, y });
        if (cost > costOf({ x, y }) - 1e-9 || !isOpen(x, y) || !isOpen(x, here.y) || !isOpen(here.x, y)) continue;
        costs.set(`${x} ${y}`, cost);
        waiting.push({ x, y });
      }
    }
  }
  return costOf;
}

/** Whether one can get between two points' cells without entering a cell that has any flag of `mask`. */
export function joined(grid: Grid, a: Point, b: Point, mask: number): boolean {
  const start = at(Math.floor(a.x), Math.floor(a.y));
  const isOpen = (x: number, y: number) => (x === start.x && y === start.y) || !(grid.flagsAt(x, y) & mask);
  return costsFrom(start, isOpen)(at(Math.floor(b.x), Math.floor(b.y))) < Infinity;
}

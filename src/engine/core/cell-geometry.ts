// Helpers for whole cells and for rectangles of cells.
import type { Point } from "./point.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** The offsets of one cell east, south, west and north. `facing` is in degrees. */
export const DIRECTIONS = [
  { x: 1, y: 0, facing: 0 },
  { x: 0, y: 1, facing: 90 },
  { x: -1, y: 0, facing: 180 },
  { x: 0, y: -1, facing: 270 },
] as const;

export function plus(a: Point, b: Point, times = 1): Point {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

export function middleOf({ x = 0, y = 0, width, height }: Size & Partial<Point>): Point {
  return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
}

/** Heights in steps such as 0.1 m do not add up exactly, so a tiny excess is allowed. */
export function canClimb(from: number, to: number, climb: number): boolean {
  return Math.abs(to - from) <= climb + 1e-6;
}

/** The centre of a cell, which is where an agent stands on it. */
export function cellCentre({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The cells of a rectangle, row by row. A size with no position starts at (0, 0). */
export function cellsIn({ x = 0, y = 0, width, height }: Size & Partial<Point>): Point[] {
  const cells: Point[] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row });
  return cells;
}

/** A cell's index in a row-by-row list, or -1 if the cell lies outside. */
export function indexIn({ width, height }: Size, { x, y }: Point): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

export function cellAt({ width }: Size, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** Each cell's distance in steps from the nearest cell of `from`, row by row, or -1 where it cannot be reached. */
export function floodFill(
  size: Size,
  from: readonly Point[],
  passable: (to: number, from: number) => boolean,
): Int32Array {
  const steps = new Int32Array(size.width * size.height).fill(-1);
  const queue = from.map((cell) => indexIn(size, cell));
  for (const index of queue) steps[index] = 0;
  for (const index of queue) {
    const cell = cellAt(size, index);
    for (const step of DIRECTIONS) {
      const next = indexIn(size, plus(cell, step));
      if (steps[next] !== -1 || !passable(next, index)) continue;
      steps[next] = (steps[index] as number) + 1;
      queue.push(next);
    }
  }
  return steps;
}

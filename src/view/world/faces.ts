// From cells to the faces that can be seen of them.
import type { Point } from "../../core/point.ts";
import { Quads } from "./quads.ts";

/** How a cell is drawn. */
export interface Column {
  readonly height: number;
  readonly color: number;
}

/** Gives nothing for empty space. */
export type Relief = (x: number, y: number) => Column | undefined;

/** How far the ship's sides go down below its floor. */
export const KEEL = 0.8;

/** North, east, south and west, then the corner that lies clockwise of each. The shader takes them in this order. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const AROUND = [...SIDES, [1, -1], [1, 1], [-1, 1], [-1, -1]] as const;

/** A bit for each neighbour that makes an edge: the wall that shades a floor, or the drop at the rim of a top. */
export function edgesOf(relief: Relief, x: number, y: number, height: number): number {
  return AROUND.reduce((bits, [dx, dy], index) => {
    const other = relief(x + dx, y + dy)?.height ?? 0;
    return (height > 0 ? other < height : other > 0) ? bits | (1 << index) : bits;
  }, 0);
}

function addColumn(quads: Quads, relief: Relief, x: number, y: number, { height, color }: Column): void {
  const top = [
    [x, height, y],
    [x, height, y + 1],
    [x + 1, height, y + 1],
    [x + 1, height, y],
  ] as const;
  quads.add(top, [[0, 1, 0]], color, edgesOf(relief, x, y, height), height);
  for (const [dx, dy] of SIDES) {
    const foot = relief(x + dx, y + dy)?.height ?? -KEEL;
    if (foot >= height) continue;
    const corner = (along: number, up: number) =>
      [x + (1 + dx + along * dy) / 2, up, y + (1 + dy - along * dx) / 2] as const;
    const side = [corner(-1, height), corner(-1, foot), corner(1, foot), corner(1, height)];
    quads.add(side, [[dx, 0, dy]], color, 0, Math.max(height, KEEL));
  }
}

/** As high as the base game's walls. */
const CEILING = 1.6;

/** Puts a ceiling, which faces down, over each cell of the square that is floor. */
export function addCeilings(quads: Quads, relief: Relief, from: Point, size: number): void {
  for (let y = from.y; y < from.y + size; y++) {
    for (let x = from.x; x < from.x + size; x++) {
      const column = relief(x, y);
      if (column?.height !== 0) continue;
      const corners = [
        [x, CEILING, y],
        [x + 1, CEILING, y],
        [x + 1, CEILING, y + 1],
        [x, CEILING, y + 1],
      ] as const;
      quads.add(corners, [[0, -1, 0]], column.color, edgesOf(relief, x, y, 0));
    }
  }
}

/** The faces of the square of cells whose north-west one is `from`. */
export function facesOf(relief: Relief, from: Point, size: number): Quads {
  const quads = new Quads();
  for (let y = from.y; y < from.y + size; y++) {
    for (let x = from.x; x < from.x + size; x++) {
      const column = relief(x, y);
      if (column) addColumn(quads, relief, x, y, column);
    }
  }
  return quads;
}

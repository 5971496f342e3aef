import type { Point } from "../../core/point.ts";
import { tiles } from "../../features/places/tiles.ts";
import type { World } from "../../runtime/world.ts";
import { gridOf } from "../../space/cells.ts";
import { Flag } from "../../space/grid.ts";
import { type Bitmap, bitmapOf } from "./bitmap.ts";

const HULL = 0x1b2c5a;
const WALL = 0x5b83cf;
const FLOOR = 0x0d1a3c;
const AROUND = [-1, 0, 1];

/** A level with a pixel for each cell, cut down to what is not empty space. A doorway is a gap in its wall. */
export interface Plan {
  readonly bitmap: Bitmap;
  /** The place in the level that is at its middle. */
  readonly middle: Point;
}

export function planOf(world: World): Plan {
  const grid = gridOf(world);
  const kindAt = (x: number, y: number) => {
    const kind = grid.cellAt(x, y)?.kind;
    if (!kind || world.game.content.get(tiles, kind.id).color === undefined) return "space";
    return kind.flags & Flag.solid ? "solid" : "floor";
  };
  const colorAt = (x: number, y: number) => {
    const kind = kindAt(x, y);
    if (kind !== "solid") return kind === "floor" ? FLOOR : undefined;
    return AROUND.some((dx) => AROUND.some((dy) => kindAt(x + dx, y + dy) === "floor")) ? WALL : HULL;
  };
  const [columns, rows] = [[...Array(grid.width).keys()], [...Array(grid.height).keys()]];
  const usedColumns = columns.filter((x) => rows.some((y) => kindAt(x, y) !== "space"));
  const usedRows = rows.filter((y) => columns.some((x) => kindAt(x, y) !== "space"));
  const [left = 0, top = 0] = [usedColumns[0], usedRows[0]];
  const [width, height] = [(usedColumns.at(-1) ?? 0) - left + 1, (usedRows.at(-1) ?? 0) - top + 1];
  return {
    bitmap: bitmapOf(width, height, (x, y) => colorAt(left + x, top + y)),
    middle: { x: left + width / 2, y: top + height / 2 },
  };
}

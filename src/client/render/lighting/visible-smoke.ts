import { BLOCKS_SIGHT, CellFlag, type CollisionGrid } from "../../../engine/space/grid.ts";
import type { VisibilityPolygon } from "./visibility-polygon.ts";

/** The indexes of the hazy cells that bound some visibility polygons, and of all hazy cells connected to them. */
export function visibleSmokeCells(grid: CollisionGrid, views: readonly VisibilityPolygon[]): Set<number> {
  const cloud = new Set<number>();
  const spread = (index: number, dx: number, dy: number) => {
    const [x, y] = [(index % grid.width) + dx, Math.floor(index / grid.width) + dy];
    if ((grid.flagsAt(x, y) & BLOCKS_SIGHT) === CellFlag.hazy) cloud.add(y * grid.width + x);
  };
  for (const { blocks } of views) for (const index of blocks.keys()) spread(index, 0, 0);
  for (const index of cloud) {
    for (const step of [-1, 1]) {
      spread(index, step, 0);
      spread(index, 0, step);
    }
  }
  return cloud;
}

// In a level with neither `sun` nor `dark_outside`, the simulation treats everything outside the rooms as fully lit. This
// paints that light, only where a body can stand.

import { EMPTY_BOUNDS, type FloorBounds, union } from "../../../client/render/lighting/floor-bounds.ts";
import { PaintBatch, PaintKind } from "../../../client/render/lighting/paint-batch.ts";
import type { ShownFloor } from "../../../client/render/shown-floor.ts";
import type { Point } from "../../../engine/core/point.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { roomAt } from "../../rooms/room.ts";
import { darkOutside, sun } from "../index.ts";

const DAYLIGHT_STYLE = { kind: PaintKind.light, color: 0xcfdcff, strength: 1 };

export function daylightOf({ world, grid, tier }: ShownFloor): { batch: PaintBatch; area: FloorBounds } {
  const { width, height } = grid;
  const batch = new PaintBatch();
  let area = EMPTY_BOUNDS;
  if (world.root.has(sun) || world.root.has(darkOutside)) return { batch, area };
  for (let y = 0; y < height; y++) {
    let left = 0;
    for (let x = 0; x <= width; x++) {
      if (!((grid.cellAt(x, y)?.kind.flags ?? CellFlag.solid) & CellFlag.solid) && !roomAt(world, { x, y, tier }))
        continue;
      if (x > left) {
        const run = { left, right: x, top: y, bottom: y + 1 };
        batch.addRect(run, DAYLIGHT_STYLE);
        area = union(area, run);
      }
      left = x + 1;
    }
  }
  return { batch, area };
}

export function isIndoors({ world, tier }: ShownFloor, { x, y }: Point): boolean {
  return !world.root.has(sun) || roomAt(world, { x, y, tier }) !== undefined;
}

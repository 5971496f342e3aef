// In a level with no sun, the simulation treats everything outside the rooms as fully lit. This paints that light, only
// where a body can stand.

import { sun } from "../../../features/light/index.ts";
import { roomAt } from "../../../features/places/room.ts";
import { Flag } from "../../../space/grid.ts";
import type { Footing } from "../footing.ts";
import { type Bounds, NOWHERE, union } from "./bounds.ts";
import { Brush, Stroke } from "./brush.ts";

const INK = { stroke: Stroke.light, color: 0xcfdcff, strength: 1 };

export function daylightOf({ world, grid, tier }: Footing): { brush: Brush; area: Bounds } {
  const { width, height } = grid;
  const brush = new Brush();
  let area = NOWHERE;
  if (world.root.has(sun)) return { brush, area };
  for (let y = 0; y < height; y++) {
    let left = 0;
    for (let x = 0; x <= width; x++) {
      if (!((grid.cellAt(x, y)?.kind.flags ?? Flag.solid) & Flag.solid) && !roomAt(world, { x, y, tier })) continue;
      if (x > left) {
        const run = { left, right: x, top: y, bottom: y + 1 };
        brush.wash(run, INK);
        area = union(area, run);
      }
      left = x + 1;
    }
  }
  return { brush, area };
}

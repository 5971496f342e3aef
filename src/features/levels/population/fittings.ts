// Places fittings, which a level scatters along its walls. A mod's room gets them with no change to its map.

import { DIRECTIONS, plus } from "../../../engine/core/cell-geometry.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { prefabCellOf } from "../generation/level-draft.ts";
import type { WallFitting } from "./settings.ts";
import { isUnlocked, type Zone } from "./zone.ts";

/** A fitting any nearer to a door would get in the way of the door's prompt. */
const METRES_FROM_DOORS = 2;

/** The free floor cells that back onto a plain wall. */
function wallSpotsIn({ draft, area }: Zone): (Point & { facing: number })[] {
  return draft.freeCellsIn(area).flatMap((cell) => {
    const away = DIRECTIONS.find(
      (step) =>
        draft.tileAt(plus(cell, step, -1)) === draft.kit.tiles.wall && prefabCellOf(area, plus(cell, step))?.open,
    );
    if (!away || prefabCellOf(area, cell)?.spot) return [];
    return draft.doors.some((door) => distance(door, cell) < METRES_FROM_DOORS)
      ? []
      : [{ ...cell, facing: away.facing }];
  });
}

function suits({ rooms: tags }: WallFitting, zone: Zone): boolean {
  return tags ? zone.tags.some((tag) => tags.includes(tag)) : isUnlocked(zone);
}

/** A zone gets at most one of each fitting, so a level with too few zones gets fewer than `count`. */
export function addFittings(zones: readonly Zone[], fittings: Iterable<WallFitting>, random: Random): void {
  for (const fitting of fittings) {
    let left = fitting.count;
    for (const zone of random.shuffled(zones.filter((one) => suits(fitting, one)))) {
      const spot = left > 0 ? random.pick(wallSpotsIn(zone)) : undefined;
      if (!spot) continue;
      zone.draft.place(spot, { role: "furniture", source: fitting.source, facing: spot.facing });
      left--;
    }
  }
}

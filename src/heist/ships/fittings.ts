// Places fittings, which a level scatters along the walls of its rooms. A mod's room gets them with no change to its
// map.

import { DIRECTIONS, plus } from "../../engine/core/cell-geometry.ts";
import { distance, type Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import { type LevelDraft, prefabCellOf } from "../../features/levels/generation/level-draft.ts";
import type { ShipRoom } from "./fit-room.ts";
import type { ShipDesign, WallFitting } from "./settings.ts";

/** A fitting any nearer to a door would get in the way of the door's prompt. */
const METRES_FROM_DOORS = 2;

/** The free floor cells that back onto a plain wall. */
function wallSpotsIn(draft: LevelDraft, room: ShipRoom, { tiles }: ShipDesign): (Point & { facing: number })[] {
  return draft.freeCellsIn(room).flatMap((cell) => {
    if (prefabCellOf(room, cell)?.spot || draft.doors.some((door) => distance(door, cell) < METRES_FROM_DOORS))
      return [];
    const away = DIRECTIONS.find(
      (step) => draft.tileAt(plus(cell, step, -1)) === tiles.wall && prefabCellOf(room, plus(cell, step))?.open,
    );
    return away ? [{ ...cell, facing: away.facing }] : [];
  });
}

function suits({ rooms: tags }: WallFitting, { prefab, lock, at }: ShipRoom): boolean {
  return tags ? prefab.tags.some((tag) => tags.includes(tag)) : !lock && at !== "entrance";
}

/** A room gets at most one of each fitting, so a ship with too few rooms gets fewer than `count`. */
export function addFittings(draft: LevelDraft, rooms: readonly ShipRoom[], design: ShipDesign, random: Random): void {
  for (const fitting of design.fittings.values()) {
    let left = fitting.count;
    for (const room of random.shuffled(rooms.filter((one) => suits(fitting, one)))) {
      const spot = left > 0 ? random.pick(wallSpotsIn(draft, room, design)) : undefined;
      if (!spot) continue;
      draft.place(spot, { role: "furniture", source: fitting.source, facing: spot.facing });
      left--;
    }
  }
}

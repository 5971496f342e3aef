// Places fittings, which a level scatters along the walls of its rooms. A mod's room gets them with no change to its
// map.
import { distance, type Point } from "../../core/point.ts";
import type { Random } from "../../core/random.ts";
import { plus, STEPS } from "../cells.ts";
import { type Draft, squareOf } from "../draft.ts";
import type { Design, Fitting } from "./design.ts";
import type { Cabin } from "./fit.ts";

/** A fitting any nearer to a door would get in the way of the door's prompt. */
const METRES_FROM_DOORS = 2;

/** The free floor cells that back onto a plain wall. */
function berthsIn(draft: Draft, cabin: Cabin, { tiles }: Design): (Point & { facing: number })[] {
  return draft.freeIn(cabin).flatMap((cell) => {
    if (squareOf(cabin, cell)?.spot || draft.doors.some((door) => distance(door, cell) < METRES_FROM_DOORS)) return [];
    const away = STEPS.find(
      (step) => draft.tileAt(plus(cell, step, -1)) === tiles.wall && squareOf(cabin, plus(cell, step))?.open,
    );
    return away ? [{ ...cell, facing: away.facing }] : [];
  });
}

function suits({ rooms: tags }: Fitting, { prefab, lock, at }: Cabin): boolean {
  return tags ? prefab.tags.some((tag) => tags.includes(tag)) : !lock && at !== "entrance";
}

/** A room gets at most one of each fitting, so a ship with too few rooms gets fewer than `count`. */
export function addFittings(draft: Draft, cabins: readonly Cabin[], design: Design, random: Random): void {
  for (const fitting of design.fittings.values()) {
    let left = fitting.count;
    for (const cabin of random.shuffled(cabins.filter((one) => suits(fitting, one)))) {
      const berth = left > 0 ? random.pick(berthsIn(draft, cabin, design)) : undefined;
      if (!berth) continue;
      draft.put(berth, { role: "furniture", source: fitting.source, facing: berth.facing });
      left--;
    }
  }
}

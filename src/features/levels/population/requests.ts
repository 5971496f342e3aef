// Places the agents that the caller of a generator has requested, such as a contract's prizes.

import { middleOf } from "../../../engine/core/cell-geometry.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { agents, type Content } from "../../../engine/runtime/content.ts";
import { prefabCellOf } from "../generation/level-draft.ts";
import type { Placement, PlacementRequest } from "../generation/level-layout.ts";
import { isSolid } from "../placed-agent.ts";
import type { Zone } from "./zone.ts";

/**
 * A zone's free cells in order of preference: first the spots of the given kind, and then the floor from the centre
 * outwards.
 */
function spotsIn({ draft, area }: Zone, spot: string): Point[] {
  const rank = (cell: Point) => (prefabCellOf(area, cell)?.spot === spot ? -1 : distance(cell, middleOf(area)));
  return draft.freeCellsIn(area).sort((a, b) => rank(a) - rank(b));
}

export function zonesTagged(zones: readonly Zone[], tag: string | undefined, random: Random): Zone[] {
  const tagged = random.shuffled(zones.filter(({ tags }) => tag !== undefined && tags.includes(tag)));
  // Prefer rooms that were chosen for this tag, because a room with two tags has the lock of the tag that it was
  // chosen for.
  return tagged.sort((a, b) => Number(b.chosenFor === tag) - Number(a.chosenFor === tag));
}

/** Places the agent in the first of the zones that has a cell which `accepts` allows, and returns that zone. */
export function placeRequest(
  [name, { agent, role }]: readonly [string, PlacementRequest],
  zones: readonly Zone[],
  content: Content,
  accepts: (zone: Zone, placement: Placement) => boolean,
): Zone | undefined {
  const what = { role, name, source: { agent }, blocks: isSolid(content.get(agents, agent)) };
  return zones.find((zone) =>
    spotsIn(zone, role).some((cell) => {
      const placement = { ...what, ...cell, facing: prefabCellOf(zone.area, cell)?.facing ?? 0 };
      if (!accepts(zone, placement)) return false;
      zone.draft.place(cell, placement);
      return true;
    }),
  );
}

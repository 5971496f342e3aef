// The step that all generators share: it adds guards, patrol points, fittings and requested agents to a level.

import { onTier, type Point } from "../../../engine/core/point.ts";
import type { Random } from "../../../engine/core/random.ts";
import { GenerationFailed } from "../generation/generation-failed.ts";
import { LayoutWalk } from "../generation/layout-walk.ts";
import { cellsOf, prefabCellOf } from "../generation/level-draft.ts";
import type { LevelLayout } from "../generation/level-layout.ts";
import type { GeneratorContext } from "../generator.ts";
import { addFittings } from "./fittings.ts";
import { markPatrols, postGuards } from "./guards.ts";
import { inferZones } from "./infer-zones.ts";
import { placeRequest, zonesTagged } from "./requests.ts";
import type { Population } from "./settings.ts";
import type { Zone } from "./zone.ts";

/** Dividing a layout into zones and filling them costs about as much as this many bulk operations on all its cells. */
const PASSES_TO_POPULATE = 16;

/** Throws `GenerationFailed` if there is no room for the guards. */
export function populateZones(zones: readonly Zone[], population: Partial<Population>, random: Random): void {
  const { guards, patrol_point, fittings } = population;
  if (guards) postGuards(zones, guards, random);
  if (patrol_point) markPatrols(zones, patrol_point, random);
  if (fittings) addFittings(zones, fittings.values(), random);
}

/** Sorts zones for a request that no room's tag decides: the half that is the longest walk away, and then the rest. */
function farZonesFirst(zones: readonly Zone[], stepsTo: (zone: Zone) => number, random: Random): Zone[] {
  const sorted = zones.map((zone) => ({ zone, steps: stepsTo(zone) })).sort((a, b) => b.steps - a.steps);
  const far = sorted.splice(0, Math.ceil(sorted.length / 2));
  return [...random.shuffled(far), ...sorted].map(({ zone }) => zone);
}

/**
 * Populates a finished layout, and places the requests that it does not hold yet. Everything goes where the crew can
 * walk to. Throws `GenerationFailed` if something does not fit. `spendOnCells` charges a generator's budget.
 */
export function populateLayout(
  layout: LevelLayout,
  population: Partial<Population>,
  { content, random, requests }: GeneratorContext,
  spendOnCells?: (count: number) => void,
): LevelLayout {
  const pending = [...requests].filter(([name]) => !layout.placements.some((placed) => placed.name === name));
  if (pending.length === 0 && !population.guards && !population.patrol_point && !population.fittings?.size)
    return layout;
  spendOnCells?.(PASSES_TO_POPULATE * layout.width * layout.height * layout.floors.length);
  const walk = new LayoutWalk(content, layout, spendOnCells);
  const { zones, tiers } = inferZones(content, layout, walk);
  const onFloorOf = ({ draft }: Zone, cell: Point) => onTier(cell, tiers.get(draft) as number);
  populateZones(zones, population, random);
  const used = new Set<Zone>();
  const stepsTo = (zone: Zone) => walk.stepsTo(onFloorOf(zone, cellsOf(zone.area, ({ open }) => open)[0] as Point));
  for (const request of pending) {
    const [name, { room: tag, role }] = request;
    const hasSpot = ({ draft, area }: Zone) =>
      draft.freeCellsIn(area).some((cell) => prefabCellOf(area, cell)?.spot === role);
    const inOrder = (some: readonly Zone[]) => [
      ...some.filter(hasSpot),
      ...some.filter((zone) => !used.has(zone)),
      ...some,
    ];
    const choices = new Set([
      ...inOrder(zonesTagged(zones, tag, random)),
      ...inOrder(farZonesFirst(zones, stepsTo, random)),
    ]);
    const zone = placeRequest(
      request,
      [...choices],
      content,
      (host, cell) => !cell.blocks || walk.tryBlocking(onFloorOf(host, cell)),
    );
    if (!zone) throw new GenerationFailed(`no floor that the crew can reach has space for \`${name}\``);
    used.add(zone);
  }
  const added = [...tiers].flatMap(([draft, tier]) => draft.placements.map((placement) => ({ ...placement, tier })));
  return { ...layout, placements: [...layout.placements, ...added] };
}

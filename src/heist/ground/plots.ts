// Places the buildings, and the fences and trails around them.

import { cellsIn, grown, middleOf, overlaps, type Rect } from "../../engine/core/cell-geometry.ts";
import { minBy } from "../../engine/core/order.ts";
import { distance, lerpPoint, type Point } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import { GenerationFailed } from "../../features/levels/generation/generation-failed.ts";
import type { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import { valueNoise } from "../../features/levels/generation/noise.ts";
import { type Building, movedBy } from "./building.ts";
import { EDGE_CELLS, type Ravine } from "./ravine.ts";
import type { LandSettings } from "./settings.ts";

/** The width in cells of the open ground around a building, inside its fence. */
const YARD_CELLS = 5;
const PLACES_TRIED = 200;
/** A building takes the best of this many places that it fits in. */
const PLACES_COMPARED = 6;

/** Which bank of the ravine a point is on: 0 for west and 1 for east. */
function bankOf({ x }: Point, ravine: Ravine): 0 | 1 {
  return x < ravine.west ? 0 : 1;
}

function plotsOf({ walls, extent }: Building): Rect[] {
  return [grown(walls, YARD_CELLS + 1), grown(extent, 1)];
}

function noRoomMessage({ tag, kind, extent }: Building): string {
  const size = `${extent.width} by ${extent.height} m${kind.below ? " with what is `below` it" : ""}`;
  return `there was no place in its half of the land for a \`${tag}\`, of ${size}. Make the land larger, or its buildings fewer`;
}

/**
 * The entrance goes on one bank, and buildings with rooms below go on the other, so that the crew must cross. The other
 * buildings alternate between the banks.
 */
export function placeBuildings(
  drafted: readonly Building[],
  land: LandSettings,
  ravine: Ravine,
  random: Random,
): Building[] {
  const home = random.below(2);
  const placed: Building[] = [];
  const area = ({ extent }: Building) => extent.width * extent.height;
  for (const [index, building] of [...drafted].sort((a, b) => area(b) - area(a)).entries()) {
    const bank = building.kind.entrance ? home : building.kind.below ? 1 - home : index % 2;
    const [west, east] = bank === 0 ? [EDGE_CELLS, ravine.west] : [ravine.east, land.width - EDGE_CELLS];
    const isOnBank = ({ x, y, width, height }: Rect) =>
      x > west && x + width < east && y > EDGE_CELLS && y + height < land.height - EDGE_CELLS;
    const taken = placed.map(({ walls }) => grown(walls, YARD_CELLS + 2));
    const fitting: Building[] = [];
    for (let tried = 0; tried < PLACES_TRIED && fitting.length < PLACES_COMPARED; tried++) {
      const moved = movedBy(building, {
        x: west + random.below(Math.max(1, east - west)),
        y: random.below(land.height),
      });
      const isOverAnother =
        moved.kind.below && placed.some((other) => other.kind.below && overlaps(other.extent, moved.extent));
      const isCrowded = isOverAnother || taken.some((plot) => overlaps(plot, grown(moved.walls, YARD_CELLS + 1)));
      if (!isCrowded && plotsOf(moved).every(isOnBank)) fitting.push(moved);
    }
    // A place nearer the bridge is better, because there is less walking, as long as it is not right beside another
    // building.
    const cost = ({ walls }: Building) =>
      distance(middleOf(walls), ravine.landings[bank]?.[0] ?? walls) -
      2 * Math.min(SPACING_METRES, ...placed.map((other) => distance(middleOf(other.walls), middleOf(walls))));
    const best = minBy(fitting, cost);
    if (!best) throw new GenerationFailed(noRoomMessage(building));
    placed.push(best);
  }
  return placed;
}

const SPACING_METRES = 40;
/** A trail has a verge, where nothing solid grows, so that the largest bodies can use it. */
const TRAIL = { metres: 1.2, verge: 3, wander: 14 };

function layTrail(
  surface: LevelDraft,
  from: Point,
  to: Point,
  { tiles }: LandSettings,
  bend: (at: Point) => Point,
): Point[] {
  const steps = Math.ceil(distance(from, to));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / Math.max(1, steps);
    const straight = lerpPoint(from, to, share);
    const at = lerpPoint(straight, bend(straight), 4 * share * (1 - share) * Math.min(1, steps / SPACING_METRES));
    for (const cell of cellsIn(grown({ x: Math.round(at.x), y: Math.round(at.y), width: 1, height: 1 }, TRAIL.verge))) {
      if (distance(cell, at) <= TRAIL.verge) surface.reserve(cell);
      if (distance(cell, at) <= TRAIL.metres && surface.tileAt(cell) === tiles.ground) surface.paint(cell, tiles.trail);
    }
    return at;
  });
}

/** On each bank, trails branch from the bridge to every building and every ramp. */
export function layTrails(
  surface: LevelDraft,
  buildings: readonly Building[],
  ravine: Ravine,
  land: LandSettings,
  random: Random,
): void {
  const [east, south] = [valueNoise(land, 25, random), valueNoise(land, 25, random)];
  const bend = ({ x, y }: Point) => ({
    x: x + TRAIL.wander * (east(x, y) - 0.5),
    y: y + TRAIL.wander * (south(x, y) - 0.5),
  });
  for (const [bank, [bridge, ...ramps]] of ravine.landings.entries()) {
    if (!bridge) continue;
    const inland = ({ y }: Point) => ({ x: bank === 0 ? ravine.west - 3 : ravine.east + 3, y });
    const trodden = [inland(bridge)];
    const join = (end: Point) => {
      const nearest = minBy(trodden, (at) => distance(at, end)) ?? end;
      trodden.push(...layTrail(surface, nearest, end, land, bend));
    };
    const homes = buildings.filter(({ walls }) => bankOf(walls, ravine) === bank);
    const doors = homes.flatMap(({ doorsteps }) => minBy(doorsteps, (step) => distance(step, bridge)) ?? []);
    for (const end of [...doors, ...ramps.map(inland)].sort((a, b) => distance(a, bridge) - distance(b, bridge)))
      join(end);
    for (const landing of [bridge, ...ramps]) layTrail(surface, landing, inland(landing), land, (at) => at);
  }
}

/** The fraction of a fence that is missing. */
const FALLEN_FENCE_FRACTION = 0.1;

/** A fence has a gap wherever a trail or its verge crosses it. */
export function fenceYards(surface: LevelDraft, buildings: readonly Building[], random: Random): void {
  for (const { walls, kind } of buildings) {
    const yard = grown(walls, YARD_CELLS);
    const isOnRim = ({ x, y }: Point) =>
      x === yard.x || y === yard.y || x === yard.x + yard.width - 1 || y === yard.y + yard.height - 1;
    for (const cell of cellsIn(yard)) {
      if (kind.fence && isOnRim(cell) && surface.isFree(cell) && random.fraction() >= FALLEN_FENCE_FRACTION)
        surface.paintNonFloor(cell, kind.fence);
      surface.reserve(cell);
    }
  }
}

// Script functions that query the floor, for behaviours that choose where to stand.

import { cellCentre, DIRECTIONS } from "../../engine/core/cell-geometry.ts";
import { cellUnder, distance, onTier, type TieredPoint } from "../../engine/core/point.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types, type ValueType } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import { gridOf, isClearIn } from "../../engine/space/cells.ts";
import { availableRadius, fits } from "../../engine/space/collision.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { bodyOf } from "./body.ts";
import { flight } from "./flight.ts";
import { pathFor, WORK_PER_SEARCH } from "./route.ts";

const MAX_RADIUS_METRES = 16;
const MAX_CLEARANCE = 4;
const WORK_PER_FLIGHT = 200;

/**
 * The centres of the free cells that can be walked to without leaving a circle or passing a shut gate, nearest first.
 */
function spotsNear(world: World, middle: TieredPoint, metres: number): TieredPoint[] {
  const grid = gridOf(world, middle.tier);
  const isFree = (x: number, y: number) => !(grid.flagsAt(x, y) & CellFlag.solid);
  const reach = Math.min(metres, MAX_RADIUS_METRES);
  const first = cellUnder(middle);
  const spots = [onTier(cellCentre(first), middle.tier)];
  const known = new Set([first.y * grid.width + first.x]);
  for (const spot of spots) {
    for (const step of DIRECTIONS) {
      const x = Math.floor(spot.x) + step.x;
      const y = Math.floor(spot.y) + step.y;
      if (!isFree(x, y) || known.has(y * grid.width + x)) continue;
      const next = { x: x + 0.5, y: y + 0.5, tier: middle.tier };
      known.add(y * grid.width + x);
      if (distance(next, middle) <= reach) spots.push(next);
    }
  }
  world.game.budget.spend(spots.length * DIRECTIONS.length);
  return isFree(first.x, first.y) ? spots : spots.slice(1);
}

/** The corners and dead ends among some spots, the most enclosed first. Spots beside a door are left out. */
function cornersAmong(world: World, spots: readonly TieredPoint[]): TieredPoint[] {
  const nooks = spots.flatMap((spot) => {
    const grid = gridOf(world, spot.tier);
    const sides = DIRECTIONS.map((step) => grid.flagsAt(Math.floor(spot.x) + step.x, Math.floor(spot.y) + step.y));
    const shut = sides.map((flags) => (flags & CellFlag.solid) !== 0);
    const isCorner = shut.some((side, index) => side && shut[(index + 1) % shut.length]);
    return isCorner && !sides.some((flags) => flags & CellFlag.gate)
      ? [{ spot, walls: shut.filter(Boolean).length }]
      : [];
  });
  return nooks.sort((a, b) => b.walls - a.walls).map(({ spot }) => spot);
}

const places: ValueType = { kind: "list", of: Types.point };
const circle = [field.point("near"), field.number("metres")] as const;

export const spotFunctions = [
  defineFunction("standable", {
    about: "Whether the body of `self` would fit at a place.",
    takes: [field.point("place")],
    gives: Types.boolean,
    run: ({ world, self }, place) => fits(gridOf(world, place.tier), place, bodyOf(self).radius),
  }),
  defineFunction("has_path", {
    about: "Whether an agent could walk to a place, with the keys that it has, or can fly.",
    takes: [argumentField.agent("agent"), field.point("to")],
    gives: Types.boolean,
    run({ world }, agent, to) {
      if (agent.has(flight)) return true;
      // In a level with stairs, the search may try a path to each flight of stairs.
      world.game.budget.spend(WORK_PER_SEARCH + WORK_PER_FLIGHT * world.resource(stairFlights).all.length);
      return pathFor(agent, to) !== undefined;
    },
  }),
  defineFunction("spots", {
    about: `The list of free cells within ${MAX_RADIUS_METRES} m at most, short of any shut door, the shortest walk first.`,
    takes: circle,
    gives: places,
    run: ({ world }, near, metres) => spotsNear(world, near, metres),
  }),
  defineFunction("hiding_spots", {
    about: "Those of `spots` that cannot be seen from a place.",
    takes: [...circle, field.point("from")],
    gives: places,
    run: ({ world }, near, metres, from) =>
      spotsNear(world, near, metres).filter((spot) => !isClearIn(world, from, spot)),
  }),
  defineFunction("stash_spots", {
    about: "Those of `spots` that are in a corner and not beside a door, the most hemmed in first.",
    takes: circle,
    gives: places,
    run: ({ world }, near, metres) => cornersAmong(world, spotsNear(world, near, metres)),
  }),
  defineFunction("open_ground", {
    about: `Metres from a place to the nearest solid thing, up to ${MAX_CLEARANCE}.`,
    takes: [field.point("place")],
    gives: Types.number,
    run({ world }, place) {
      world.game.budget.spend(MAX_CLEARANCE * MAX_CLEARANCE);
      return availableRadius(gridOf(world, place.tier), place, MAX_CLEARANCE);
    },
  }),
];

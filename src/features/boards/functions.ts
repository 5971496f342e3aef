// The script functions for cells and pieces. They work on any level, and the cells that they return are cell centres.

import { cellCentre, cellsIn, grown } from "../../engine/core/cell-geometry.ts";
import { cellUnder, clamp, onTier, type Point, type TieredPoint } from "../../engine/core/point.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { copyPositionOf } from "../../engine/space/position.ts";
import { pieceAt } from "./piece.ts";
import { cellsInReach, cheapestWalk, walkCellsTo } from "./walking.ts";

const POINT_LIST = { kind: "list", of: Types.point } as const;
/** The most cells that a function scans along a line or around a place. */
const MAX_STEPS = 64;
const UNREACHABLE_COST = 9999;

function stepsApart(a: Point, b: Point): number {
  return Math.abs(Math.floor(a.x) - Math.floor(b.x)) + Math.abs(Math.floor(a.y) - Math.floor(b.y));
}

function placesOn(world: World, tier: number, cells: readonly Point[]): TieredPoint[] {
  const grid = gridOf(world, tier);
  world.game.budget.spend(cells.length);
  return cells.filter(({ x, y }) => grid.contains(x, y)).map((cell) => onTier(cellCentre(cell), tier));
}

/** The cells strictly between two cells. The result is the same from either end. */
function lineBetween(a: Point, b: Point): Point[] {
  const length = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  return Array.from({ length: clamp(length - 1, 0, MAX_STEPS) }, (_, index) => {
    const along = (from: number, to: number) => Math.round((from * (length - index - 1) + to * (index + 1)) / length);
    return { x: along(a.x, b.x), y: along(a.y, b.y) };
  });
}

export const boardFunctions = [
  defineFunction("height_at", {
    about: "The metres that a cell's top stands above its floor, or 0 off the level.",
    takes: [field.point("place")],
    gives: Types.number,
    run: ({ world }, { x, y, tier }) => gridOf(world, tier).cellAt(Math.floor(x), Math.floor(y))?.height ?? 0,
  }),
  defineFunction("piece_at", {
    about: "The `piece` that fills a cell, or none.",
    takes: [field.point("place")],
    gives: Types.agent,
    run: ({ world }, place) => pieceAt(world, place) ?? null,
  }),
  defineFunction("cells_apart", {
    about: "The steps east or west, and north or south, from one cell to another.",
    takes: [field.point("from"), field.point("to")],
    gives: Types.number,
    run: (_, from, to) => stepsApart(from, to),
  }),
  defineFunction("cells_within", {
    about: `The list of the level's cells that are no more than so many apart from one, ${MAX_STEPS} at most, row by row.`,
    takes: [field.point("place"), field.number("steps")],
    gives: POINT_LIST,
    run({ world }, place, steps) {
      const square = grown({ ...cellUnder(place), width: 1, height: 1 }, Math.floor(clamp(steps, 0, MAX_STEPS)));
      const near = cellsIn(square).filter((cell) => stepsApart(cell, place) <= Math.min(steps, MAX_STEPS));
      return placesOn(world, place.tier, near);
    },
  }),
  defineFunction("cells_between", {
    about: `The list of the cells on the straight line from one to another, without those two, ${MAX_STEPS} at most.`,
    takes: [field.point("from"), field.point("to")],
    gives: POINT_LIST,
    run: ({ world }, from, to) => placesOn(world, from.tier, lineBetween(cellUnder(from), cellUnder(to))),
  }),
  defineFunction("walk_cells", {
    about: "The list of the cells that a `piece` can walk to for a cost, the cheapest first. Its own costs 0.",
    takes: [argumentField.agent("piece"), field.number("cost")],
    gives: POINT_LIST,
    run: (_, walker, cost) => cellsInReach(walker, copyPositionOf(walker), cost),
  }),
  defineFunction("walk_cost", {
    about: `What a walk would cost a \`piece\`, or ${UNREACHABLE_COST} if there is no way. It may end on a solid or filled cell, for 1.`,
    takes: [argumentField.agent("piece"), field.point("from"), field.point("to")],
    gives: Types.number,
    run: (_, walker, from, to) => cheapestWalk(walker, from, to)?.cost ?? UNREACHABLE_COST,
  }),
  defineFunction("walk_route", {
    about: "The list of the cells of a `piece`'s cheapest walk, without its own. It is empty if there is no way.",
    takes: [argumentField.agent("piece"), field.point("to")],
    gives: POINT_LIST,
    run: (_, walker, to) => walkCellsTo(walker, copyPositionOf(walker), to),
  }),
];

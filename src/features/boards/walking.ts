// Pathfinding for pieces. A piece steps east, south, west or north, and pays the `cost` of each tile that it enters.
import { cellUnder, onTier, type Spot } from "../../core/point.ts";
import { canClimb, cellAt, indexIn, plus, STEPS, standingOn } from "../../levels/cells.ts";
import type { Agent } from "../../runtime/agent.ts";
import { gridOf } from "../../space/cells.ts";
import { Flag } from "../../space/grid.ts";
import { Heap } from "../../space/heap.ts";
import type { TileLook } from "../places/tiles.ts";
import { piece, piecesOn } from "./piece.ts";

/** The end of the cheapest walk to a cell, linked to the step before it. */
export interface Way {
  readonly index: number;
  readonly cost: number;
  readonly before: Way | undefined;
}

/**
 * Dijkstra's search. Returns a node for each cell that costs at most `maxCost` to reach, cheapest first, and stops at
 * `goal`.
 */
function spread(walker: Agent, from: Spot, most: number, goal?: number): Way[] {
  const { world } = walker;
  const [grid, { climb }] = [gridOf(world, from.tier), walker.need(piece).settings];
  const others = piecesOn(world, from.tier).filter(([, agent]) => agent !== walker);
  const filled = new Set(others.map(([cell]) => indexIn(grid, cell)));
  const [open, costs, ways] = [new Heap<Way>(), new Map<number, number>(), [] as Way[]];
  const offer = (index: number, cost: number, before?: Way) => {
    if (index < 0 || cost > most || cost >= (costs.get(index) ?? Infinity)) return;
    costs.set(index, cost);
    open.push({ index, cost, before }, cost);
  };
  offer(indexIn(grid, cellUnder(from)), 0);
  for (let way = open.pop(); way; way = open.pop()) {
    if (way.cost !== costs.get(way.index)) continue;
    world.game.budget.spend(1);
    ways.push(way);
    if (way.index === goal) break;
    const here = cellAt(grid, way.index);
    const height = grid.cellAt(here.x, here.y)?.height ?? 0;
    for (const step of STEPS) {
      const next = plus(here, step);
      const [index, cell] = [indexIn(grid, next), grid.cellAt(next.x, next.y)];
      if (!cell) continue;
      if (filled.has(index) || grid.flagsAt(next.x, next.y) & Flag.solid) {
        if (index === goal) offer(index, way.cost + 1, way);
      } else if (canClimb(height, cell.height, climb)) offer(index, way.cost + (cell.kind as TileLook).cost, way);
    }
  }
  return ways;
}

function placesOf({ world }: Agent, { tier }: Spot, ways: readonly Way[]): Spot[] {
  return ways.map(({ index }) => onTier(standingOn(cellAt(gridOf(world, tier), index)), tier));
}

/** The walk may end on a solid or occupied cell, in which case its last step costs 1. */
export function wayTo(walker: Agent, from: Spot, to: Spot): Way | undefined {
  const goal = from.tier === to.tier ? indexIn(gridOf(walker.world, to.tier), cellUnder(to)) : -1;
  const last = goal < 0 ? undefined : spread(walker, from, Infinity, goal).at(-1);
  return last?.index === goal ? last : undefined;
}

export function routeTo(walker: Agent, from: Spot, to: Spot): Spot[] {
  const ways: Way[] = [];
  for (let way = wayTo(walker, from, to); way?.before; way = way.before) ways.push(way);
  return placesOf(walker, from, ways.reverse());
}

export function cellsInReach(walker: Agent, from: Spot, most: number): Spot[] {
  return placesOf(walker, from, spread(walker, from, most));
}

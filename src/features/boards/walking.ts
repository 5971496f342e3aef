// Pathfinding for pieces. A piece steps east, south, west or north, and pays the `cost` of each tile that it enters.

import { canClimb, cellAt, cellCentre, DIRECTIONS, indexIn, plus } from "../../engine/core/cell-geometry.ts";
import { cellUnder, onTier, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { MinHeap } from "../../engine/space/min-heap.ts";
import type { TileDefinition } from "../terrain/tiles.ts";
import { piece, piecesOn } from "./piece.ts";

/** The end of the cheapest walk to a cell, linked to the step before it. */
export interface WalkNode {
  readonly index: number;
  readonly cost: number;
  readonly previous: WalkNode | undefined;
}

/**
 * Dijkstra's search. Returns a node for each cell that costs at most `maxCost` to reach, cheapest first, and stops at
 * `goal`.
 */
function searchFrom(walker: Agent, from: TieredPoint, maxCost: number, goal?: number): WalkNode[] {
  const { world } = walker;
  const [grid, { climb }] = [gridOf(world, from.tier), walker.need(piece).settings];
  const others = piecesOn(world, from.tier).filter(([, agent]) => agent !== walker);
  const filled = new Set(others.map(([cell]) => indexIn(grid, cell)));
  const [open, costs, ways] = [new MinHeap<WalkNode>(), new Map<number, number>(), [] as WalkNode[]];
  const offer = (index: number, cost: number, previous?: WalkNode) => {
    if (index < 0 || cost > maxCost || cost >= (costs.get(index) ?? Infinity)) return;
    costs.set(index, cost);
    open.push({ index, cost, previous }, cost);
  };
  offer(indexIn(grid, cellUnder(from)), 0);
  for (let way = open.pop(); way; way = open.pop()) {
    if (way.cost !== costs.get(way.index)) continue;
    world.game.budget.spend(1);
    ways.push(way);
    if (way.index === goal) break;
    const here = cellAt(grid, way.index);
    const height = grid.cellAt(here.x, here.y)?.height ?? 0;
    for (const step of DIRECTIONS) {
      const next = plus(here, step);
      const [index, cell] = [indexIn(grid, next), grid.cellAt(next.x, next.y)];
      if (!cell) continue;
      if (filled.has(index) || grid.flagsAt(next.x, next.y) & CellFlag.solid) {
        if (index === goal) offer(index, way.cost + 1, way);
      } else if (canClimb(height, cell.height, climb)) offer(index, way.cost + (cell.kind as TileDefinition).cost, way);
    }
  }
  return ways;
}

function placesOf({ world }: Agent, { tier }: TieredPoint, ways: readonly WalkNode[]): TieredPoint[] {
  return ways.map(({ index }) => onTier(cellCentre(cellAt(gridOf(world, tier), index)), tier));
}

/** The walk may end on a solid or occupied cell, in which case its last step costs 1. */
export function cheapestWalk(walker: Agent, from: TieredPoint, to: TieredPoint): WalkNode | undefined {
  const goal = from.tier === to.tier ? indexIn(gridOf(walker.world, to.tier), cellUnder(to)) : -1;
  const last = goal < 0 ? undefined : searchFrom(walker, from, Infinity, goal).at(-1);
  return last?.index === goal ? last : undefined;
}

export function walkCellsTo(walker: Agent, from: TieredPoint, to: TieredPoint): TieredPoint[] {
  const ways: WalkNode[] = [];
  for (let way = cheapestWalk(walker, from, to); way?.previous; way = way.previous) ways.push(way);
  return placesOf(walker, from, ways.reverse());
}

export function cellsInReach(walker: Agent, from: TieredPoint, maxCost: number): TieredPoint[] {
  return placesOf(walker, from, searchFrom(walker, from, maxCost));
}

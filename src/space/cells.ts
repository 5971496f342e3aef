import { hashOf } from "../core/hash.ts";
import type { Spot } from "../core/point.ts";
import type { SectionKey } from "../runtime/content.ts";
import { Fault } from "../runtime/fault.ts";
import type { World, WorldPart } from "../runtime/world.ts";
import { type Floor, Floors, reliefSpan } from "./floors.ts";
import { BLINDING, type Cell, Flag, Grid, type TileKind } from "./grid.ts";
import { Navigator } from "./paths.ts";
import { clearBetween } from "./sight.ts";

/** A definition in the section `tiles`, as far as space cares. */
export interface Tile extends TileKind {
  readonly height: number;
}

export const tileKinds: SectionKey<Tile> = { name: "tiles" };

export function cellOf(kind: Tile): Cell {
  return { kind, height: kind.height };
}

const MOST_CELLS = 4_000_000;
const MOST_FLOORS = 16;
/** Metres, up or down, for a floor or the land. */
export const HIGHEST = 64;

/** Runs of like cells, row by row and from the lowest floor up: how many, then their kind, tier and height. */
export type Run = [number, string, number, number];
export type SavedCells = { width: number; runs: Run[]; rises: number[]; relief: readonly number[] };

function saveCells({ all, width, height: rows, relief }: Floors): SavedCells {
  const runs: Run[] = [];
  for (const { grid, tier } of all) {
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < width; x++) {
        const { kind, height } = grid.cellAt(x, y) as Cell;
        const run = runs.at(-1);
        if (run?.[1] === kind.id && run[2] === tier && run[3] === height) run[0]++;
        else runs.push([1, kind.id, tier, height]);
      }
    }
  }
  return { width, runs, rises: all.map(({ rise }) => rise), relief };
}

function areHeights(list: readonly number[]): boolean {
  return Array.isArray(list) && list.every((metres) => typeof metres === "number" && Math.abs(metres) <= HIGHEST);
}

function restoreCells({ width, runs, rises, relief }: SavedCells, { game }: World): Floors {
  const damaged = () => new Fault("the snapshot's cells are damaged");
  const isRun = (run: Run) => Array.isArray(run) && Number.isInteger(run[0]) && run[0] > 0 && Number.isInteger(run[2]);
  const size = Array.isArray(runs) && runs.every(isRun) ? runs.reduce((total, [count]) => total + count, 0) : 0;
  if (!(size > 0 && size <= MOST_CELLS && areHeights(rises) && areHeights(relief))) throw damaged();
  const each = size / rises.length;
  if (rises.length > MOST_FLOORS || each % width !== 0) throw damaged();
  if (relief.length > 0 && relief.length !== reliefSpan(width) * reliefSpan(each / width)) throw damaged();
  const lowest = (runs[0] as Run)[2];
  const laid: Cell[] = [];
  for (const [count, id, tier, height] of runs) {
    const cell = { kind: game.content.get(tileKinds, id), height };
    if (tier !== lowest + Math.floor(laid.length / each)) throw damaged();
    for (let made = 0; made < count; made++) laid.push(cell);
  }
  const floorAt = (rise: number, index: number): Floor => {
    return { tier: lowest + index, rise, grid: new Grid(width, laid.slice(index * each, (index + 1) * each)) };
  };
  return new Floors(rises.map(floorAt), relief);
}

type CellsCache = { known: { saved: SavedCells; hash: string } | undefined };

/** Cells seldom change, and there are more of them than of anything else. */
const cellsCache: WorldPart<CellsCache> = {
  name: "saved cells",
  create(world) {
    const cache: CellsCache = { known: undefined };
    for (const { grid } of floorsOf(world).all) {
      grid.watch(({ cell }) => {
        if (cell) cache.known = undefined;
      });
    }
    return cache;
  },
};

function knownCells(floors: Floors, world: World): { saved: SavedCells; hash: string } {
  const cache = world.part(cellsCache);
  if (!cache.known) {
    const saved = saveCells(floors);
    cache.known = { saved, hash: hashOf(saved) };
  }
  return cache.known;
}

/** A world's cells. The flags that obstacles add are not saved: the obstacles write them again. */
export const cells: WorldPart<Floors> = {
  name: "cells",
  create: () => Floors.single(new Grid(1, [])),
  save: (floors, world) => knownCells(floors, world).saved,
  hash: (floors, world) => knownCells(floors, world).hash,
  restore: (saved, world) => restoreCells((saved ?? {}) as SavedCells, world),
};

const navigators: WorldPart<Map<Grid, Navigator>> = { name: "navigators", create: () => new Map() };

export function floorsOf(world: World): Floors {
  return world.part(cells);
}

export function gridOf(world: World, tier: number): Grid {
  return world.part(cells).gridOf(tier);
}

export function navigatorOf(world: World, tier: number): Navigator {
  const [known, grid] = [world.part(navigators), gridOf(world, tier)];
  if (!known.has(grid)) known.set(grid, new Navigator(grid));
  return known.get(grid) as Navigator;
}

/** Whether two places are on one floor, with no cell between them that has any flag of `mask`. */
export function isClearIn(world: World, a: Spot, b: Spot, mask = BLINDING): boolean {
  return a.tier === b.tier && clearBetween(gridOf(world, a.tier), a, b, mask);
}

/** The middle of the main floor's first cell, row by row, that a body can stand on. */
export function firstFloor(world: World): Spot {
  const grid = gridOf(world, 0);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!((grid.cellAt(x, y) as Cell).kind.flags & Flag.solid)) return { x: x + 0.5, y: y + 0.5, tier: 0 };
    }
  }
  return { x: 0.5, y: 0.5, tier: 0 };
}

// The resources that hold a world's grids and pathfinders, and the functions that look them up.
import { hashOf } from "../core/hash.ts";
import type { TieredPoint } from "../core/point.ts";
import type { SectionKey } from "../runtime/content.ts";
import type { Resource, World } from "../runtime/world.ts";
import { Floors } from "./floors.ts";
import { BLOCKS_SIGHT, type Cell, CellFlag, Grid, type TileKind } from "./grid.ts";
import { Pathfinder } from "./pathfinder.ts";
import { clearBetween } from "./raycast.ts";
import { restoreCells, type SavedCells, saveCells } from "./saved-cells.ts";
import { stairFlights } from "./stair-flights.ts";

/** The part of a definition in the section `tiles` that spatial code needs. */
export interface Tile extends TileKind {
  readonly height: number;
}

export const tileKinds: SectionKey<Tile> = { name: "tiles" };

export function cellOf(kind: Tile): Cell {
  return { kind, height: kind.height };
}

type CellsCache = { known: { saved: SavedCells; hash: string } | undefined };

/** Caches the saved form and the hash of the cells, because cells seldom change and outnumber everything else. */
const cellsCache: Resource<CellsCache> = {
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

function cachedSavedCells(floors: Floors, world: World): { saved: SavedCells; hash: string } {
  const cache = world.resource(cellsCache);
  if (!cache.known) {
    const saved = saveCells(floors);
    cache.known = { saved, hash: hashOf(saved) };
  }
  return cache.known;
}

/** A world's cells. The flags that obstacles add are not saved: the obstacles write them again. */
export const cells: Resource<Floors> = {
  name: "cells",
  create: () => Floors.single(new Grid(1, [])),
  save: (floors, world) => cachedSavedCells(floors, world).saved,
  hash: (floors, world) => cachedSavedCells(floors, world).hash,
  restore: (saved, { game }) => restoreCells(saved, (id) => game.content.get(tileKinds, id)),
};

const navigators: Resource<Map<Grid, Pathfinder>> = {
  name: "navigators",
  create: () => new Map(),
  drop(known) {
    for (const navigator of known.values()) navigator.stopWatching();
  },
};

export function floorsOf(world: World): Floors {
  return world.resource(cells);
}

export function gridOf(world: World, tier: number): Grid {
  return world.resource(cells).gridOf(tier);
}

export function navigatorOf(world: World, tier: number): Pathfinder {
  const [known, grid] = [world.resource(navigators), gridOf(world, tier)];
  if (!known.has(grid)) known.set(grid, new Pathfinder(grid));
  return known.get(grid) as Pathfinder;
}

/** Whether two places are on one floor, with no cell between them that has any flag of `mask`. */
export function isClearIn(world: World, a: TieredPoint, b: TieredPoint, mask = BLOCKS_SIGHT): boolean {
  const tier = a.tier === b.tier ? a.tier : world.resource(stairFlights).sharedTier(a, b);
  return tier !== undefined && clearBetween(gridOf(world, tier), a, b, mask);
}

/** The centre of the first cell on the main floor, row by row, that a body can stand on. */
export function firstFreeCell(world: World): TieredPoint {
  const grid = gridOf(world, 0);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!((grid.cellAt(x, y) as Cell).kind.flags & CellFlag.solid)) return { x: x + 0.5, y: y + 0.5, tier: 0 };
    }
  }
  return { x: 0.5, y: 0.5, tier: 0 };
}

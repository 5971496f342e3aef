import { hashOf } from "../core/hash.ts";
import type { Point } from "../core/point.ts";
import type { SectionKey } from "../runtime/content.ts";
import { Fault } from "../runtime/fault.ts";
import type { World, WorldPart } from "../runtime/world.ts";
import { type Cell, Flag, Grid, type TileKind } from "./grid.ts";
import { Navigator } from "./paths.ts";

/** A definition in the section `tiles`, as far as space cares. */
export interface Tile extends TileKind {
  readonly height: number;
}

export const tileKinds: SectionKey<Tile> = { name: "tiles" };

export function cellOf(kind: Tile): Cell {
  return { kind, tier: 0, height: kind.height };
}

const MOST_CELLS = 4_000_000;

/** Runs of like cells, row by row: how many, then their kind, tier and height. */
export type Run = [number, string, number, number];
export type SavedCells = { width: number; runs: Run[] };

function saveCells(grid: Grid): SavedCells {
  const runs: Run[] = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const { kind, tier, height } = grid.cellAt(x, y) as Cell;
      const run = runs.at(-1);
      if (run?.[1] === kind.id && run[2] === tier && run[3] === height) run[0]++;
      else runs.push([1, kind.id, tier, height]);
    }
  }
  return { width: grid.width, runs };
}

type CellsCache = { known: { saved: SavedCells; hash: string } | undefined };

/** Cells seldom change, and there are more of them than of anything else. */
const cellsCache: WorldPart<CellsCache> = {
  name: "saved cells",
  create(world) {
    const cache: CellsCache = { known: undefined };
    gridOf(world).watch(({ cell }) => {
      if (cell) cache.known = undefined;
    });
    return cache;
  },
};

function knownCells(grid: Grid, world: World): { saved: SavedCells; hash: string } {
  const cache = world.part(cellsCache);
  if (!cache.known) {
    const saved = saveCells(grid);
    cache.known = { saved, hash: hashOf(saved) };
  }
  return cache.known;
}

/** A world's cells. The flags that obstacles add are not saved: the obstacles write them again. */
export const cells: WorldPart<Grid> = {
  name: "cells",
  create: () => new Grid(1, []),
  save: (grid, world) => knownCells(grid, world).saved,
  hash: (grid, world) => knownCells(grid, world).hash,
  restore(saved, { game }) {
    const { width, runs } = (saved ?? {}) as SavedCells;
    const isRun = (run: Run) => Array.isArray(run) && Number.isInteger(run[0]) && run[0] > 0;
    const size = Array.isArray(runs) && runs.every(isRun) ? runs.reduce((total, [count]) => total + count, 0) : 0;
    if (!(size > 0 && size <= MOST_CELLS && size % width === 0)) throw new Fault("the snapshot's cells are damaged");
    const laid: Cell[] = [];
    for (const [count, id, tier, height] of runs) {
      const cell = { kind: game.content.get(tileKinds, id), tier, height };
      for (let made = 0; made < count; made++) laid.push(cell);
    }
    return new Grid(width, laid);
  },
};

export const navigator: WorldPart<Navigator> = {
  name: "navigator",
  create: (world) => new Navigator(gridOf(world)),
};

export function gridOf(world: World): Grid {
  return world.part(cells);
}

/** The middle of the first cell, row by row, that a body can stand on. */
export function firstFloor(grid: Grid): Point {
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!((grid.cellAt(x, y) as Cell).kind.flags & Flag.solid)) return { x: x + 0.5, y: y + 0.5 };
    }
  }
  return { x: 0.5, y: 0.5 };
}

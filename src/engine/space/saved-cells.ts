// Saves and restores a world's cells, with run-length encoding.
import { ScriptError } from "../runtime/script-error.ts";
import { type Floor, Floors, reliefSpan } from "./floors.ts";
import { type Cell, Grid, type TileKind } from "./grid.ts";

const MAX_CELLS = 4_000_000;
const MAX_FLOORS = 16;
/** The limit in metres, up or down, on the height of a floor or of the terrain. */
const MAX_HEIGHT = 64;

/**
 * A run of identical cells: the count, then their tile kind, tier and height. Runs go row by row, from the lowest floor
 * up.
 */
export type CellRun = [number, string, number, number];
export type SavedCells = { width: number; runs: CellRun[]; rises: number[]; relief: readonly number[] };

export function saveCells({ all, width, height: rows, relief }: Floors): SavedCells {
  const runs: CellRun[] = [];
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
  return Array.isArray(list) && list.every((metres) => typeof metres === "number" && Math.abs(metres) <= MAX_HEIGHT);
}

export function restoreCells({ width, runs, rises, relief }: SavedCells, kindOf: (id: string) => TileKind): Floors {
  const damaged = () => new ScriptError("the snapshot's cells are damaged");
  const isRun = (run: CellRun) =>
    Array.isArray(run) && Number.isInteger(run[0]) && run[0] > 0 && Number.isInteger(run[2]);
  const size = Array.isArray(runs) && runs.every(isRun) ? runs.reduce((total, [count]) => total + count, 0) : 0;
  if (!(size > 0 && size <= MAX_CELLS && areHeights(rises) && areHeights(relief))) throw damaged();
  const each = size / rises.length;
  if (rises.length > MAX_FLOORS || each % width !== 0) throw damaged();
  if (relief.length > 0 && relief.length !== reliefSpan(width) * reliefSpan(each / width)) throw damaged();
  const lowest = (runs[0] as CellRun)[2];
  const laid = rises.map(() => new Array<Cell>(each));
  let next = 0;
  for (const [count, id, tier, height] of runs) {
    const [floor, first] = [Math.floor(next / each), next % each];
    if (tier !== lowest + floor || first + count > each) throw damaged();
    laid[floor]?.fill({ kind: kindOf(id), height }, first, first + count);
    next += count;
  }
  const floorOf = (list: Cell[], index: number): Floor => {
    return { tier: lowest + index, rise: rises[index] as number, grid: new Grid(width, list) };
  };
  return new Floors(laid.map(floorOf), relief);
}

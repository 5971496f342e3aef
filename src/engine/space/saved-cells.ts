import { ScriptError } from "../runtime/script-error.ts";
import { type Infer, Types } from "../runtime/value.ts";
import { matchesType } from "../runtime/value-checks.ts";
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
export type CellRun = SavedCells["runs"][number];
// A large level has thousands of runs, so they are checked by one predicate and not by a tuple of four types.
const runType = Types.satisfying<[number, string, number, number]>(
  "a run of cells",
  (run) =>
    Array.isArray(run) &&
    run.length === 4 &&
    Number.isInteger(run[0]) &&
    run[0] > 0 &&
    typeof run[1] === "string" &&
    Number.isInteger(run[2]) &&
    typeof run[3] === "number",
);
const heights = Types.list(Types.numberIn(-MAX_HEIGHT, MAX_HEIGHT));

export type SavedCells = Infer<typeof savedCellsType>;
export const savedCellsType = Types.mutable(
  Types.record({ width: Types.integerIn(1), runs: Types.list(runType), rises: heights, relief: heights }),
);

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
  return { width, runs, rises: all.map(({ rise }) => rise), relief: [...relief] };
}

export function cellCountOf({ runs }: SavedCells): number {
  return runs.reduce((total, [count]) => total + count, 0);
}

export function restoreCells(saved: unknown, kindOf: (id: string) => TileKind): Floors {
  const damaged = () => new ScriptError("the snapshot's cells are damaged");
  if (!matchesType(saved, savedCellsType)) throw damaged();
  const { width, runs, rises, relief } = saved;
  const size = cellCountOf(saved);
  if (size === 0 || size > MAX_CELLS) throw damaged();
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

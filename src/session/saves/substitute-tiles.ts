// A cell whose tile is no longer defined is played with a similar tile, until its own tile is back.
import type { Content } from "../../engine/runtime/content.ts";
import type { DormantData, SavedWorld } from "../../engine/runtime/saved-types.ts";
import { type Tile, tileKinds } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import type { CellRun } from "../../engine/space/saved-cells.ts";
import { currentId } from "./rename.ts";
import type { Save } from "./save.ts";
import { cellsOf } from "./snapshot-access.ts";

/** Of the tiles whose flags are most like these, chooses the one that is most common in this world. */
function substituteFor(flags: number, runs: readonly CellRun[], content: Content): string {
  const counts = new Map<string, number>();
  for (const [count, id] of runs) counts.set(id, (counts.get(id) ?? 0) + count);
  const likeness = (tile: Tile) => Number(tile.flags === flags) + Number(!((tile.flags ^ flags) & CellFlag.solid));
  const plenty = (tile: Tile) => counts.get(tile.id) ?? 0;
  const [best] = [...content.all(tileKinds).values()].sort(
    (a, b) => likeness(b) - likeness(a) || plenty(b) - plenty(a),
  );
  return best?.id ?? "";
}

export function putCellsToSleep(world: SavedWorld, tiles: Save["tiles"], content: Content): DormantData["cells"] {
  const { runs } = cellsOf(world);
  const lulled = new Map<string, DormantData["cells"][number]>();
  let start = 0;
  for (const run of runs) {
    const [count, tile] = run;
    if (!content.all(tileKinds).has(tile)) {
      const sleeper = lulled.get(tile) ?? {
        world: world.root,
        tile,
        standIn: substituteFor(tiles[tile] ?? 0, runs, content),
        indexes: [],
      };
      for (let index = start; index < start + count; index++) sleeper.indexes.push(index);
      lulled.set(tile, sleeper);
      run[1] = sleeper.standIn;
    }
    start += count;
  }
  return [...lulled.values()];
}

/**
 * Restores the cells whose tiles are defined again, and returns those that stay asleep. A cell that has been changed
 * meanwhile keeps its new tile.
 */
export function wakeCells(world: SavedWorld, sleepers: DormantData["cells"], content: Content): DormantData["cells"] {
  const now = (id: string) => currentId(content, tileKinds, id);
  const here = sleepers.filter((sleeper) => sleeper.world === world.root);
  const isBack = ({ tile }: { tile: string }) => content.all(tileKinds).has(now(tile));
  if (!here.some(isBack)) return here;
  const saved = cellsOf(world);
  saved.runs = saved.runs.flatMap(([count, ...cell]) => Array.from({ length: count }, (): CellRun => [1, ...cell]));
  // The newest substitution is undone first, because a substitute may itself have been substituted.
  for (const { tile, standIn, indexes } of here.filter(isBack).reverse()) {
    for (const index of indexes) {
      const run = saved.runs[index];
      if (run && now(run[1]) === now(standIn)) run[1] = tile;
    }
  }
  return here.filter((sleeper) => !isBack(sleeper));
}

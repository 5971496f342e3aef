import { DIRECTIONS, floodFill, indexIn, plus } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { LevelDraft } from "./level-draft.ts";
import { isNeeded } from "./level-layout.ts";

/**
 * Each cell's distance in steps from the nearest cell of `from`, or -1 if it cannot be reached. The walk avoids solid
 * furniture, and doors whose keys are not held.
 */
export function stepsFrom(
  draft: LevelDraft,
  from: readonly Point[],
  keys: ReadonlySet<string>,
  closed: readonly Point[] = [],
): Int32Array {
  const passable = [...draft.floor];
  for (const cell of closed) passable[indexIn(draft, cell)] = false;
  for (const thing of draft.placements) if (thing.blocks) passable[indexIn(draft, thing)] = false;
  for (const door of draft.doors) if (door.key && !keys.has(door.key)) passable[indexIn(draft, door)] = false;
  return floodFill(draft, from, (index) => passable[index] === true);
}

/** Whether a player who picks up every reachable key can get to every door, and every placement that matters. */
export function isWinnable(draft: LevelDraft, keys: ReadonlySet<string> = new Set()): boolean {
  const steps = stepsFrom(draft, draft.starts.slice(0, 1), keys);
  const reached = (cell: Point) => (steps[indexIn(draft, cell)] ?? -1) >= 0;
  const found = draft.placements.flatMap((thing) =>
    thing.role === "key" && "agent" in thing.source && reached(thing) ? thing.source.agent : [],
  );
  if (found.some((key) => !keys.has(key))) return isWinnable(draft, new Set(found));
  const needed = draft.placements.filter(isNeeded);
  return (
    [...draft.starts, ...draft.doors].every(reached) &&
    needed.every((thing) => (thing.blocks ? DIRECTIONS.some((step) => reached(plus(thing, step))) : reached(thing)))
  );
}

import { DIRECTIONS, plus, type Rect } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import { type LevelDraft, type MappedArea, prefabCellOf } from "../generation/level-draft.ts";

/** A room, or a piece of open ground. Guards, patrol points, fittings and prizes are shared out among a level's zones. */
export interface Zone {
  readonly draft: LevelDraft;
  readonly area: MappedArea;
  readonly tags: readonly string[];
  /** The tag that the room was chosen for. */
  readonly chosenFor?: string;
  /** Set for the zone in which the crew arrives. It is the rectangle that guards keep their distance from. */
  readonly arrival?: Rect | undefined;
  readonly isLocked?: boolean;
  /** The zone was worked out from a finished level's cells, so it may have any shape, and may be one cell wide. */
  readonly isInferred?: boolean;
}

export function isUnlocked({ arrival, isLocked }: Zone): boolean {
  return !isLocked && !arrival;
}

/** The free floor cells that have walkable floor on every side, where an object is easy to see and to reach. */
export function clearFloor({ draft, area, isInferred }: Zone): Point[] {
  const isClear = (cell: Point) => DIRECTIONS.every((step) => prefabCellOf(area, plus(cell, step))?.open);
  const free = draft.freeCellsIn(area).filter((cell) => prefabCellOf(area, cell)?.spot !== "prize");
  const clear = free.filter(isClear);
  return isInferred && clear.length === 0 ? free : clear;
}

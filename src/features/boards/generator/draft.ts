import type { Size } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { AgentSource } from "../../levels/generation/level-layout.ts";
import type { BoardTile } from "./settings.ts";

/** One attempt at generating a board. Its per-cell lists go row by row. */
export interface BoardDraft extends Size {
  /** In metres. */
  readonly heights: readonly number[];
  readonly tiles: readonly BoardTile[];
  /** Whether each cell is blocked to walkers. */
  readonly filled: boolean[];
  readonly placed: (Point & {
    readonly source: AgentSource;
    readonly facing: number;
    readonly id?: string | undefined;
  })[];
}

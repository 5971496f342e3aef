// The settings of the generator `board`, and the draft that it works on.

import type { Size } from "../../../engine/core/cell-geometry.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { AgentSource } from "../../levels/generation/level-layout.ts";

export interface BoardTile {
  readonly id: string;
  readonly solid: boolean;
}

export interface GroundBand {
  readonly tile: BoardTile;
  /** The band covers land from the height `from` upward, in patches that take up the fraction `share` of that land. */
  readonly from: number;
  readonly share: number;
}

export interface BoardProp {
  readonly source: AgentSource;
  /**
   * The number of cells that the prop fills, in the direction that it faces. It is 0 for a prop that can be walked
   * over.
   */
  readonly length: number;
}

export interface ScatterSettings {
  readonly things: readonly (BoardProp & { readonly weight: number })[];
  readonly raise: number;
  readonly lower: number;
}

export interface BoardCell {
  readonly tile?: BoardTile | undefined;
  readonly thing?: (BoardProp & { readonly facing: number; readonly chance: number }) | undefined;
}

export interface BoardDesign extends Size {
  readonly hills: number;
  readonly smoothing: number;
  readonly step: number;
  readonly climb: number;
  readonly water: BoardTile | undefined;
  /** Sorted from the lowest band up. */
  readonly ground: readonly GroundBand[];
  readonly scatter: ScatterSettings | undefined;
  readonly zones: { readonly agents: readonly string[]; readonly cells: number } | undefined;
  /**
   * `heights` and `squares` are present if they were drawn by hand, and go row by row. Heights are in multiples of
   * `step`.
   */
  readonly heights: readonly number[] | undefined;
  readonly squares: readonly BoardCell[] | undefined;
}

/** One attempt at generating a board. Its per-cell lists go row by row. */
export interface BoardDraft extends Size {
  /** In metres. */
  readonly heights: readonly number[];
  readonly tiles: readonly BoardTile[];
  /** Whether each cell is blocked to walkers. */
  readonly filled: boolean[];
  readonly placed: (Point & { readonly source: AgentSource; readonly facing: number })[];
}

// What the generator `board` is given, and what it works on.
import type { Point } from "../../core/point.ts";
import type { Size } from "../cells.ts";
import type { Source } from "../layout.ts";

export interface BoardTile {
  readonly id: string;
  readonly solid: boolean;
}

export interface Band {
  readonly tile: BoardTile;
  /** It covers land from this height up, or patches of this share of it. */
  readonly from: number;
  readonly share: number;
}

export interface Thing {
  readonly source: Source;
  /** The cells that it fills, the way that it faces. It is 0 for one that can be walked over. */
  readonly length: number;
}

export interface Scatter {
  readonly things: readonly (Thing & { readonly weight: number })[];
  readonly raise: number;
  readonly lower: number;
}

export interface Square {
  readonly tile?: BoardTile | undefined;
  readonly thing?: (Thing & { readonly facing: number; readonly chance: number }) | undefined;
}

export interface Board extends Size {
  readonly hills: number;
  readonly smoothing: number;
  readonly step: number;
  readonly climb: number;
  readonly water: BoardTile | undefined;
  /** From the lowest up. */
  readonly ground: readonly Band[];
  readonly scatter: Scatter | undefined;
  readonly zones: { readonly agents: readonly string[]; readonly cells: number } | undefined;
  /** These two are row by row, where they are drawn by hand. Heights are in steps. */
  readonly heights: readonly number[] | undefined;
  readonly squares: readonly Square[] | undefined;
}

/** One try at a board. Its lists go row by row. */
export interface Sketch extends Size {
  /** In metres. */
  readonly heights: readonly number[];
  readonly tiles: readonly BoardTile[];
  /** Which cells nobody can walk onto. */
  readonly filled: boolean[];
  readonly placed: (Point & { readonly source: Source; readonly facing: number })[];
}

// The settings of the generator `ship`.
import type { Kit } from "../draft.ts";
import type { Source } from "../layout.ts";
import type { Stairway } from "../stairwell.ts";

export const BERTHS = ["side", "keel", "fore", "aft", "entrance"] as const;

export interface Lock {
  readonly door: string;
  readonly key: string;
}

/** A level's settings for the rooms with one tag. */
export interface Need {
  readonly count: number;
  readonly extra: number;
  readonly at: (typeof BERTHS)[number];
  readonly lock: Lock | undefined;
}

export interface Fitting {
  readonly source: Source;
  readonly count: number;
  readonly rooms: readonly string[] | undefined;
}

export interface HullTiles {
  readonly plating: string;
  readonly trim: string;
  readonly window: string;
  readonly thruster: string;
  readonly exhaust: string;
  readonly beacon: string;
}

export interface Below {
  readonly level: Design;
  readonly stairs: Stairway;
  readonly flights: number;
}

export interface Design extends Kit {
  readonly rooms: ReadonlyMap<string, Need>;
  readonly below: Below | undefined;
  /** Metres down to the lower deck. */
  readonly depth: number;
  readonly door: string;
  readonly loops: number;
  readonly spare_doors: number;
  readonly key_distance: number;
  readonly hull: HullTiles;
  readonly patrol_point: string | undefined;
  readonly fittings: ReadonlyMap<string, Fitting>;
  readonly guards: { readonly table: string; readonly count: number; readonly distance: number } | undefined;
}

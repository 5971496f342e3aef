// The settings of the generator `ship`.
import type { LevelKit } from "../../features/levels/generation/level-draft.ts";
import type { AgentSource } from "../../features/levels/generation/level-layout.ts";
import type { Stairway } from "../../features/levels/generation/stairwell.ts";

export const ROOM_POSITIONS = ["side", "keel", "fore", "aft", "entrance"] as const;

export interface RoomLock {
  readonly door: string;
  readonly key: string;
}

/** A level's settings for the rooms with one tag. */
export interface RoomRequirement {
  readonly count: number;
  readonly extra: number;
  readonly at: (typeof ROOM_POSITIONS)[number];
  readonly lock: RoomLock | undefined;
}

export interface WallFitting {
  readonly source: AgentSource;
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

export interface LowerDeck {
  readonly level: ShipDesign;
  readonly stairs: Stairway;
  readonly flights: number;
}

export interface ShipDesign extends LevelKit {
  readonly rooms: ReadonlyMap<string, RoomRequirement>;
  readonly below: LowerDeck | undefined;
  /** Metres down to the lower deck. */
  readonly depth: number;
  readonly door: string;
  readonly loops: number;
  readonly spare_doors: number;
  readonly key_distance: number;
  readonly hull: HullTiles;
  readonly patrol_point: string | undefined;
  readonly fittings: ReadonlyMap<string, WallFitting>;
  readonly guards: { readonly table: string; readonly count: number; readonly distance: number } | undefined;
}

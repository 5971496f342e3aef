// The settings of the generator `ground`.
import type { Size } from "../../engine/core/cell-geometry.ts";
import type { LevelKit } from "../../features/levels/generation/level-draft.ts";
import type { AgentSource } from "../../features/levels/generation/level-layout.ts";
import type { Stairway } from "../../features/levels/generation/stairwell.ts";
import type { LowerDeck } from "../ships/design.ts";

/** A level's settings for the buildings that are made from rooms with one tag. */
export interface BuildingSettings {
  readonly count: number;
  /** Whether the crew arrives in this building. */
  readonly entrance: boolean;
  readonly door: string;
  /** `wall`, `window` and `fence` are the names of tiles. */
  readonly wall: string | undefined;
  readonly window: string | undefined;
  readonly fence: string | undefined;
  /** The roof's tiles, from the eaves to the ridge. */
  readonly roof: readonly string[];
  readonly upstairs: { readonly rooms: string; readonly stairs: Stairway } | undefined;
  readonly below: LowerDeck | undefined;
}

/** A tile, such as vegetation, that covers the land in patches. */
export interface GroundCover {
  readonly tile: string;
  readonly solid: boolean;
  /**
   * `share` is the fraction of the land that the patches take, `patch` is the width of one in metres, and `density` is
   * the fraction of a patch's cells that get the tile.
   */
  readonly share: number;
  readonly patch: number;
  readonly density: number;
}

export interface StrewnSettings {
  readonly source: AgentSource;
  readonly count: number;
  readonly where: "land" | "ravine";
}

/** Every member except `ramp` is the name of a tile. */
export interface RavineSettings extends Readonly<Record<"cliff" | "bed" | "bridge" | "parapet", string>> {
  readonly ramp: Stairway;
}

export interface LandSettings extends Size {
  /**
   * `hills` is the metres from the lowest ground to the highest, and `storey` is the metres from one floor of a
   * building to the next.
   */
  readonly hills: number;
  readonly storey: number;
  readonly tiles: Readonly<Record<"ground" | "trail" | "edge" | "rock", string>>;
  readonly ravine: RavineSettings | undefined;
  readonly cover: ReadonlyMap<string, GroundCover>;
  readonly buildings: ReadonlyMap<string, BuildingSettings>;
  readonly strewn: ReadonlyMap<string, StrewnSettings>;
}

export interface GroundDesign extends LevelKit {
  readonly land: LandSettings;
  /** Metres down to the ravine's bed, and to whatever is built below. */
  readonly depth: number;
  readonly patrol_point: string | undefined;
}

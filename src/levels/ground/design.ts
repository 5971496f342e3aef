// The settings of the generator `ground`.
import type { Size } from "../cells.ts";
import type { Kit } from "../draft.ts";
import type { Source } from "../layout.ts";
import type { Below } from "../ship/design.ts";
import type { Stairway } from "../stairwell.ts";

/** What a level asks for under one tag of rooms. */
export interface BuildingKind {
  readonly count: number;
  /** The crew arrives here. */
  readonly entrance: boolean;
  readonly door: string;
  /** These three are tiles. */
  readonly wall: string | undefined;
  readonly window: string | undefined;
  readonly fence: string | undefined;
  /** Tiles, from the eaves to the ridge. */
  readonly roof: readonly string[];
  readonly upstairs: { readonly rooms: string; readonly stairs: Stairway } | undefined;
  readonly below: Below | undefined;
}

/** Something that grows or lies in patches. */
export interface Cover {
  readonly tile: string;
  readonly solid: boolean;
  /** The share of the land that its patches take, the metres across one, and the share of their cells that have it. */
  readonly share: number;
  readonly patch: number;
  readonly density: number;
}

export interface Strewn {
  readonly source: Source;
  readonly count: number;
  readonly where: "land" | "ravine";
}

/** All but `ramp` are tiles. */
export interface RavineKind extends Readonly<Record<"cliff" | "bed" | "bridge" | "parapet", string>> {
  readonly ramp: Stairway;
}

export interface Land extends Size {
  /** Metres: from the lowest ground to the highest, and from one floor of a building to the next. */
  readonly hills: number;
  readonly storey: number;
  readonly tiles: Readonly<Record<"ground" | "trail" | "edge" | "rock", string>>;
  readonly ravine: RavineKind | undefined;
  readonly cover: ReadonlyMap<string, Cover>;
  readonly buildings: ReadonlyMap<string, BuildingKind>;
  readonly strewn: ReadonlyMap<string, Strewn>;
}

export interface GroundDesign extends Kit {
  readonly land: Land;
  /** Metres down to the ravine's bed, and to whatever is built below. */
  readonly depth: number;
  readonly patrol_point: string | undefined;
}

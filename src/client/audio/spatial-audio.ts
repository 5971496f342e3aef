import { RADIANS_PER_DEGREE } from "../../engine/core/angle.ts";
import { clamp, distanceAcrossTiers, type TieredPoint } from "../../engine/core/point.ts";
import type { World } from "../../engine/runtime/world.ts";
import { isClearIn } from "../../engine/space/cells.ts";
import { CellFlag } from "../../engine/space/grid.ts";

export interface SpatialMix {
  /** From 0 to 1. */
  readonly gain: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
  /** Whether the sound comes through a wall or a floor. */
  readonly muffled: boolean;
  /** Semitones above the sound as it is defined. */
  readonly pitch?: number;
}

export const NON_SPATIAL: SpatialMix = { gain: 1, pan: 0, muffled: false };

const FULL_METRES = 2.5;
const SILENT_METRES = 28;
const MUFFLED_GAIN = 0.5;
/** The sideways distance at which a sound is panned the furthest. */
const PAN_METRES = 11;

/** How a sound reaches a player whose camera is turned by `heading` degrees. */
export function spatialMixOf(world: World, listener: TieredPoint, heading: number, at: TieredPoint): SpatialMix {
  const near = clamp((SILENT_METRES - distanceAcrossTiers(listener, at)) / (SILENT_METRES - FULL_METRES), 0, 1);
  const muffled = near > 0 && !isClearIn(world, listener, at, CellFlag.sealed);
  const radians = heading * RADIANS_PER_DEGREE;
  const right = (at.x - listener.x) * Math.cos(radians) + (at.y - listener.y) * Math.sin(radians);
  return { gain: near * near * (muffled ? MUFFLED_GAIN : 1), pan: 0.8 * clamp(right / PAN_METRES, -1, 1), muffled };
}

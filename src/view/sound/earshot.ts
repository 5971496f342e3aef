import { RADIANS } from "../../core/angle.ts";
import { clamp, type Spot, separation } from "../../core/point.ts";
import type { World } from "../../runtime/world.ts";
import { isClearIn } from "../../space/cells.ts";
import { Flag } from "../../space/grid.ts";

export interface Heard {
  /** From 0 to 1. */
  readonly gain: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
  /** Whether the sound comes through a wall or a floor. */
  readonly muffled: boolean;
  /** Semitones above the sound as it is defined. */
  readonly pitch?: number;
}

export const CLOSE_BY: Heard = { gain: 1, pan: 0, muffled: false };

const FULL_METRES = 2.5;
const SILENT_METRES = 28;
const THROUGH_WALLS = 0.5;
/** The sideways distance at which a sound is panned the furthest. */
const PAN_METRES = 11;

/** How a sound reaches a player whose camera is turned by `heading` degrees. */
export function heardFrom(world: World, ears: Spot, heading: number, at: Spot): Heard {
  const near = clamp((SILENT_METRES - separation(ears, at)) / (SILENT_METRES - FULL_METRES), 0, 1);
  const muffled = near > 0 && !isClearIn(world, ears, at, Flag.sealed);
  const radians = heading * RADIANS;
  const right = (at.x - ears.x) * Math.cos(radians) + (at.y - ears.y) * Math.sin(radians);
  return { gain: near * near * (muffled ? THROUGH_WALLS : 1), pan: 0.8 * clamp(right / PAN_METRES, -1, 1), muffled };
}

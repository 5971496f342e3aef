import { pointAhead } from "../../../engine/core/angle.ts";
import type { Point } from "../../../engine/core/point.ts";
import { CENTRED, type PadState, tiltOf } from "./pad-state.ts";

/** The crosshair's distance at the smallest and largest tilt. A throw also lands there. */
const [MIN_AIM_METRES, MAX_AIM_METRES] = [1.6, 7];
/** Once the right stick has been released for this long, the player faces the direction of movement. */
const KEEPS_AIM_MS = 700;

/**
 * Moves a world position by an offset that is given right and down the screen, for a camera turned by `heading`
 * degrees.
 */
export function addScreenOffset(from: Point, { x, y }: Point, heading: number): Point {
  return pointAhead(pointAhead(from, heading, x), heading + 90, y);
}

function stretched(way: Point, length: number): Point {
  return { x: (way.x * length) / tiltOf(way), y: (way.y * length) / tiltOf(way) };
}

/** The twin-stick movement and aim, as vectors right and down the screen. */
export class TwinStick {
  move = CENTRED;
  /** The right stick's raw value, which turns the view in first person. */
  look = CENTRED;
  /** Metres from the player to the crosshair. */
  aimOffset: Point = { x: MIN_AIM_METRES, y: 0 };
  private aimedAt = -Infinity;

  update({ left, right }: PadState, now: number): void {
    this.move = left;
    this.look = right;
    if (tiltOf(right) > 0) {
      this.aimedAt = now;
      this.aimOffset = stretched(right, MIN_AIM_METRES + (MAX_AIM_METRES - MIN_AIM_METRES) * tiltOf(right));
    } else if (tiltOf(left) > 0 && now - this.aimedAt > KEEPS_AIM_MS) {
      this.aimOffset = stretched(left, MIN_AIM_METRES);
    }
  }
}

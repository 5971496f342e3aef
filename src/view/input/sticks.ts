import { ahead } from "../../core/angle.ts";
import type { Point } from "../../core/point.ts";
import { CENTRED, type PadState, tiltOf } from "./pad.ts";

/** The crosshair's distance at the smallest and largest tilt. A throw also lands there. */
const [NEAREST, FURTHEST] = [1.6, 7];
/** Once the right stick has been released for this long, the player faces the direction of movement. */
const KEEPS_AIM_MS = 700;

/**
 * Moves a world position by an offset that is given right and down the screen, for a camera turned by `heading`
 * degrees.
 */
export function offScreen(from: Point, { x, y }: Point, heading: number): Point {
  return ahead(ahead(from, heading, x), heading + 90, y);
}

function stretched(way: Point, length: number): Point {
  return { x: (way.x * length) / tiltOf(way), y: (way.y * length) / tiltOf(way) };
}

/** The twin-stick movement and aim, as vectors right and down the screen. */
export class Sticks {
  push = CENTRED;
  /** The right stick's raw value, which turns the view in first person. */
  swing = CENTRED;
  /** Metres from the player to the crosshair. */
  reach: Point = { x: NEAREST, y: 0 };
  private aimedAt = -Infinity;

  follow({ left, right }: PadState, now: number): void {
    this.push = left;
    this.swing = right;
    if (tiltOf(right) > 0) {
      this.aimedAt = now;
      this.reach = stretched(right, NEAREST + (FURTHEST - NEAREST) * tiltOf(right));
    } else if (tiltOf(left) > 0 && now - this.aimedAt > KEEPS_AIM_MS) {
      this.reach = stretched(left, NEAREST);
    }
  }
}

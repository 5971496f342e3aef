import { clamp } from "../../engine/core/point.ts";

/** Where shots fly and the pointer aims, in metres above the floor. */
export const GUN_HEIGHT = 0.75;

/**
 * Eases exponentially towards a target at `rate` per second, independently of the frame rate. It snaps to the target
 * when it is close.
 */
export function ease(value: number, target: number, rate: number, seconds: number): number {
  const left = (value - target) * Math.exp(-rate * seconds);
  return Math.abs(left) < 0.002 ? target : target + left;
}

/** Moves towards a target by no more than `most`. */
export function approach(value: number, target: number, most: number): number {
  return Math.abs(target - value) <= most ? target : value + clamp(target - value, -most, most);
}

/** A random number in a range. The renderer's randomness is independent of the simulation's. */
export function randomBetween(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

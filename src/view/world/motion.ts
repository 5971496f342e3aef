import { clamp } from "../../core/point.ts";

/** Where shots fly and the pointer aims, in metres above the floor. */
export const GUN_HEIGHT = 0.75;

/** Closes in on a target, `rate` e-folds a second, alike at any frame rate. It does arrive. */
export function ease(value: number, target: number, rate: number, seconds: number): number {
  const left = (value - target) * Math.exp(-rate * seconds);
  return Math.abs(left) < 0.002 ? target : target + left;
}

/** Moves toward a target by `most` at most. */
export function approach(value: number, target: number, most: number): number {
  return Math.abs(target - value) <= most ? target : value + clamp(target - value, -most, most);
}

/** A random number between two others. The view's chance has nothing to do with the game's. */
export function anyBetween(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

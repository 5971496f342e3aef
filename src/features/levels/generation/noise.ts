import type { Size } from "../../../engine/core/cell-geometry.ts";
import type { Random } from "../../../engine/core/random.ts";

/** A noise function, which returns a value from 0 to 1. */
export type NoiseField = (x: number, y: number) => number;

function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}

/**
 * Makes value noise from random numbers that are `metres` apart and smoothly blended. It covers the given size, and one
 * step beyond.
 */
export function valueNoise({ width, height }: Size, metres: number, random: Random): NoiseField {
  const columns = Math.ceil(width / metres) + 3;
  const values = Array.from({ length: columns * (Math.ceil(height / metres) + 3) }, () => random.fraction());
  return (x, y) => {
    const [column, row] = [Math.floor(x / metres), Math.floor(y / metres)];
    const across = smoothstep(x / metres - column);
    const down = smoothstep(y / metres - row);
    const along = (at: number) => (values[at] ?? 0) * (1 - across) + (values[at + 1] ?? 0) * across;
    return along(row * columns + column) * (1 - down) + along((row + 1) * columns + column) * down;
  };
}

const SAMPLES_ACROSS = 24;

/** The value that the noise exceeds on the fraction `share` of the land. */
export function noiseThreshold(noise: NoiseField, { width, height }: Size, share: number): number {
  const samples = Array.from({ length: SAMPLES_ACROSS * SAMPLES_ACROSS }, (_, index) =>
    noise(((index % SAMPLES_ACROSS) * width) / SAMPLES_ACROSS, (index * height) / (SAMPLES_ACROSS * SAMPLES_ACROSS)),
  );
  return samples.sort((a, b) => b - a)[Math.floor(share * samples.length)] ?? -1;
}

// A world can be run ahead of the game: each of the game's ticks is then several of its own.
import type { WorldPart } from "./world.ts";

export const FASTEST_HASTE = 64;

export type Haste = {
  /** The ticks that the world has yet to gain. */
  left: number;
  /** How many of them it gains in each of the game's. */
  rate: number;
};

function wholeUpTo(most: number, saved: unknown): number {
  return Number.isInteger(saved) ? Math.min(most, Math.max(0, saved as number)) : 0;
}

export const haste: WorldPart<Haste> = {
  name: "haste",
  create: () => ({ left: 0, rate: 0 }),
  save: ({ left, rate }) => [left, rate],
  restore(saved) {
    const [left, rate] = Array.isArray(saved) ? saved : [];
    return { left: wholeUpTo(Number.MAX_SAFE_INTEGER, left), rate: wholeUpTo(FASTEST_HASTE, rate) };
  },
};

// A world can be run ahead of the game: each of the game's ticks is then several of its own.
import { LIMITS } from "./budget.ts";
import type { WorldPart } from "./world.ts";

export const FASTEST_HASTE = 64;

/** The ticks that a busy world still gains in one of the game's, unless they use up a whole tick's budget sooner. */
const SLOWEST_HASTE = 3;

/**
 * Whether a world may gain another tick, given how many it has gained in this tick of the game and all the work done in it.
 * Haste slows down once a tenth of a tick's budget is spent, so that the game stays smooth, but it never stops.
 */
export function mayGainTick(gained: number, work: number): boolean {
  return gained === 0 || work < (gained < SLOWEST_HASTE ? LIMITS.work : LIMITS.work / 10);
}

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

// Haste fast-forwards a world, by running several world ticks in each game tick.
import { RUNTIME_LIMITS } from "./work-budget.ts";
import type { Resource } from "./world.ts";

export const MAX_HASTE_RATE = 64;

/** The extra ticks that a busy world still runs in each game tick, unless they use up a whole tick's budget first. */
const MIN_HASTE_RATE = 3;

/**
 * Whether a world may run another extra tick, given the extra ticks and the work done so far in this game tick. Haste
 * slows down once a tenth of a tick's budget is spent, so that the game stays smooth, but it never stops.
 */
export function mayRunExtraTick(gained: number, work: number): boolean {
  return gained === 0 || work < (gained < MIN_HASTE_RATE ? RUNTIME_LIMITS.work : RUNTIME_LIMITS.work / 10);
}

export type Haste = {
  /** The extra ticks that the world has yet to run. */
  left: number;
  /** How many extra ticks the world runs in each game tick. */
  rate: number;
};

function wholeUpTo(most: number, saved: unknown): number {
  return Number.isInteger(saved) ? Math.min(most, Math.max(0, saved as number)) : 0;
}

export const haste: Resource<Haste> = {
  name: "haste",
  create: () => ({ left: 0, rate: 0 }),
  save: ({ left, rate }) => [left, rate],
  restore(saved) {
    const [left, rate] = Array.isArray(saved) ? saved : [];
    return { left: wholeUpTo(Number.MAX_SAFE_INTEGER, left), rate: wholeUpTo(MAX_HASTE_RATE, rate) };
  },
};

export const TICKS_PER_SECOND = 40;
/** Centuries of game time, but small enough that sums stay exact. */
const MAX_TICKS = 1e12;

/** Rounds up to whole ticks, but tolerates floating-point error: 0.075 s is three ticks, not four. */
export function secondsToTicks(seconds: number): number {
  return Math.max(0, Math.min(MAX_TICKS, Math.ceil(seconds * TICKS_PER_SECOND - 1e-9)));
}

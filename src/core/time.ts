export const TICKS_PER_SECOND = 40;
/** Centuries of game time, but small enough that sums stay exact. */
const FOREVER = 1e12;

/** Rounds up to whole ticks, but tolerates floating-point error: 0.075 s is three ticks, not four. */
export function ticksIn(seconds: number): number {
  return Math.max(0, Math.min(FOREVER, Math.ceil(seconds * TICKS_PER_SECOND - 1e-9)));
}

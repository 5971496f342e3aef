export const TICKS_PER_SECOND = 40;
/** Centuries, yet safe to add to. */
const FOREVER = 1e12;

/** Rounds up, but forgives the error of decimal fractions: 0.075 s is three ticks, not four. */
export function ticksIn(seconds: number): number {
  return Math.max(0, Math.min(FOREVER, Math.ceil(seconds * TICKS_PER_SECOND - 1e-9)));
}

/** The most seats that a mode may have. */
export const MAX_SEATS = 12;
/** How many seats a mode has if it does not say. */
export const DEFAULT_SEATS = 6;

/** The numbers of this many seats, from 1. */
export function seatNumbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

// Rounds numbers for text, so that the error of binary arithmetic is not shown: 0.1 + 0.2 is written as 0.3.

/** The decimal places that players are shown. */
export const SHOWN_DECIMALS = 3;
/** The decimal places that plain text keeps, since a script may log such text or compare it. */
export const KEPT_DECIMALS = 6;

/** ECMAScript defines `toFixed` exactly, so every engine gives the same result. The result is never -0. */
export function roundedTo(decimals: number, value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toFixed(decimals)) + 0;
}

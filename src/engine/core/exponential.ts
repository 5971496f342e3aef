// Powers and logarithms that use only `+ - * /`, so that they give the same bits on every JavaScript engine. They work in
// double-double arithmetic, so a result that a number can hold exactly, such as 10 to the power of 3, is exact.

/** A number of about 106 bits, as the sum of a number and a much smaller one. */
type DoubleDouble = readonly [high: number, low: number];

const ONE: DoubleDouble = [1, 0];
// biome-ignore lint/suspicious/noApproximativeNumericConstant: The simulation takes no constants from the engine.
const LN2: DoubleDouble = [0.6931471805599453, 2.3190468138462996e-17];
/** Two to the power of 27, plus one, which splits a number into halves whose products are exact. */
const SPLITTER = 134217729;
/** Beyond this, in either direction, the exponential is outside the range of numbers. */
const MAX_EXPONENT = 750;
const EXP_TERMS = 18;
const LOG_TERMS = 16;

function normalized(high: number, low: number): DoubleDouble {
  const sum = high + low;
  return [sum, low - (sum - high)];
}

function add(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
  const sum = a[0] + b[0];
  const part = sum - a[0];
  return normalized(sum, a[0] - (sum - part) + (b[0] - part) + (a[1] + b[1]));
}

function upperHalf(value: number): number {
  const scaled = SPLITTER * value;
  return scaled - (scaled - value);
}

function multiply(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
  const product = a[0] * b[0];
  const aHigh = upperHalf(a[0]);
  const bHigh = upperHalf(b[0]);
  const aLow = a[0] - aHigh;
  const bLow = b[0] - bHigh;
  const error = aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
  return normalized(product, error + (a[0] * b[1] + a[1] * b[0]));
}

function divide(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
  const estimate = a[0] / b[0];
  return normalized(estimate, add(a, multiply(b, [-estimate, 0]))[0] / b[0]);
}

/** `RECIPROCALS[n]` is 1 / n. */
const RECIPROCALS = Array.from({ length: 2 * LOG_TERMS + 2 }, (_, n) => divide(ONE, [Math.max(1, n), 0]));

function powerOfTwo(exponent: number): number {
  let result = 1;
  let factor = exponent < 0 ? 0.5 : 2;
  for (let bits = Math.abs(exponent); bits > 0; bits >>= 1) {
    if (bits & 1) result *= factor;
    factor *= factor;
  }
  return result;
}

/** Takes out a whole power of two, and sums the Taylor series of the rest. */
function exponential(x: DoubleDouble): number {
  if (Math.abs(x[0]) > MAX_EXPONENT) return x[0] > 0 ? Infinity : 0;
  const twos = Math.round(x[0] / LN2[0]);
  const rest = add(x, multiply(LN2, [-twos, 0]));
  let sum = ONE;
  for (let n = EXP_TERMS; n > 0; n--) sum = add(ONE, multiply(multiply(sum, rest), RECIPROCALS[n] as DoubleDouble));
  // The whole power of two may be out of range when the result is not, so it is applied in halves.
  return sum[0] * powerOfTwo(twos >> 1) * powerOfTwo(twos - (twos >> 1));
}

/** Takes out a whole power of two, and sums the series of 2 artanh((m - 1) / (m + 1)) for the rest, m. */
function naturalLogarithm(x: number): DoubleDouble {
  let mantissa = x;
  let twos = 0;
  for (let step = 512; step >= 1; step /= 2) {
    const factor = powerOfTwo(step);
    for (; mantissa >= factor; twos += step) mantissa /= factor;
    for (; mantissa * factor < 2; twos -= step) mantissa *= factor;
  }
  if (mantissa > Math.SQRT2) {
    mantissa /= 2;
    twos++;
  }
  const ratio = divide([mantissa - 1, 0], add([mantissa, 0], ONE));
  const square = multiply(ratio, ratio);
  let sum: DoubleDouble = [0, 0];
  for (let n = LOG_TERMS; n >= 0; n--) sum = add(multiply(sum, square), RECIPROCALS[2 * n + 1] as DoubleDouble);
  return add(multiply(LN2, [twos, 0]), multiply(sum, add(ratio, ratio)));
}

export function exp(x: number): number {
  return exponential([x, 0]);
}

/** The logarithm of a finite number to a base, or the natural one. It is NaN if there is none. */
export function log(x: number, base?: number): number {
  if (!(x > 0) || (base !== undefined && (!(base > 0) || base === 1))) return Number.NaN;
  const natural = naturalLogarithm(x);
  return (base === undefined ? natural : divide(natural, naturalLogarithm(base)))[0] + 0;
}

/** A finite number to a finite power. It is NaN for a negative number to a fractional power. */
export function pow(x: number, y: number): number {
  if (y === 0 || x === 1) return 1;
  if (y === 2) return x * x;
  if (x === 0) return y > 0 ? 0 : Infinity;
  if (x < 0) return Number.isInteger(y) ? (y % 2 === 0 ? 1 : -1) * pow(-x, y) + 0 : Number.NaN;
  const logarithm = naturalLogarithm(x);
  const estimate = logarithm[0] * y;
  return exponential(Math.abs(estimate) > MAX_EXPONENT ? [estimate, 0] : multiply(logarithm, [y, 0]));
}

// Works out the values that an option's slider stops at.
import type { OptionDefinition } from "../../../engine/script/sections/options.ts";

const MAX_STOPS = 1000;

/** Removes the error that adding up decimal steps leaves, such as that of 0.1 + 0.2. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/**
 * The option's own `step`, or else a power of ten that gives from 10 to 100 stops. An option whose limits and default
 * are whole numbers at least 4 apart is taken for a count, and moves in whole steps.
 */
export function stepOf({ step, field: { min = 0, max, default: usual } }: OptionDefinition): number {
  if (step !== undefined) return step;
  const span = max === undefined ? 10 * Math.abs(Number(usual)) || 10 : max - min;
  const power = span > 0 ? tidy(10 ** Math.floor(Math.log10(span / 10))) : 1;
  const isCount = span >= 4 && [min, max ?? 0, usual].every(Number.isInteger);
  return isCount ? Math.max(1, power) : power;
}

/** A duration is never negative, even if it has no `min`. */
export function minOf({ field: { type, min } }: OptionDefinition): number | undefined {
  return min ?? (type.kind === "duration" ? 0 : undefined);
}

/**
 * The stops in rising order, which always include the limits, the default and the current value. It is undefined for an
 * option that lacks a limit or would have too many stops, and whose value is typed instead.
 */
export function sliderStops(option: OptionDefinition, value: number): number[] | undefined {
  const [min, max, step] = [minOf(option), option.field.max, stepOf(option)];
  if (min === undefined || max === undefined || (max - min) / step > MAX_STOPS) return undefined;
  // Steps that the mod has not chosen are counted from zero, so that the stops are round numbers.
  const first = option.step === undefined ? Math.ceil(min / step) * step : min;
  const regular = Array.from({ length: Math.floor((max - first) / step) + 1 }, (_, index) =>
    tidy(first + index * step),
  );
  const all = [min, max, Number(option.field.default), value, ...regular].filter((stop) => stop >= min && stop <= max);
  return [...new Set(all)].sort((a, b) => a - b);
}

// Checks the values that are chosen for options, and holds those that the local player has chosen for themselves.

import type { Field } from "../runtime/field.ts";
import { didYouMean } from "./content-error.ts";
import { parseDuration } from "./expressions/parse.ts";

/** A duration is a number of seconds. */
export type OptionValue = string | number | boolean;

/** The chosen values of one pack's options, by bare name. */
export type OptionValues = Readonly<Record<string, OptionValue>>;

export type ParsedOptionValue = { readonly value: OptionValue } | { readonly error: string };

interface DeclaredOption {
  readonly id: string;
  readonly field: Field<OptionValue>;
}

export const MAX_OPTION_TEXT = 200;

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function amountIn(given: unknown, isDuration: boolean): number | undefined {
  if (typeof given !== "string") return typeof given === "number" ? given : undefined;
  const typed = given.trim();
  if (DECIMAL.test(typed)) return Number(typed);
  return isDuration ? parseDuration(typed) : undefined;
}

/** The value, or else the end of a sentence that says what the option wants. */
function parseValue({ type, min, max = Infinity }: Field, given: unknown): { value: OptionValue } | { wants: string } {
  const isScalar = ["string", "number", "boolean"].includes(typeof given);
  const typed = isScalar ? String(given) : "";
  if (type.kind === "boolean") {
    const value = /^(true|yes|on)$/i.test(typed.trim());
    return value || /^(false|no|off)$/i.test(typed.trim()) ? { value } : { wants: "`true` or `false`." };
  }
  if (type.kind === "one_of")
    return isScalar && type.options.includes(typed)
      ? { value: typed }
      : { wants: `one of its choices.${didYouMean(typed, type.options)}` };
  if (type.kind === "text")
    return isScalar && typed.length <= MAX_OPTION_TEXT && !/\p{Cc}/u.test(typed)
      ? { value: typed }
      : { wants: `one line of text, of ${MAX_OPTION_TEXT} characters at most.` };
  const isDuration = type.kind === "duration";
  const amount = amountIn(given, isDuration);
  if (amount === undefined || !Number.isFinite(amount))
    return { wants: isDuration ? "a duration, such as 250ms, 2s or 1m." : "a number, such as 2 or 0.5." };
  const [least, unit] = [min ?? (isDuration ? 0 : -Infinity), isDuration ? "s" : ""];
  if (amount < least) return { wants: `at least ${least}${unit}.` };
  // Adding 0 turns -0 into 0, which is what JSON would carry to other players.
  return amount > max ? { wants: `at most ${max}${unit}.` } : { value: amount + 0 };
}

/**
 * Checks a value against an option. It takes a stored value such as `2` or `true`, or typed text such as "2", "500ms" or
 * "on". The error is made of whole sentences, and names the option.
 */
export function parseOptionValue({ id, field }: DeclaredOption, given: unknown): ParsedOptionValue {
  const parsed = parseValue(field, given);
  if ("value" in parsed) return parsed;
  const shown = (typeof given === "object" ? JSON.stringify(given) : String(given)).slice(0, 40);
  return { error: `The option \`${id}\` cannot be ${shown ? `\`${shown}\`` : "empty"}: it must be ${parsed.wants}` };
}

let playerValues: ReadonlyMap<string, OptionValue> = new Map();

/**
 * Supplies the local player's choices for options of scope `player`, by full name. They belong to whoever is at this
 * screen and not to any game, and only expressions that the simulation never evaluates can read them.
 */
export function setPlayerOptions(values: ReadonlyMap<string, OptionValue>): void {
  playerValues = values;
}

/** The local player's choice if it fits, and otherwise the default. */
export function playerValueOf({ id, field }: DeclaredOption): OptionValue {
  const chosen = playerValues.get(id);
  const parsed = chosen === undefined ? undefined : parseValue(field, chosen);
  return parsed && "value" in parsed ? parsed.value : field.default;
}

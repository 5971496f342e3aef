// Builds phrases, which are translatable player-facing text, and formats them in English.
import { roundedTo, SHOWN_DECIMALS } from "../core/decimals.ts";
import { ScriptError } from "../runtime/script-error.ts";
import type { Phrase, Value } from "../runtime/value.ts";
import { checkTextLength } from "./size-limits.ts";
import type { SourceLocation } from "./yaml-node.ts";

/** How a phrase was written, for translators. */
export interface PhraseOrigin {
  readonly at: SourceLocation;
  /** The source of the expression for each of the phrase's values. */
  readonly values: readonly string[];
  /** The expressions in the phrase that give plain text, which is the same in every language. */
  readonly plain: readonly string[];
  /** For a phrase in a list, the id that counts the list's items. */
  readonly positionalId?: string | undefined;
}

/**
 * The same English may be written several times in one list, and is then one phrase. Translators are shown a place
 * where it has plain text, or else its first place.
 */
export function clearerOrigin(known: PhraseOrigin | undefined, added: PhraseOrigin): PhraseOrigin {
  if (!known || !added.positionalId) return added;
  return (added.plain.length - known.plain.length || known.at.line - added.at.line) > 0 ? added : known;
}

export function isPhrase(value: Value): value is Phrase {
  return typeof value === "object" && value !== null && "values" in value && "id" in value;
}

/** Text that is shown as it is, in any language. */
export function verbatim(text: string): Phrase {
  return { id: "", values: [text] };
}

export const MAX_PHRASE_PIECES = 1000;

export function piecesIn(value: Value): number {
  return isPhrase(value) ? value.values.reduce<number>((total, inner) => total + piecesIn(inner), 1) : 1;
}

function charactersIn(value: Value): number {
  if (isPhrase(value)) return value.values.reduce<number>((total, inner) => total + charactersIn(inner), 0);
  return typeof value === "string" ? value.length : 0;
}

/**
 * Builds a phrase and enforces the size limits. Phrases can contain phrases, so one that is built from itself could
 * otherwise grow without end.
 */
export function phraseOf(id: string, values: readonly Value[]): Phrase {
  const phrase = { id, values };
  if (piecesIn(phrase) > MAX_PHRASE_PIECES)
    throw new ScriptError(`text for players may be made of ${MAX_PHRASE_PIECES} pieces at most`);
  checkTextLength(charactersIn(phrase));
  return phrase;
}

export const LIST_SEPARATOR_PHRASE = "base:list-separator";

/** The English of the phrases that are built into the scripting language. */
export const BUILT_IN_PHRASES: ReadonlyMap<string, readonly string[]> = new Map([
  [LIST_SEPARATOR_PHRASE, ["", ", ", ""]],
]);

/** Joins values into a phrase, with commas between them. */
export function joinWithCommas(values: readonly Value[]): Value {
  if (values.length < 2) return values[0] ?? "";
  const half = values.length >> 1;
  return phraseOf(LIST_SEPARATOR_PHRASE, [joinWithCommas(values.slice(0, half)), joinWithCommas(values.slice(half))]);
}

/**
 * Formats a phrase in its original English, for scripts, logs and the command line. Players' screens use Fluent
 * instead.
 */
export function formatInEnglish(phrases: ReadonlyMap<string, readonly string[]>, { id, values }: Phrase): string {
  const pieces = phrases.get(id) ?? [];
  const filled = values.map((value, index) => {
    const shown = typeof value === "number" ? roundedTo(SHOWN_DECIMALS, value) : value;
    return `${isPhrase(shown) ? formatInEnglish(phrases, shown) : shown}${pieces[index + 1] ?? ""}`;
  });
  return (pieces[0] ?? "") + filled.join("");
}

import { distance } from "fastest-levenshtein";
import type { Field } from "../runtime/field.ts";
import { Types } from "../runtime/value.ts";
import type { SourceLocation } from "./yaml-node.ts";

/** An error in a pack's content, found at load time, with its source location. */
export class ContentError extends Error {
  constructor(
    readonly at: SourceLocation,
    message: string,
    readonly related: readonly SourceLocation[] = [],
  ) {
    super(message);
  }
}

/** An error about a key or a name that is needed but absent. Another pack's `$remove` of that name may be the cause. */
export class MissingNameError extends ContentError {
  constructor(
    at: SourceLocation,
    readonly missing: string,
    message: string,
  ) {
    super(at, message);
  }
}

/** An exception that abandons a piece of content whose problem has already been reported. */
export class AlreadyReported extends Error {}

/** A placeholder for a field whose declaration has an error. */
export const UNUSABLE_FIELD: Field = { type: Types.text, default: "" };

/** Returns the field, or throws `AlreadyReported` if its declaration has an error. */
export function requireUsable<F extends object | undefined>(field: F): F {
  if (field === UNUSABLE_FIELD) throw new AlreadyReported();
  return field;
}

/** The edit distance between two words, ignoring case. Swapping two letters counts as one edit. */
export function typoDistance(a: string, b: string): number {
  const edits = distance(a.toLowerCase(), b.toLowerCase());
  const sameLetters = edits === 2 && [...a].sort().join("") === [...b].sort().join("");
  return sameLetters ? 1 : edits;
}

export function closestName(word: string, names: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(word.length / 3) + 1);
  for (const name of names) {
    const typos = typoDistance(word, name);
    if (typos < least) [best, least] = [name, typos];
  }
  return best;
}

/** Joins names for a message, each in backticks. */
export function quoteAll(names: readonly string[], separator = ", "): string {
  return names.map((name) => `\`${name}\``).join(separator);
}

const MAX_LISTED_NAMES = 12;

/**
 * Returns the end of a message about an unknown word. It suggests the closest valid name, or lists all the names if
 * there are few.
 */
export function didYouMean(word: string, names: Iterable<string>): string {
  const all = [...new Set(names)];
  const near = closestName(word, all);
  if (near !== undefined) return ` Did you mean \`${near}\`?`;
  return all.length > 0 && all.length <= MAX_LISTED_NAMES ? ` Choose from ${quoteAll(all)}.` : "";
}

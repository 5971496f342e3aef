// Finds lines of chat inside other text. A piece that a script has made from a line, such as one of its words, is
// searched for as a line of its own.

/** A line shorter than this matches only as a whole word, so that "no" is not found in "noise". */
const MIN_SUBSTRING_LENGTH = 8;
const PLACEHOLDER = /\[chat \d+\]/;
/** The full name of a definition, or the id of a phrase. A web address can look the same. */
const FULL_NAME = /^[a-z0-9_]+:[\w./-]+$/;

/** The text that replaces a removed line. Different lines get different numbers. */
export function placeholder(number: number): string {
  return `[chat ${number}]`;
}

/** Whether a line says anything, unlike an empty line or a placeholder. */
export function hasWords(line: string): boolean {
  return line.replace(PLACEHOLDER, "").trim() !== "";
}

function patternOf(line: string): string {
  const boundary = (edge: RegExp) => (line.length < MIN_SUBSTRING_LENGTH && edge.test(line) ? "\\b" : "");
  return boundary(/^\w/) + line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + boundary(/\w$/);
}

/**
 * Returns a function that replaces each of the lines wherever it occurs in a text. Where two lines overlap, the longer
 * one wins.
 */
export function replacerOf(lines: Iterable<string>): (text: string, replace: (line: string) => string) => string {
  const longestFirst = [...lines].filter(hasWords).sort((a, b) => b.length - a.length);
  const pattern = new RegExp([PLACEHOLDER.source, ...longestFirst.map(patternOf)].join("|"), "g");
  return (text, replace) => {
    // The line "crew" is not in the name `base:crew`, but a player may have typed all of such a text.
    if (FULL_NAME.test(text) && !longestFirst.includes(text)) return text;
    return text.replace(pattern, (found) => (hasWords(found) ? replace(found) : found));
  };
}

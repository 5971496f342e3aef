// Players' text in English, written as Fluent for a translator to start from.
import { compareText } from "../../core/order.ts";
import type { PhraseOrigin } from "../../script/phrase.ts";
import { parseFluent } from "./fluent.ts";
import { bareId, idFrom, OWN_WORDS, variableAt } from "./ids.ts";

export interface Original extends Pick<PhraseOrigin, "values" | "plain"> {
  /** As in a translation's `messages`. */
  readonly key: string;
  readonly id: string;
  /** All that follows the `=`. */
  readonly english: string;
  readonly file: string;
  readonly line: number;
}

function literal(text: string): string {
  const hex = (character: string) => character.charCodeAt(0).toString(16).padStart(4, "0");
  return `{ "${text.replace(/["\\\p{Cc}]/gu, (character) => `\\u${hex(character)}`)}" }`;
}

/** Fluent gives braces a meaning, and trims the ends. */
export function patternOf(pieces: readonly string[]): string {
  const escaped = pieces.map((piece) => piece.replace(/[{}\p{Cc}]+/gu, literal));
  const pattern = escaped.map((piece, index) => (index > 0 ? `{ $${variableAt(index - 1)} }${piece}` : piece)).join("");
  return pattern.replace(/^ +|(?<! ) +$/g, literal) || literal("");
}

function ownOriginals(ownWords: string): Original[] {
  const { text, entries } = parseFluent(ownWords);
  return entries.map(({ name, offset, end }) => ({
    key: name,
    id: name,
    english: text.slice(text.indexOf("=", offset) + 1, end).replace(/^ /, ""),
    file: OWN_WORDS,
    line: text.slice(0, offset).split("\n").length,
    values: [],
    plain: [],
  }));
}

/** What stands inside a test has a slash in its name, if not the test's own path. */
function isForTests(id: string): boolean {
  return bareId(id).startsWith("tests-") || id.includes("/");
}

/** All that has words or an order of values, in the order of its files, with the ids that it has in `pack`'s translations. */
export function originalsOf(
  pack: string,
  phrases: ReadonlyMap<string, readonly string[]>,
  origins: ReadonlyMap<string, PhraseOrigin>,
  ownWords: string,
): Original[] {
  const content = [...origins].flatMap(([key, { at, values, plain }]) => {
    const pieces = phrases.get(key) ?? [];
    if (isForTests(key) || (plain.length === 0 && values.length < 2 && !/\p{L}/u.test(pieces.join("")))) return [];
    return {
      key,
      id: idFrom(pack, key, phrases),
      english: patternOf(pieces),
      file: at.file,
      line: at.line,
      values,
      plain,
    };
  });
  return [...ownOriginals(ownWords), ...content.sort((a, b) => compareText(a.file, b.file) || a.line - b.line)];
}

function comment(signs: string, text: string): string {
  return `${signs} ${text.replace(/[\s\p{Cc}]+/gu, " ")}`;
}

export function templateOf(originals: readonly Original[]): string {
  const lines = originals.flatMap(({ id, english, file, values, plain }, index) => [
    ...(file === originals[index - 1]?.file ? [] : ["", comment("##", file), ""]),
    ...values.map((value, at) => comment("#", `$${variableAt(at)}: ${value}`)),
    ...plain.map((source) => comment("#", `${source} is plain text, which only a selector can translate.`)),
    `${id} =${english.startsWith("\n") ? "" : " "}${english}`,
  ]);
  return lines.slice(1).join("\n");
}

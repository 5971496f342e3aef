// Players' text in English, written as Fluent for a translator to start from.
import { compareText } from "../../core/order.ts";
import type { Content, Translation } from "../../runtime/content.ts";
import { AND_THEN, type PhraseOrigin } from "../../script/phrase.ts";
import type { Loaded } from "../load.ts";
import { fileLabel } from "../source.ts";
import { parseFluent } from "./fluent.ts";
import { bareId, idFrom, variableAt } from "./ids.ts";

export interface Original extends Pick<PhraseOrigin, "values" | "plain"> {
  /** As in a translation's `messages`. */
  readonly key: string;
  readonly id: string;
  /** All that follows the `=`. */
  readonly english: string;
  /** Absent for what the language itself brings. */
  readonly file?: string;
  readonly line?: number;
  /** What it is listed under. A template is shared, so this says nothing of where the packs lie. */
  readonly heading: string;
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

/** By id, with all that follows the `=` of each. */
function messagesIn(fluent: string): Map<string, { pattern: string; line: number }> {
  const { text, entries } = parseFluent(fluent);
  return new Map(
    entries.map(({ name, offset, end }) => [
      name,
      {
        pattern: text.slice(text.indexOf("=", offset) + 1, end).replace(/^ /, ""),
        line: text.slice(0, offset).split("\n").length,
      },
    ]),
  );
}

function ownOriginals([file, text]: [string, string]): Original[] {
  return [...messagesIn(text)].map(([id, { pattern, line }]) => ({
    key: id,
    id,
    english: pattern,
    file,
    line,
    heading: file,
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
  { content: { phrases }, origins, packs }: Pick<Loaded, "origins" | "packs"> & { readonly content: Content },
  ownWordFiles: Readonly<Record<string, string>>,
): Original[] {
  const worded = (key: string) => ({ key, id: idFrom(pack, key, phrases), english: patternOf(phrases.get(key) ?? []) });
  const folders = new Map(packs.map(({ id, source }) => [id, fileLabel(source, "")]));
  const written = [...origins].flatMap(([key, { at, values, plain }]) => {
    const pieces = phrases.get(key) ?? [];
    if (isForTests(key) || (plain.length === 0 && values.length < 2 && !/\p{L}/u.test(pieces.join("")))) return [];
    const heading = `${at.pack}/${at.file.slice(folders.get(at.pack)?.length)}`;
    return { ...worded(key), file: at.file, line: at.line, heading, values, plain };
  });
  return [
    ...Object.entries(ownWordFiles).flatMap(ownOriginals),
    { ...worded(AND_THEN), heading: "Lists", values: ["the earlier items", "the later items"], plain: [] },
    ...written.sort((a, b) => compareText(a.heading, b.heading) || a.line - b.line),
  ];
}

/** What none of these translations has, and what they have only just as it is in English. */
export function leftToTranslate(
  originals: readonly Original[],
  translations: readonly Translation[],
): { missing: Original[]; unchanged: Original[] } {
  const files = translations.map(({ messages, text }) => ({ messages, written: messagesIn(text) }));
  const versionsOf = ({ key }: Original) =>
    files.flatMap(({ messages, written }) => written.get(messages.get(key) ?? "")?.pattern.trim() ?? []);
  const alike = originals.filter((each) => versionsOf(each).every((version) => version === each.english.trim()));
  return {
    missing: alike.filter((each) => versionsOf(each).length === 0),
    unchanged: alike.filter((each) => versionsOf(each).length > 0),
  };
}

function comment(signs: string, text: string): string {
  return `${signs} ${text.replace(/[\s\p{Cc}]+/gu, " ")}`;
}

export function templateOf(originals: readonly Original[]): string {
  const lines = originals.flatMap(({ id, english, heading, values, plain }, index) => [
    ...(heading === originals[index - 1]?.heading ? [] : ["", comment("##", heading), ""]),
    ...values.map((value, at) => comment("#", `$${variableAt(at)}: ${value}`)),
    ...plain.map((source) => comment("#", `${source} is plain text, which only a selector can translate.`)),
    `${id} =${english.startsWith("\n") ? "" : " "}${english}`,
  ]);
  return lines.slice(1).join("\n");
}

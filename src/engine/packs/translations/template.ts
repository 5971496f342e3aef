// Writes the player-facing English text as a Fluent file, for a translator to start from.
import { compareText } from "../../core/order.ts";
import type { Content, Translation } from "../../runtime/content.ts";
import { LIST_SEPARATOR_PHRASE, type PhraseOrigin } from "../../script/phrase.ts";
import type { LoadResult } from "../pack-loader.ts";
import { fileLabel } from "../pack-source.ts";
import { parseFluent } from "./fluent.ts";
import { isForTests, shortestMessageId, variableAt } from "./ids.ts";

/** One English message that can be translated. */
export interface SourceMessage extends Pick<PhraseOrigin, "values" | "plain"> {
  /** The message's key in a translation's `messages`. */
  readonly key: string;
  readonly id: string;
  /** The Fluent pattern: everything after the `=`. */
  readonly english: string;
  /** Absent for phrases that are built into the scripting language. */
  readonly file?: string;
  readonly line?: number;
  /**
   * The heading that the message is listed under. Templates get shared, so it does not reveal where the packs are on
   * disk.
   */
  readonly heading: string;
}

function literal(text: string): string {
  const hex = (character: string) => character.charCodeAt(0).toString(16).padStart(4, "0");
  return `{ "${text.replace(/["\\\p{Cc}]/gu, (character) => `\\u${hex(character)}`)}" }`;
}

/**
 * Converts a phrase's pieces to a Fluent pattern. Braces and outer spaces are escaped, because Fluent interprets braces
 * and trims spaces.
 */
export function patternOf(pieces: readonly string[]): string {
  const escaped = pieces.map((piece) => piece.replace(/[{}\p{Cc}]+/gu, literal));
  const pattern = escaped.map((piece, index) => (index > 0 ? `{ $${variableAt(index - 1)} }${piece}` : piece)).join("");
  return pattern.replace(/^ +|(?<! ) +$/g, literal) || literal("");
}

/** Maps each message's id to its pattern and line number. */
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

function clientSourceMessages([file, text]: [string, string]): SourceMessage[] {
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

/**
 * Lists every message that has words to translate or values to reorder, in file order, with the ids that `pack`'s
 * translations use for them.
 */
export function sourceMessagesOf(
  pack: string,
  { content: { phrases }, origins, packs }: Pick<LoadResult, "origins" | "packs"> & { readonly content: Content },
  clientMessageFiles: Readonly<Record<string, string>>,
): SourceMessage[] {
  const worded = (key: string) => ({
    key,
    id: shortestMessageId(pack, key, phrases),
    english: patternOf(phrases.get(key) ?? []),
  });
  const folders = new Map(packs.map(({ id, source }) => [id, fileLabel(source, "")]));
  const written = [...origins].flatMap(([key, { at, values, plain }]) => {
    const pieces = phrases.get(key) ?? [];
    if (isForTests(key) || (plain.length === 0 && values.length < 2 && !/\p{L}/u.test(pieces.join("")))) return [];
    const heading = `${at.pack}/${at.file.slice(folders.get(at.pack)?.length)}`;
    return { ...worded(key), file: at.file, line: at.line, heading, values, plain };
  });
  return [
    ...Object.entries(clientMessageFiles).flatMap(clientSourceMessages),
    { ...worded(LIST_SEPARATOR_PHRASE), heading: "Lists", values: ["the earlier items", "the later items"], plain: [] },
    ...written.sort((a, b) => compareText(a.heading, b.heading) || a.line - b.line),
  ];
}

/**
 * Finds the messages that none of these translations has, and the messages that they have only with the English text.
 */
export function leftToTranslate(
  originals: readonly SourceMessage[],
  translations: readonly Translation[],
): { missing: SourceMessage[]; unchanged: SourceMessage[] } {
  const files = translations.map(({ messages, text }) => ({ messages, written: messagesIn(text) }));
  const versionsOf = ({ key }: SourceMessage) =>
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

export function translationTemplate(originals: readonly SourceMessage[]): string {
  const lines = originals.flatMap(({ id, english, heading, values, plain }, index) => [
    ...(heading === originals[index - 1]?.heading ? [] : ["", comment("##", heading), ""]),
    ...values.map((value, at) => comment("#", `$${variableAt(at)}: ${value}`)),
    ...plain.map((source) => comment("#", `${source} is plain text, which only a selector can translate.`)),
    `${id} =${english.startsWith("\n") ? "" : " "}${english}`,
  ]);
  return lines.slice(1).join("\n");
}

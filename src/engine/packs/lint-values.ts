// Values that are well-formed YAML, but most likely mean something else than their author meant.
import { isScalar, type Scalar, type YAMLSeq } from "yaml";
import { describePasted, INVISIBLE } from "./pasted.ts";

/** Where a value without quotes stands. */
export interface PlainValue {
  /** As it is read, with its lines joined. */
  readonly text: string;
  /** As it stands in the file. */
  readonly raw: string;
  /** The start of what follows it in the file. */
  readonly following: string;
  readonly isItem: boolean;
}

export const DECIMAL_COMMA = "A decimal comma does not work in a number. Write 1.5 for 1,5, and 1500 for 1,500.";
export const IN_BRACKETS = "Put a list in brackets, as in `[a, b]`.";
export const NO_EQUALS = "YAML has `key: value`, with a colon and a space in place of `=`.";
export const NO_SPACE = "Put a space after the colon. Without one, YAML does not see a key.";

const EDGES = new RegExp(`^[ ${INVISIBLE}]*([!-~](?:[ -~]*[!-~])?)[ ${INVISIBLE}]*$`);
/** Plain English has no use for a zero-width character, though other scripts do. */
const UNSEEN_IN_ASCII = /^[ -~]*[\u200b\u2060\ufeff][ -~\u200b\u2060\ufeff]*$/;
/** A line of speech ends with a mark inside its quotes, and is left alone. */
const CURLY_QUOTED = /^[“”„‘’‚][^“”„]*[^.,!?…。！？—“”„][“”‘’"']$/;
const PASTED_PUNCTUATION = /^[\u2010-\u2015\u2212][\d.]+(ms|s|m)?$|^[\w.-]+([，、] ?[\w.-]+)+$/;

/** The text without the invisible characters at its ends. Other scripts have real uses for those, and keep them. */
export function withoutInvisibleEdges(text: string): string {
  return /^[ -~]*$/.test(text) ? text : (EDGES.exec(text)?.[1] ?? text);
}

/** What is wrong with a value in quotes. Anything that can be seen there is taken to be meant. */
export function lintQuotedScalar(raw: string): string | undefined {
  const inner = raw.slice(1, -1);
  const isName = /^\w+$/.test(withoutInvisibleEdges(inner)) && !/^[ -~]*$/.test(inner) && /^\W*[a-z]/.test(inner);
  return isName || UNSEEN_IN_ASCII.test(inner) ? describePasted(inner) : undefined;
}

function lintMultilineScalar({ text, raw, isItem }: PlainValue): string | undefined {
  const lines = raw.split("\n").map((line) => line.trim());
  const joined = `YAML joins these lines into the one value \`${text}\`.`;
  if (lines.slice(1).some((line) => /^- ?[^\s\d-]|^- \d/.test(line)) && !text.startsWith("-"))
    return `${joined} Indent every \`-\` of a list by the same amount, with a space after it.`;
  if (lines.slice(1).some((line) => /^[a-z_]+(:[^\s/]|：| ?= ?\S+$)/.test(line)) && !lines[0]?.includes(" "))
    return `${joined} Indent a key as far as its neighbours, with a plain colon and a space after it.`;
  if (isItem && lines.every((line) => /^[\w.:]+$/.test(line)))
    return `${joined} Put a \`- \` before each item, or inside \`[ ]\` a comma after it.`;
  return undefined;
}

function lintTrailingComment({ text, following }: PlainValue): string | undefined {
  const isProse = /^\p{Lu}|^\p{L}+ \p{L}/u.test(text) && !/[=<>(]|\w\.\w| (and|or) |^not /.test(text);
  const [, comment] = /^ (#[^\s#].*|# \d+$)/m.exec(following.split("\n", 1)[0] ?? "") ?? [];
  if (comment && isProse)
    return `YAML takes \`${comment}\` for a comment. If it is part of the text, put the text in quotes.`;
  if (/ \/\/ ?[a-z]/.test(text) || (text.includes(" /*") && text.endsWith("*/")))
    return "A comment in YAML starts with `#`, so this one is part of the value. If that is meant, put it in quotes.";
  return undefined;
}

/** What is wrong with a value that has no quotes. Typography inside text for players is never reported. */
export function lintPlainScalar(value: PlainValue): string | undefined {
  const { text, raw, isItem } = value;
  if (raw.includes("\n")) return lintMultilineScalar(value) ?? lintTrailingComment(value);
  if (CURLY_QUOTED.test(text) || (isItem && /^[“„][^“”]*$/.test(text)))
    return `${describePasted(text.charAt(0))} Curly quotes stay in the value. If that is meant, put straight ones around them.`;
  if (UNSEEN_IN_ASCII.test(text) || PASTED_PUNCTUATION.test(text)) return describePasted(text);
  if (/^-?\d+,\d{1,2}(ms|s|m)?$/.test(text)) return DECIMAL_COMMA;
  if (/^([a-z_]+|[\d.]+|true|false)[,;]$/.test(text))
    return `The \`${text.at(-1)}\` at the end is part of this value. Delete it: YAML needs none between lines.`;
  if (isItem && /^\w+(; ?\w+)+$/.test(text)) return "This is one item. The items inside `[ ]` are divided by commas.";
  return lintTrailingComment(value);
}

/** What may explain an error about a value with no quotes, although the same value can be right elsewhere. */
export function hintForPlain({ text, isItem }: PlainValue, startsLine: boolean): string | undefined {
  // `pack:name` is a fine value after a key, so only one that starts its line is taken for a key.
  if (/^[a-z_]+:\S/.test(text) && startsLine) return NO_SPACE;
  if (/^[a-z_]+:\S/.test(text) && isItem) return "If this is a key and its value, put a space after the colon.";
  if (/^[a-z_]+ ?=[^=]/.test(text) && startsLine) return NO_EQUALS;
  if (/^[^([]*\d,\d/.test(text)) return DECIMAL_COMMA;
  return /^[\w:]+(, ?[\w:]+)+$/.test(text) ? IN_BRACKETS : undefined;
}

/**
 * The first number in `[ ]` that seems to have a decimal comma. `[0,5]` is a fine pair of numbers, so a comma between
 * digits is suspect only beside one that has a space after it, or before a zero as in `1,05`.
 */
export function decimalCommaIn({ items }: YAMLSeq.Parsed, text: string): Scalar.Parsed | undefined {
  const gaps = items.slice(1).map((item, index) => text.slice(items[index]?.range[1], item.range?.[0]));
  const hasSpacedComma = gaps.includes(", ");
  return items.find((item, index): item is Scalar.Parsed => {
    const next = items[index + 1];
    if (gaps[index] !== "," || !isScalar(item) || !isScalar(next) || next.type !== "PLAIN") return false;
    const isPair = item.type === "PLAIN" && /^-?\d+$/.test(item.source) && /^\d+(ms|s|m|[; ].*)?$/.test(next.source);
    return isPair && (hasSpacedComma || /^0\d|\D/.test(next.source));
  });
}

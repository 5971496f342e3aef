// Finds the cause behind the YAML parser's errors, and says it in a modder's words.
import type { YAMLError } from "yaml";
import { NO_EQUALS, NO_SPACE } from "./lint-values.ts";
import { describePasted, INVISIBLE } from "./pasted.ts";

export const QUOTE =
  "If this is an expression or text, put it in quotes: YAML reads `,` `: ` `{` `!` `>` `*` and a leading quote itself.";

export interface Diagnosis {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** The lines of a file, counted from 1. */
export type Lines = (number: number) => string;

export function unquotedHashMessage(text: string | undefined): string {
  return `YAML takes \`${text}\` for a comment. Put it in quotes.`;
}

/** Mistakes that the parser stumbles over far from where they are. Each pattern ends where its mistake starts. */
const ROOT_CAUSES: readonly [RegExp, string | undefined][] = [
  [
    /^ *(?=(<{7}|>{7})( |$)|={7}$)/m,
    "This is a merge conflict mark, left by Git or a sync tool. Keep one side of the conflict, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines.",
  ],
  [/^(?=```)/m, "The ``` lines around an example are not YAML. Delete them."],
  [new RegExp(`^[ -]*(\\w+: ?)?(?=[${INVISIBLE}])`, "m"), undefined],
];

/** A mistake that accounts for all of a file's errors, and its offset. */
export function findRootCause(text: string): { offset: number; message: string } | undefined {
  for (const [pattern, message] of ROOT_CAUSES) {
    const match = pattern.exec(text);
    const offset = match ? match.index + match[0].length : 0;
    if (match) return { offset, message: message ?? describePasted(text.charAt(offset)) ?? "" };
  }
  return undefined;
}

/** Mistakes that one line shows by itself, wherever near it the parser gives up. Each pattern ends where its mistake starts. */
const LINE_CAUSES: readonly [RegExp, string | undefined][] = [
  [/^ *(?=\/\/|\/\*|--\s|;)/, "A comment in YAML starts with `#`."],
  [/^ *(- )?\w+(?=[：﹕])|^ *(?=[•◦▪\u2010-\u2015\u2212] )|[{,] *(?=[“”„][^“”]*[“”] *:)/, undefined],
  [/^ *(?:- )?[\w-]+: +(?=[“‘„].*: )|^ *(?:- )?[\w-]+: +["'][^"']*(?=[”’]$)/, undefined],
  [/^ *[a-z_]+:(?![a-z_]\w*:( |$))(?=\S)/, NO_SPACE],
  [/^ *[a-z_]+ *(?==[^=])/, NO_EQUALS],
  [/^ *(?=[*+] )/, "An item of a list starts with `- `."],
  [/["}\]] +(?="[^"]*" *:)/, "A comma is missing before this."],
  [/^ *-(?=[a-z{[])/i, "Put a space after the `-` of an item."],
  [
    /^ *(?:- +)?(?:[\w.-]+: +)?"[^"]*?(?<!\\)(?=\\[^"\\/0abefnrtvNLP_ xuU]|\\[xuU](?![\da-f]{2}))/,
    "Inside double quotes, `\\` starts an escape. Write `\\\\` for it, or `/` in a path.",
  ],
  [
    /^ *(?:- +)?[\w.-]+: +'[^']*\w(?='\w)/,
    "This apostrophe ends the quotes. Write it twice, or put the text in double quotes.",
  ],
  [
    /^ *(?:- +)?(?:[\w.-]+: +)?(?=[%@`])/,
    "Text that starts with `%`, `@` or a backtick is reserved in YAML, so put it in quotes.",
  ],
  [
    /^ *(?:- +|[\w.-]+: +)(?=\*)/,
    "YAML takes a leading `*` for an alias. If this is text or a range of versions, put it in quotes.",
  ],
  [/^ *(?:- +|[\w.-]+: +)(?=&( |$))/, "YAML takes a leading `&` for an anchor. If this is text, put it in quotes."],
  [
    /^ *(?:- +|[\w.-]+: +)(?=[>|](?![-+\d]{0,2} *(#|$)))/,
    "YAML takes a leading `>` or `|` for the start of a block of text. If this is text or a range of versions, put it in quotes.",
  ],
  [
    /^ *(?:- +|[\w.-]+: +)(?=!)/,
    "YAML takes a leading `!` for a tag. Write `not` for it in an expression, or else put it in quotes.",
  ],
  [
    /^ *[\w.-]+: +(?=[-?]( |$))/,
    "A list cannot start on the line of its key. Move the item to the next line or, if this is text, put it in quotes.",
  ],
  [/,(?= *,)/, "There is nothing between these commas. Delete one or, to leave an item of a list out, write `~`."],
];

/** A `#` inside `{ }` makes a comment of the closing bracket. */
function cutIn(line: string): Omit<Diagnosis, "line"> | undefined {
  const opened = line.search(/[{[]/);
  const match = opened < 0 ? null : /\s(#[^\s,\]}]+)/.exec(line.slice(opened));
  if (!match || !/[\]}]/.test(line.slice(opened + match.index))) return undefined;
  return { column: opened + match.index + 2, message: unquotedHashMessage(match[1]) };
}

function causeIn(line: string): Omit<Diagnosis, "line"> | undefined {
  for (const [pattern, message] of LINE_CAUSES) {
    const match = pattern.exec(line);
    const offset = match ? match.index + match[0].length : 0;
    if (match) return { column: offset + 1, message: message ?? describePasted(line.charAt(offset)) ?? "" };
  }
  return cutIn(line);
}

const INDENT =
  "This line is not indented like its neighbours. Keys of one map, and items of one list, start in the same column.";
const NO_COLON =
  "This line is not `key: value`. Put a colon and a space after a key, or `- ` before an item of a list.";
const NO_COMMA = "A comma is missing before this, or a bracket above it is not closed.";

/** Plain words for the parser's messages, which tell more than its codes do. The first that matches counts. */
const WORDINGS: readonly [RegExp, string][] = [
  [/^Tabs are not allowed/, "A tab is used to indent this line. YAML allows only spaces."],
  [
    /^Missing closing (.)quote/,
    "A quote is opened here and never closed. Add the closing quote, as a straight one of the same kind.",
  ],
  [
    /^Flow map .*end with/,
    "A `{` is opened on or above this line and never closed. Add the `}`, and indent the lines between the two.",
  ],
  [
    /^Flow sequence .*end with/,
    "A `[` is opened on or above this line and never closed. Add the `]`, and indent the lines between the two.",
  ],
  [/^Missing [,:]|^Block collections are not allowed within flow/, NO_COMMA],
  [/^Unexpected flow-(map|seq)-end/, "This bracket closes nothing. Delete it, or add the one that opens it."],
  [
    /^Unexpected (,|comma)/,
    "This comma does not belong here. Delete it: commas go only between the items inside `[ ]` or `{ }`.",
  ],
  [
    /^Comments must be separated/,
    "Put a space before the `#` of a comment. If it is part of the text, put it inside the quotes.",
  ],
  [/^Invalid escape/, "Inside double quotes, `\\` starts an escape. Write `\\\\` for it, or `/` in a path."],
  [/^Implicit (map )?keys need to be (followed|on a single)/, NO_COLON],
  [
    /^A block sequence may not be used as an implicit|^Sequence item without -|^Unexpected seq-item/,
    "Items with `- ` and keys are mixed here. Give each item its `- `, and indent all of them by the same amount.",
  ],
  [/indent|same column|^Nested mappings/i, INDENT],
  [
    /directive|^Missing directives-end/i,
    "YAML takes a line that starts with `%` for a directive. A comment starts with `#`.",
  ],
  [/anchor|alias/i, "YAML takes a leading `&` for an anchor, and `*` for an alias. If this is text, put it in quotes."],
  [/\btag\b/i, "YAML takes a leading `!` for a tag. If this is text, put it in quotes."],
  [/1024 chars/, "A key may have 1024 characters at most."],
  [
    /^Unexpected .* at node end/,
    `Something follows a closing quote or bracket here, so a comma or a line break may be missing. ${QUOTE}`,
  ],
  [
    /^Unexpected/,
    `This does not fit the lines above it. Check its indentation, and that every bracket and quote above it is closed.`,
  ],
];

export function rewordParserError(message: string): string {
  return WORDINGS.find(([pattern]) => pattern.test(message))?.[1] ?? `This is not valid YAML (${message}).`;
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function isBlank(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

/** How far the search for a neighbouring line, or for an unclosed quote, goes. */
const SEARCHED_LINES = 200;

function nearestLine(lines: Lines, from: number, step: 1 | -1, fits: (line: string) => boolean): number | undefined {
  for (let line = from + step; line > 0 && Math.abs(line - from) <= SEARCHED_LINES; line += step)
    if (fits(lines(line))) return line;
  return undefined;
}

function hasOpenQuote(line: string): boolean {
  return /(^ *(- )?|: |[[,] *)("[^"]*|'[^']*)$/.test(line.replace(/"(\\.|[^"\\])*"/g, "_").replace(/ #.*/, ""));
}

/** `at` is where the parser noticed the error, which is often a line before or after its cause. */
export function diagnose(error: YAMLError, at: Omit<Diagnosis, "message">, lines: Lines): Diagnosis {
  const here = lines(at.line);
  const wording = rewordParserError(error.message);
  const onLine = (line: number, message: string) => ({ line, column: indentOf(lines(line)) + 1, message });
  if (error.code === "TAB_AS_INDENT") return { ...at, message: wording };
  const [before, after] = ([-1, 1] as const).map((step) => nearestLine(lines, at.line, step, (line) => !isBlank(line)));
  const spansLines = error.code === "MULTILINE_IMPLICIT_KEY" || error.code === "BLOCK_AS_IMPLICIT_KEY";
  for (const line of [at.line, before ?? at.line]) {
    const cause = causeIn(lines(line));
    if (cause) return { line, ...cause };
  }
  if (error.message.startsWith("Missing closing")) {
    const opened = nearestLine(lines, at.line + 1, -1, hasOpenQuote);
    return opened ? onLine(opened, wording) : { ...at, message: wording };
  }
  const valueHasColon = /^ *(- +)?[\w.-]+: +[^{["'#].*:( |$)/.test(here.replace(/ #.*/, ""));
  if (valueHasColon) return { ...at, message: `A second \`: \` on a line starts another map. ${QUOTE}` };
  if (here.includes("${"))
    return { ...at, message: `A \`\${\` inside \`{ }\` or \`[ ]\` starts another map. ${QUOTE}` };
  // A key that is indented too far reads as more of the value on the line above it.
  const continues = spansLines && after && indentOf(lines(after)) > indentOf(here) && /: +\S/.test(here);
  if (continues) return onLine(after, `${INDENT} The line above already has a value, so nothing can go under it.`);
  const isOutOfLine = before && /:( |$)/.test(here) && wording === NO_COLON;
  return { ...at, message: isOutOfLine ? INDENT : wording };
}

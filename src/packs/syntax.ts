// Runs the YAML parser within our limits, and puts its errors in a modder's words.
import { Composer, type CST, type Document, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { Mistake } from "../script/mistake.ts";
import type { Place } from "../script/node.ts";
import { PACK_LIMITS } from "./limits.ts";
import type { ParseBudget } from "./parse-budget.ts";
import type { Problems } from "./problems.ts";

export const QUOTE =
  "If this is an expression or text, put it in quotes: YAML reads `,` `: ` `{` `!` `>` `*` and a leading quote itself.";
export const TOO_DEEP = `Content may be nested ${PACK_LIMITS.nesting} deep at most.`;

/** One slip sets off several of the parser's errors, close together. */
const ECHO_LINES = 2;
/** How much of a line is searched for the cause of an error. */
const SEARCHED = 300;
/** Each of the parser's errors has a stack trace, and junk can have one in every byte. */
const MOST_ERRORS = 1000;
/** Each of these starts a value. */
const SEPARATORS = new Set([":", "?", "-", ",", "[", "{", "---", "..."]);
const JUNK = "This file has too many syntax errors to list. Is it YAML?";

export const HARD_SPACE =
  "This is a no-break space, as web pages leave in copied text. Type a plain space in its place.";
/** What comes along with pasted text. The parser stumbles over these far from where they are. */
const PASTED = [
  { before: /^(?=```)/m, message: "The ``` lines around an example are not YAML. Delete them." },
  { before: /^[ -]*(\w+:)?(?=\u00a0)/m, message: HARD_SPACE },
];

export function takenForComment(text: string | undefined): string {
  return `YAML takes \`${text}\` for a comment. Put it in quotes.`;
}

function explain({ code, message }: YAMLError, line: string): string {
  if (code === "TAB_AS_INDENT") return "A tab is used to indent this line. YAML allows only spaces.";
  if (/,\s*,/.test(line)) return `${message}. To leave an item of a list out, write \`~\`.`;
  const looksLikeScript = /\$\{|\s\?\s|:\s+['"].*['"]\s*[^\s,}\]#]|:\s+[>|!*&%@`]|:\s[^{['"]*:\s/.test(line);
  return `${message}.${looksLikeScript ? ` ${QUOTE}` : ""}`;
}

/** A `#` inside `{ }` makes a comment of the closing bracket. */
function cutIn(line: string): { column: number; message: string } | undefined {
  const opened = line.search(/[{[]/);
  const match = opened < 0 ? null : /\s(#[^\s,\]}]+)/.exec(line.slice(opened));
  if (!match || !/[\]}]/.test(line.slice(opened + match.index))) return undefined;
  return { column: opened + match.index + 2, message: takenForComment(match[1]) };
}

export class YamlFile {
  /** With plain line ends, so that how a file was saved never reaches its block text. */
  readonly text: string;
  private readonly origin: Pick<Place, "pack" | "file">;
  private readonly lines = new LineCounter();

  constructor(text: string, origin: Pick<Place, "pack" | "file">) {
    // Files that were joined end to end keep their byte-order marks.
    this.text = text.replace(/\r\n?/g, "\n").replace(/^\ufeff/gm, "");
    this.origin = origin;
  }

  placeAt(offset: number): Place {
    const { line, col } = this.lines.linePos(offset);
    return { pack: this.origin.pack, file: this.origin.file, line, column: col };
  }

  /** Throws a `Mistake` past a limit. */
  parse(budget: ParseBudget): Document.Parsed[] {
    // The library's own check for repeated keys takes quadratic time.
    const composer = new Composer({ uniqueKeys: false, schema: "core" });
    // It has no setting for how many errors to gather, so its private collector is wrapped.
    const collect: (...error: unknown[]) => void = Reflect.get(composer, "onError");
    let count = 0;
    const onError = (...error: unknown[]) => {
      if (++count > MOST_ERRORS) throw new Mistake(this.placeAt(0), JUNK);
      collect(...error);
    };
    Reflect.set(composer, "onError", onError);
    const documents = [...composer.compose(this.tokens(budget))];
    // With no document to hang them on, the library keeps its errors to itself.
    const { errors, warnings } = composer.streamInfo();
    const [stray] = [...errors, ...warnings];
    if (stray) throw new Mistake(this.placeAt(stray.pos[0]), `${stray.message}.`);
    return documents;
  }

  /** Says whether there was nothing to report. */
  reportErrors(documents: readonly Document[], problems: Problems): boolean {
    const errors = documents.flatMap((document) => [
      ...document.errors,
      ...document.warnings.filter(({ code }) => code !== "TAG_RESOLVE_FAILED"),
    ]);
    if (errors.length === 0) return true;
    if (this.reportPasted(problems)) return false;
    // A tab puts the lines after it out of step too.
    const hasTab = errors.some(({ code }) => code === "TAB_AS_INDENT");
    const causes = errors.filter(({ code }) => !hasTab || code !== "BAD_INDENT");
    let lastLine = -Infinity;
    for (const error of causes.sort((a, b) => a.pos[0] - b.pos[0])) {
      const at = this.placeAt(error.pos[0]);
      if (at.line > lastLine + ECHO_LINES) this.report(error, at, problems);
      lastLine = at.line;
    }
    return false;
  }

  private reportPasted(problems: Problems): boolean {
    return PASTED.some(({ before, message }) => {
      const match = before.exec(this.text);
      if (match) problems.error(this.placeAt(match.index + match[0].length), message);
      return match !== null;
    });
  }

  private report(error: YAMLError, at: Place, problems: Problems): void {
    // The parser may only miss a bracket on the line after it.
    for (const line of [at.line, at.line - 1]) {
      const cut = cutIn(this.line(line));
      if (!cut) continue;
      problems.error({ ...at, line, column: cut.column }, cut.message);
      return;
    }
    problems.error(at, explain(error, this.line(at.line)));
  }

  private line(number: number): string {
    const start = this.lines.lineStarts[number - 1] ?? this.text.length;
    return this.text.slice(start, start + SEARCHED).split("\n", 1)[0] ?? "";
  }

  /** Limits are checked as the text is read, because the library gathers a whole document and then recurses over it. */
  private *tokens(budget: ParseBudget): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    const here = () => this.placeAt(parser.offset);
    let strays = 0;
    this.lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(this.text)) {
      if (lexeme.length <= 3 && SEPARATORS.has(lexeme)) budget.spend("values", 1, here);
      for (const token of parser.next(lexeme)) {
        if (token.type === "error" && ++strays > MOST_ERRORS) throw new Mistake(this.placeAt(0), JUNK);
        yield token;
      }
      // The stack also holds the document, and the scalar that is being read.
      if (parser.stack.length > PACK_LIMITS.nesting + 2) throw new Mistake(here(), TOO_DEEP);
    }
    yield* parser.end();
  }
}

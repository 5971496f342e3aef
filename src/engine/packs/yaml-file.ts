// Runs the YAML parser within our limits, and reports each mistake once.
import { Composer, type CST, type Document, Lexer, LineCounter, Parser } from "yaml";
import { ContentError } from "../script/content-error.ts";
import type { SourceLocation } from "../script/yaml-node.ts";
import { PACK_LIMITS } from "./limits.ts";
import type { ParseBudget } from "./parse-budget.ts";
import type { ProblemCollector } from "./problems.ts";
import { diagnose, findRootCause, rewordParserError } from "./syntax-errors.ts";

export const TOO_DEEP_MESSAGE = `Content may be nested ${PACK_LIMITS.nesting} deep at most.`;

/**
 * One typo causes several parser errors close together. An error within this many lines of the previous one is dropped.
 */
const FOLLOW_ON_ERROR_LINES = 2;
/** How much of a line is searched for the cause of an error. */
const MAX_SEARCHED_CHARACTERS = 300;
/** Each parser error holds a stack trace, and a file that is not YAML can cause an error at every byte. */
const MAX_ERRORS = 1000;
/** Each of these tokens starts a value. */
const SEPARATORS = new Set([":", "?", "-", ",", "[", "{", "---", "..."]);
const TOO_MANY_ERRORS_MESSAGE = "This file has too many syntax errors to list. Is it YAML?";

/** JSON has no comments, but editors allow them in it. Spaces take their place, so that all else keeps its position. */
function withoutJsonComments(text: string): string {
  if (!/^\s*([{[]|\/[/*])/.test(text)) return text;
  const stringOrComment = /"(?:\\.|[^"\\\n])*"?|'[^'\n]*'|(?<![\w:/.])\/(?:\/.*|\*[\s\S]*?(?:\*\/|$))/g;
  return text.replace(stringOrComment, (piece) => (piece.startsWith("/") ? piece.replace(/./g, " ") : piece));
}

/**
 * A wrapper around the YAML parser for one file. It enforces the pack limits, and rewords syntax errors for modders.
 */
export class YamlFile {
  /** The text with normalized line endings, so that block scalars do not depend on how the file was saved. */
  readonly text: string;
  private readonly lines = new LineCounter();

  constructor(
    text: string,
    private readonly origin: Pick<SourceLocation, "pack" | "file">,
  ) {
    // Files that were concatenated can have byte-order marks at the start of any line.
    const plain = text.replace(/\r\n?/g, "\n").replace(/^\ufeff/gm, "");
    this.text = /\.json$/i.test(origin.file) ? withoutJsonComments(plain) : plain;
  }

  locationAt(offset: number): SourceLocation {
    const { line, col } = this.lines.linePos(offset);
    return { pack: this.origin.pack, file: this.origin.file, line, column: col };
  }

  /** Throws a `ContentError` if a limit is exceeded. */
  parse(budget: ParseBudget): Document.Parsed[] {
    // The library's own check for repeated keys takes quadratic time.
    const composer = new Composer({ uniqueKeys: false, schema: "core" });
    // The library has no option to limit the number of errors, so its private error collector is wrapped.
    const collect: (...error: unknown[]) => void = Reflect.get(composer, "onError");
    let count = 0;
    const onError = (...error: unknown[]) => {
      if (++count > MAX_ERRORS) throw new ContentError(this.locationAt(0), TOO_MANY_ERRORS_MESSAGE);
      collect(...error);
    };
    Reflect.set(composer, "onError", onError);
    const documents = [...composer.compose(this.tokens(budget))];
    // If there is no document to attach errors to, the library exposes them only through `streamInfo`.
    const { errors, warnings } = composer.streamInfo();
    const [stray] = [...errors, ...warnings];
    if (stray) throw new ContentError(this.locationAt(stray.pos[0]), rewordParserError(stray.message));
    return documents;
  }

  /** Reports the documents' syntax errors, and returns true if there were none. */
  reportErrors(documents: readonly Document[], problems: ProblemCollector): boolean {
    const errors = documents.flatMap((document) => [
      ...document.errors,
      ...document.warnings.filter(({ code }) => code !== "TAG_RESOLVE_FAILED"),
    ]);
    // Conflict marks around a whole file can read as one long text, with no error.
    if (errors.length === 0 && !this.text.startsWith("<<<<<<<")) return true;
    const rootCause = findRootCause(this.text);
    if (rootCause) {
      problems.error(this.locationAt(rootCause.offset), rootCause.message);
      return false;
    }
    // A tab also causes indentation errors on the lines after it.
    const hasTab = errors.some(({ code }) => code === "TAB_AS_INDENT");
    const causes = errors.filter(({ code }) => !hasTab || code !== "BAD_INDENT");
    let lastLine = -Infinity;
    for (const error of causes.sort((a, b) => a.pos[0] - b.pos[0])) {
      const at = this.locationAt(error.pos[0]);
      if (at.line > lastLine + FOLLOW_ON_ERROR_LINES) {
        const { line, column, message } = diagnose(error, at, (number) => this.line(number));
        problems.error({ ...at, line, column }, message);
      }
      lastLine = at.line;
    }
    return false;
  }

  private line(number: number): string {
    const start = this.lines.lineStarts[number - 1] ?? this.text.length;
    return this.text.slice(start, start + MAX_SEARCHED_CHARACTERS).split("\n", 1)[0] ?? "";
  }

  /** Limits are checked while tokenizing, because the library collects a whole document and then recurses over it. */
  private *tokens(budget: ParseBudget): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    const here = () => this.locationAt(parser.offset);
    let strays = 0;
    this.lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(this.text)) {
      if (lexeme.length <= 3 && SEPARATORS.has(lexeme)) budget.spend("values", 1, here);
      for (const token of parser.next(lexeme)) {
        if (token.type === "error" && ++strays > MAX_ERRORS)
          throw new ContentError(this.locationAt(0), TOO_MANY_ERRORS_MESSAGE);
        yield token;
      }
      // The stack also holds the document, and the scalar that is being read.
      if (parser.stack.length > PACK_LIMITS.nesting + 2) throw new ContentError(here(), TOO_DEEP_MESSAGE);
    }
    yield* parser.end();
  }
}

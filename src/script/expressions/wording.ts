import type jsep from "jsep";
import { type Phrase, Types } from "../../runtime/value.ts";
import type { Formula } from "../frame.ts";
import { phraseOf } from "../phrase.ts";
import { compile } from "./compile.ts";
import { type Ast, print } from "./parse.ts";
import { convert, type Site, type Typed } from "./typed.ts";

const WORDS_IN_ID = 4;

/**
 * A compiler pass that turns the string literals in a player-facing expression, such as `held ? 'Let go' : 'Drag'`,
 * into translatable phrases of their own.
 */
export class Wording {
  /** The source of each subexpression that gives plain text, which has no phrase id. */
  readonly plain: string[] = [];
  /** Whether an entire inserted expression gives plain text. A translation can still use that value in a selector. */
  wrapsText = false;
  private readonly site: Site;
  private readonly id: string;
  private readonly quoted = new Map<string, string>();

  /** `id` is the id of the phrase that contains the expressions. */
  constructor(id: string, site: Site) {
    this.id = id;
    this.site = site;
  }

  /** Recompiles a textual expression as a phrase. `typed` is the result of compiling the whole expression normally. */
  reworded(ast: Ast, typed: Typed): Typed {
    if (!["text", "phrase", "one_of"].includes(typed.type.kind)) return typed;
    const get = this.phrase(ast);
    this.wrapsText ||= typed.type.kind !== "phrase" && this.plain.length > 0;
    return { type: Types.phrase, source: typed.source, get };
  }

  private phrase(expression: jsep.Expression): Formula {
    const [ast, { site }] = [expression as Ast, this];
    if (ast.type === "Literal" && typeof ast.value === "string") {
      const phrase = this.fixed(ast.value);
      return () => phrase;
    }
    if (ast.type === "ConditionalExpression") {
      const test = convert(compile(ast.test, site), Types.boolean, site);
      const [then, otherwise] = [this.phrase(ast.consequent), this.phrase(ast.alternate)];
      return (frame) => (test(frame) ? then(frame) : otherwise(frame));
    }
    if (ast.type === "BinaryExpression") {
      const [left, right] = [this.phrase(ast.left), this.phrase(ast.right)];
      return (frame) => phraseOf("", [left(frame), right(frame)]);
    }
    const typed = compile(ast, site);
    if (typed.type.kind !== "phrase") this.plain.push(print(ast));
    return convert(typed, Types.phrase, site);
  }

  /**
   * The literal's id ends in its first few words, so that its translation survives when the expression is rearranged.
   */
  private fixed(text: string): Phrase {
    if (!/\p{L}/u.test(text)) return { id: "", values: [text] };
    const words = text.toLowerCase().match(/[a-z\d]+/g) ?? ["text"];
    const stem = `${this.id}-${words.slice(0, WORDS_IN_ID).join("_")}`;
    let id = stem;
    for (let count = 2; (this.quoted.get(id) ?? text) !== text; count++) id = `${stem}-${count}`;
    this.quoted.set(id, text);
    this.site.scope.linker.addPhrase(id, [text], { at: this.site.at, values: [], plain: [] });
    return { id, values: [] };
  }
}

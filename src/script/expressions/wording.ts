// Quoted words that an expression shows to players, as in `held ? 'Let go' : 'Drag'`, are phrases of their own.
import type jsep from "jsep";
import { type Phrase, Types } from "../../runtime/value.ts";
import type { Formula } from "../frame.ts";
import { phraseOf } from "../phrase.ts";
import { compile } from "./compile.ts";
import { type Ast, print } from "./parse.ts";
import { convert, type Site, type Typed } from "./typed.ts";

const WORDS_IN_ID = 4;

export class Wording {
  /** The expressions that give plain text, which has no id of its own. */
  readonly plain: string[] = [];
  /** Whether a whole expression gives plain text. A translation can still choose by that, as a value. */
  wrapsText = false;
  private readonly site: Site;
  private readonly id: string;
  private readonly quoted = new Map<string, string>();

  /** `id` is that of the phrase that the expressions stand in. */
  constructor(id: string, site: Site) {
    this.id = id;
    this.site = site;
  }

  /** `typed` is what the expression compiled to as a whole. */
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

  /** Its id ends in its first words, so that a translation stays with it when the expression is rearranged. */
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

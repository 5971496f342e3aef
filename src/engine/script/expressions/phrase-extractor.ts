import type jsep from "jsep";
import { type Phrase, Types } from "../../runtime/value.ts";
import type { Formula } from "../frame.ts";
import { phraseOf } from "../phrase.ts";
import { firstWords, phraseIdsOf } from "../phrase-ids.ts";
import type { ScalarNode } from "../yaml-node.ts";
import { compileExpression } from "./compile.ts";
import { convert } from "./conversions.ts";
import { type Ast, printExpression } from "./parse.ts";
import type { ExpressionSite, TypedExpression } from "./typed-expression.ts";

/**
 * A compiler pass that turns the string literals in a player-facing expression, such as `held ? 'Let go' : 'Drag'`,
 * into translatable phrases of their own.
 */
export class PhraseExtractor {
  /** The source of each subexpression that gives plain text, which has no phrase id. */
  readonly plain: string[] = [];
  /** Whether an entire inserted expression gives plain text. A translation can still use that value in a selector. */
  wrapsText = false;
  private readonly quoted = new Map<string, string>();

  /** `node` is the template that contains the expressions. */
  constructor(
    private readonly node: ScalarNode,
    private readonly site: ExpressionSite,
  ) {}

  /** Recompiles a textual expression as a phrase. `typed` is the result of compiling the whole expression normally. */
  extract(ast: Ast, typed: TypedExpression): TypedExpression {
    if (!["text", "phrase", "one_of"].includes(typed.type.kind)) return typed;
    const get = this.compilePhrase(ast);
    this.wrapsText ||= typed.type.kind !== "phrase" && this.plain.length > 0;
    return { type: Types.phrase, source: typed.source, get };
  }

  private compilePhrase(expression: jsep.Expression): Formula {
    const [ast, { site }] = [expression as Ast, this];
    if (ast.type === "Literal" && typeof ast.value === "string") {
      const phrase = this.addLiteral(ast.value);
      return () => phrase;
    }
    if (ast.type === "ConditionalExpression") {
      const test = convert(compileExpression(ast.test, site), Types.boolean, site);
      const [then, otherwise] = [this.compilePhrase(ast.consequent), this.compilePhrase(ast.alternate)];
      return (frame) => (test(frame) ? then(frame) : otherwise(frame));
    }
    if (ast.type === "BinaryExpression") {
      const [left, right] = [this.compilePhrase(ast.left), this.compilePhrase(ast.right)];
      return (frame) => phraseOf("", [left(frame), right(frame)]);
    }
    const typed = compileExpression(ast, site);
    if (typed.type.kind !== "phrase") this.plain.push(printExpression(ast));
    return convert(typed, Types.phrase, site);
  }

  /**
   * The literal's id ends in its first few words, so that its translation survives when the expression is rearranged.
   */
  private addLiteral(text: string): Phrase {
    if (!/\p{L}/u.test(text)) return { id: "", values: [text] };
    const stem = `-${firstWords(text)}`;
    let suffix = stem;
    for (let count = 2; (this.quoted.get(suffix) ?? text) !== text; count++) suffix = `${stem}-${count}`;
    this.quoted.set(suffix, text);
    const { id, positionalId } = phraseIdsOf(this.node, [text], suffix);
    this.site.scope.linker.addPhrase(id, [text], { at: this.site.at, values: [], plain: [], positionalId });
    return { id, values: [] };
  }
}

// Parses the text of an expression with jsep, extended with `and`, `or`, `not`, durations, `{ }` and `=>`.
import jsep from "jsep";
import { ContentError } from "../content-error.ts";
import type { SourceLocation } from "../yaml-node.ts";

/** `{ name: 1, 'any text': 2, [expression]: 3 }`. */
export interface EntriesExpression extends jsep.Expression {
  type: "EntriesExpression";
  entries: { key: jsep.Expression; computed: boolean; value: jsep.Expression }[];
}

/** `name => body`, which names the item of a function that iterates. */
export interface ArrowExpression extends jsep.Expression {
  type: "ArrowExpression";
  name: string;
  body: jsep.Expression;
}

export type Ast = jsep.CoreExpression | EntriesExpression | ArrowExpression;

const MAX_CHARACTERS = 2000;
const MAX_DEPTH = 64;
const DURATION = /^(\d+(?:\.\d+)?|\.\d+)(ms|s|m)\b/;

function inSeconds([, amount, unit]: RegExpExecArray): number {
  return unit === "ms" ? Number(amount) / 1000 : Number(amount) * (unit === "m" ? 60 : 1);
}

/** Parses `250ms`, `2s` or `1m` into seconds. Returns undefined for any other text. */
export function parseDuration(text: string): number | undefined {
  const match = DURATION.exec(text);
  return match?.[0] === text ? inSeconds(match) : undefined;
}

jsep.addBinaryOp("or", jsep.binary_ops["||"] as number);
jsep.addBinaryOp("and", jsep.binary_ops["&&"] as number);
jsep.addUnaryOp("not");
jsep.hooks.add("gobble-token", function duration(token) {
  const match = DURATION.exec(this.expr.slice(this.index));
  if (!match) return;
  this.index += match[0].length;
  token.node = { type: "Literal", value: inSeconds(match), raw: match[0] };
});

/** Skips spaces, and then takes `symbol` if it is next. */
function take(parser: jsep.HookScope, symbol: string): boolean {
  parser.gobbleSpaces();
  const isNext = parser.char === symbol;
  if (isNext) Object.assign(parser, { index: parser.index + 1 });
  return isNext;
}

function gobbleEntry(parser: jsep.HookScope): EntriesExpression["entries"][number] {
  const computed = take(parser, "[");
  const key = computed ? parser.gobbleExpression() : parser.gobbleToken();
  if (!key || (computed ? !take(parser, "]") : key.type !== "Identifier" && key.type !== "Literal"))
    parser.throwError("Expected a key or }");
  if (!take(parser, ":")) parser.throwError("Expected : after a key");
  const value = parser.gobbleExpression();
  if (!value) parser.throwError("Expected a value after :");
  return { key, computed, value };
}

jsep.hooks.add("gobble-token", function entries(token) {
  if (token.node || !take(this, "{")) return;
  const node: EntriesExpression = { type: "EntriesExpression", entries: [] };
  while (!take(this, "}")) {
    node.entries.push(gobbleEntry(this));
    if (!take(this, ",") && this.char !== "}") this.throwError("Expected , or }");
  }
  token.node = this.gobbleTokenProperty(node);
});

jsep.hooks.add("gobble-token", function arrow(token) {
  const [head, name] = (!token.node && /^\(?([a-z]\w*)\)?\s*=>/.exec(this.expr.slice(this.index))) || [];
  if (!head || !name || head.startsWith("(") !== head.includes(")")) return;
  this.index += head.length;
  const body = this.gobbleExpression();
  if (!body) this.throwError("Expected an expression after =>");
  token.node = { type: "ArrowExpression", name, body };
});

function depthOf(part: unknown): number {
  if (typeof part !== "object" || part === null) return 0;
  return Number(!Array.isArray(part)) + Math.max(0, ...Object.values(part).map(depthOf));
}

/**
 * The parser recurses for each bracket, and JavaScript engines have different stack limits, so the depth is checked
 * first.
 */
function bracketDepthOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [token] of text.matchAll(/'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[()[\]{}]/g)) {
    if (token.length === 1) depth += "([{".includes(token) ? 1 : -1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function hintFor(text: string): string {
  const [shouted] = /\b(AND|OR|NOT|And|Or|Not)\b/.exec(text) ?? [];
  if (shouted) return ` Write \`${shouted}\` as \`${shouted.toLowerCase()}\`.`;
  if (/[-+*/]=|\+\+/.test(text)) return " Write the sum out, as in `this.count: this.count + 1`.";
  return /[^=!<>]=[^=]/.test(text) ? " To compare, write `==`." : "";
}

export function parseExpression(text: string, at: SourceLocation): Ast {
  if (text.length > MAX_CHARACTERS) {
    throw new ContentError(
      at,
      `An expression may have ${MAX_CHARACTERS} characters at most. Move parts of it to functions.`,
    );
  }
  if (/^\s*\$\{/.test(text))
    throw new ContentError(at, `\`${text}\` is an expression already: leave out the \`\${\` and \`}\`.`);
  const tooDeep = () =>
    new ContentError(at, `An expression may be ${MAX_DEPTH} operators deep at most. Name parts of it with \`let\`.`);
  if (bracketDepthOf(text) > MAX_DEPTH) throw tooDeep();
  let ast: Ast;
  try {
    ast = jsep(text) as Ast;
  } catch (error) {
    throw new ContentError(at, `\`${text}\` is not an expression: ${(error as Error).message}.${hintFor(text)}`);
  }
  if (ast.type === "Compound")
    throw new ContentError(at, `\`${text}\` is not one expression.${hintFor(text) || " Is an operator missing?"}`);
  // The deepest node is a value, and no operator.
  if (depthOf(ast) - 1 > MAX_DEPTH) throw tooDeep();
  return ast;
}

/** An expression as text, for messages. */
export function printExpression(expression: jsep.Expression | null): string {
  const ast = expression as Ast | null;
  const part = (inner: jsep.Expression) =>
    /^(Binary|Conditional)/.test(inner.type) ? `(${printExpression(inner)})` : printExpression(inner);
  switch (ast?.type) {
    case "Literal":
      return ast.raw;
    case "Identifier":
      return ast.name;
    case "ThisExpression":
      return "this";
    case "MemberExpression":
      return (
        part(ast.object) + (ast.computed ? `[${printExpression(ast.property)}]` : `.${printExpression(ast.property)}`)
      );
    case "CallExpression":
      return `${printExpression(ast.callee)}(${ast.arguments.map(printExpression).join(", ")})`;
    case "ArrayExpression":
      return `[${ast.elements.map(printExpression).join(", ")}]`;
    case "EntriesExpression": {
      const entries = ast.entries.map(
        ({ key, computed, value }) =>
          `${computed ? `[${printExpression(key)}]` : printExpression(key)}: ${printExpression(value)}`,
      );
      return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
    }
    case "ArrowExpression":
      return `${ast.name} => ${printExpression(ast.body)}`;
    case "UnaryExpression":
      return `${ast.operator === "not" ? "not " : ast.operator}${part(ast.argument)}`;
    case "BinaryExpression":
      return `${part(ast.left)} ${ast.operator} ${part(ast.right)}`;
    case "ConditionalExpression":
      return `${part(ast.test)} ? ${part(ast.consequent)} : ${part(ast.alternate)}`;
    default:
      return "...";
  }
}

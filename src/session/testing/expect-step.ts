import { Agent } from "../../engine/runtime/agent.ts";
import { encodeValue } from "../../engine/runtime/encoding.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { Value } from "../../engine/runtime/value.ts";
import type { ActionType } from "../../engine/script/actions/action.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { compileExpression } from "../../engine/script/expressions/compile.ts";
import { type Ast, parseExpression, printExpression } from "../../engine/script/expressions/parse.ts";
import type { ExpressionSite, TypedExpression } from "../../engine/script/expressions/typed-expression.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatInEnglish, isPhrase } from "../../engine/script/phrase.ts";
import type { Linker } from "../../engine/script/scope.ts";
import { record, required, shorthand } from "../../engine/script/shapes/record.ts";
import { condition } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { entriesOf, nodeToJson } from "../../engine/script/yaml-node.ts";
import { addAssertion, withinMember } from "./assertion.ts";

/** The parts of an expression whose values explain its result: what it reads, and what it calls. */
function subexpressionsIn(expression: unknown, linker: Linker): Ast[] {
  const inEach = (parts: readonly unknown[]) => parts.flatMap((part) => subexpressionsIn(part, linker));
  const ast = expression as Ast;
  switch (ast.type) {
    case "BinaryExpression":
      return inEach([ast.left, ast.right]);
    case "UnaryExpression":
      return inEach([ast.argument]);
    case "ConditionalExpression":
      return inEach([ast.test, ast.consequent, ast.alternate]);
    case "CallExpression":
      // An argument that is evaluated once for each item of a list has no single value to show.
      return [
        ast,
        ...inEach(ast.arguments.slice(0, linker.functions.get(printExpression(ast.callee))?.iterates ? 1 : undefined)),
      ];
    default:
      return ast.type === "MemberExpression" || (ast.type === "Identifier" && ast.name !== "none") ? [ast] : [];
  }
}

function show(value: Value, frame: ScriptFrame): string {
  if (value === null || value instanceof Agent) return value?.present ? String(value) : "none";
  if (Array.isArray(value)) return `[${value.map((item) => show(item, frame)).join(", ")}]`;
  if (isPhrase(value)) return `'${formatInEnglish(frame.world.game.content.phrases, value)}'`;
  return typeof value === "string" ? `'${value}'` : JSON.stringify(encodeValue(value));
}

function describeSubexpression({ source, get }: TypedExpression, frame: ScriptFrame): string[] {
  try {
    return [`${source} is ${show(get(frame), frame)}`];
  } catch (error) {
    // The subexpression is on a side of `and` or `or` that was never evaluated.
    if (error instanceof ScriptError) return [];
    throw error;
  }
}

const shape = shorthand(
  "that",
  record({
    that: required(condition, "What must hold."),
    within: withinMember,
  }),
);

export const expectStep: ActionType = {
  name: "expect",
  about: "Fails the test unless an expression holds.",
  only: "testing",
  shape: refine(shape, ({ that, within }, node, scope) => (code: ProgramBuilder) => {
    const written = entriesOf(node).get("that") ?? node;
    const site: ExpressionSite = { scope, at: written.at };
    const source = String(nodeToJson(written));
    const clues = subexpressionsIn(parseExpression(source, site.at), scope.linker).map((ast) =>
      compileExpression(ast, site),
    );
    const explain = (frame: ScriptFrame) => ({
      expected: source,
      found: [...new Set(clues.flatMap((clue) => describeSubexpression(clue, frame)))].join(", "),
    });
    addAssertion(code, scope, { at: site.at, within, holds: that, explain });
  }),
};

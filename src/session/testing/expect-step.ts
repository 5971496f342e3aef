import { Agent } from "../../engine/runtime/agent.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { Value, ValueType } from "../../engine/runtime/value.ts";
import type { ActionType } from "../../engine/script/actions/action.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { compileExpression } from "../../engine/script/expressions/compile.ts";
import { type Ast, parseExpression, printExpression } from "../../engine/script/expressions/parse.ts";
import type { ExpressionSite, TypedExpression } from "../../engine/script/expressions/typed-expression.ts";
import { printValue } from "../../engine/script/expressions/value-text.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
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

function show(value: Value, type: ValueType, frame: ScriptFrame): string {
  if (value instanceof Agent) return value.present ? String(value) : "none";
  // A number is not rounded, because its last digits may be why a comparison has failed.
  if (typeof value === "number") return String(value);
  const text = printValue(frame, value, type);
  return typeof value === "string" || type.kind === "phrase" ? `'${text}'` : text;
}

function describeSubexpression({ source, type, get }: TypedExpression, frame: ScriptFrame): string[] {
  try {
    return [`${source} is ${show(get(frame), type, frame)}`];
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

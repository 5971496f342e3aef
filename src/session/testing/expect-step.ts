import { secondsToTicks } from "../../engine/core/time.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import { encodeValue } from "../../engine/runtime/encoding.ts";
import type { Topic } from "../../engine/runtime/game.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { Value } from "../../engine/runtime/value.ts";
import type { ActionType } from "../../engine/script/actions/action.ts";
import type { ProgramBuilder } from "../../engine/script/actions/program.ts";
import { compileExpression } from "../../engine/script/expressions/compile.ts";
import { type Ast, parseExpression, printExpression } from "../../engine/script/expressions/parse.ts";
import type { ExpressionSite, TypedExpression } from "../../engine/script/expressions/typed-expression.ts";
import type { ScriptFrame } from "../../engine/script/frame.ts";
import { formatInEnglish, isPhrase } from "../../engine/script/phrase.ts";
import { type Linker, newSlot } from "../../engine/script/scope.ts";
import { optional, record, required, shorthand } from "../../engine/script/shapes/record.ts";
import { condition, delay } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { entriesOf, formatFileLine, nodeToJson } from "../../engine/script/yaml-node.ts";

/** The error that fails a YAML test. It is not a `ScriptError`, so nothing in the game can swallow it. */
export class AssertionFailure extends Error {}

export const expectReached: Topic<null> = { name: "expected" };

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
    within: optional(delay, "Try now and after every tick, for this long."),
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
    const ticksLeft = newSlot(scope);
    code.add(site.at, (frame) => {
      frame.locals[ticksLeft] = within ? secondsToTicks(within(frame)) : 0;
    });
    const again = code.here();
    code.add(site.at, (frame) => {
      frame.world.game.publish(expectReached, null);
      if (that(frame)) return;
      const left = frame.locals[ticksLeft] as number;
      if (left === 0) {
        const values = [...new Set(clues.flatMap((clue) => describeSubexpression(clue, frame)))].join(", ");
        throw new AssertionFailure(
          `${formatFileLine(site.at)}: expected ${source}${within ? " in time" : ""}${values && `, but ${values}`}`,
        );
      }
      frame.locals[ticksLeft] = left - 1;
      frame.step = again.step;
      frame.pause = 1;
    });
  }),
};

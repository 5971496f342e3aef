import { ticksIn } from "../../core/time.ts";
import { Agent } from "../../runtime/agent.ts";
import { encode } from "../../runtime/encoding.ts";
import { Fault } from "../../runtime/fault.ts";
import type { Topic } from "../../runtime/game.ts";
import type { Value } from "../../runtime/value.ts";
import type { ActionType } from "../../script/actions/action.ts";
import type { Assembler } from "../../script/actions/program.ts";
import { compile } from "../../script/expressions/compile.ts";
import { type Ast, parse, print } from "../../script/expressions/parse.ts";
import type { Site, Typed } from "../../script/expressions/typed.ts";
import type { Frame } from "../../script/frame.ts";
import { entriesOf, lineOf, plain } from "../../script/node.ts";
import { english, isPhrase } from "../../script/phrase.ts";
import { type Linker, newSlot } from "../../script/scope.ts";
import { optional, record, required, shorthand } from "../../script/shapes/record.ts";
import { condition, delay } from "../../script/shapes/scripts.ts";
import { refine } from "../../script/shapes/shape.ts";

/** The error that fails a YAML test. It is not a `ScriptError`, so nothing in the game can swallow it. */
export class Disappointment extends Error {}

export const expected: Topic<null> = { name: "expected" };

/** The parts of an expression whose values explain its result: what it reads, and what it calls. */
function cluesIn(expression: unknown, linker: Linker): Ast[] {
  const inEach = (parts: readonly unknown[]) => parts.flatMap((part) => cluesIn(part, linker));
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
        ...inEach(ast.arguments.slice(0, linker.functions.get(print(ast.callee))?.goesOver ? 1 : undefined)),
      ];
    default:
      return ast.type === "MemberExpression" || (ast.type === "Identifier" && ast.name !== "none") ? [ast] : [];
  }
}

function show(value: Value, frame: Frame): string {
  if (value === null || value instanceof Agent) return value?.present ? String(value) : "none";
  if (Array.isArray(value)) return `[${value.map((item) => show(item, frame)).join(", ")}]`;
  if (isPhrase(value)) return `'${english(frame.world.game.content.phrases, value)}'`;
  return typeof value === "string" ? `'${value}'` : JSON.stringify(encode(value));
}

function describeClue({ source, get }: Typed, frame: Frame): string[] {
  try {
    return [`${source} is ${show(get(frame), frame)}`];
  } catch (error) {
    // The subexpression is on a side of `and` or `or` that was never evaluated.
    if (error instanceof Fault) return [];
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
  shape: refine(shape, ({ that, within }, node, scope) => (code: Assembler) => {
    const written = entriesOf(node).get("that") ?? node;
    const site: Site = { scope, at: written.at };
    const source = String(plain(written));
    const clues = cluesIn(parse(source, site.at), scope.linker).map((ast) => compile(ast, site));
    const ticksLeft = newSlot(scope);
    code.add(site.at, (frame) => {
      frame.locals[ticksLeft] = within ? ticksIn(within(frame)) : 0;
    });
    const again = code.here();
    code.add(site.at, (frame) => {
      frame.world.game.tell(expected, null);
      if (that(frame)) return;
      const left = frame.locals[ticksLeft] as number;
      if (left === 0) {
        const values = [...new Set(clues.flatMap((clue) => describeClue(clue, frame)))].join(", ");
        throw new Disappointment(
          `${lineOf(site.at)}: expected ${source}${within ? " in time" : ""}${values && `, but ${values}`}`,
        );
      }
      frame.locals[ticksLeft] = left - 1;
      frame.step = again.step;
      frame.pause = 1;
    });
  }),
};

import { isContainerType } from "../../runtime/containers.ts";
import { logged } from "../../runtime/game.ts";
import { Types, type Value } from "../../runtime/value.ts";
import { compileExpression } from "../expressions/compile.ts";
import { compileFormula } from "../expressions/formula.ts";
import { splitTemplate } from "../expressions/template.ts";
import type { TypedExpression } from "../expressions/typed-expression.ts";
import { printValue } from "../expressions/value-text.ts";
import type { Formula } from "../frame.ts";
import { record, required, shorthand } from "../shapes/record.ts";
import { formula } from "../shapes/scripts.ts";
import { refine, type Shape } from "../shapes/shape.ts";
import { joinedText } from "../size-limits.ts";
import type { ActionType } from "./action.ts";
import type { ProgramBuilder } from "./program.ts";

const MAX_PLAIN_LIST_ITEMS = 100;

/** A short list of plain values is printed with commas, as it is in any other text. */
function compileInsertion({ type, get }: TypedExpression): Formula<string> {
  return (frame) => {
    const value = get(frame);
    if (type.kind !== "list" || isContainerType(type.of)) return printValue(frame, value, type);
    const items = value as readonly Value[];
    if (items.length === 0 || items.length > MAX_PLAIN_LIST_ITEMS) return printValue(frame, value, type);
    return items.map((item) => printValue(frame, item, type.of)).join(", ");
  };
}

/** A template that can insert a value of any type. */
const line: Shape<Formula<string>> = {
  schema: formula(Types.text).schema,
  from(node, scope) {
    if (node.kind !== "scalar" || node.isLiteral || !String(node.value).includes("${"))
      return compileFormula(node, scope, Types.text);
    const site = { scope, at: node.at };
    const { pieces, inserted } = splitTemplate(String(node.value), site, (ast) => compileExpression(ast, site));
    const values = inserted.map(compileInsertion);
    return (frame) =>
      joinedText(
        frame,
        pieces.flatMap((piece, index) => [piece, values[index]?.(frame) ?? ""]),
      );
  },
};

export const log: ActionType = {
  name: "log",
  about: "Writes a line to the console, for the modder. `${...}` inserts a value of any type.",
  shape: refine(
    shorthand("text", record({ text: required(line, "The line.") })),
    ({ text }, { keyAt }) =>
      (code: ProgramBuilder) =>
        code.add(keyAt, (frame) => frame.world.game.publish(logged, text(frame))),
  ),
};

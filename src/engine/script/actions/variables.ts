// The actions that name values: `let` and `var`.
import { type ValueType, zeroValue } from "../../runtime/value.ts";
import { compileFormula, compileYamlValue } from "../expressions/formula.ts";
import { convert } from "../expressions/typed-expression.ts";
import type { Formula } from "../frame.ts";
import { newSlot, type Scope, withNamedLocal } from "../scope.ts";
import { typeShape } from "../shapes/declarations.ts";
import { optional, record, required } from "../shapes/record.ts";
import { anything, validateAndRead } from "../shapes/shape.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";
import { type ActionType, PAIRS } from "./action.ts";
import { checkLocalName } from "./local-names.ts";
import type { ProgramBuilder } from "./program.ts";

interface FirstValue {
  readonly type: ValueType;
  readonly get: Formula;
}

const typedDeclaration = record({
  type: required(typeShape, "The variable's type."),
  start: optional(anything, "Its first value. Left out, it is the type's missing value."),
});

function compileLet(node: YamlNode, scope: Scope): FirstValue {
  const typed = compileYamlValue(node, scope);
  return { type: typed.type, get: convert(typed, typed.type, { scope, at: node.at }) };
}

function compileVar(node: YamlNode, scope: Scope): FirstValue {
  if (!entriesOf(node).has("type")) {
    const first = compileLet(node, scope);
    return { ...first, type: scope.inference?.types.get(node) ?? first.type };
  }
  const { type, start } = validateAndRead(typedDeclaration, node, scope);
  return { type, get: start ? compileFormula(start, scope, type) : () => zeroValue(type) };
}

/** Adds a step for each name of a `let` or a `var`, and returns the scope that has them. */
export function addLocals(code: ProgramBuilder, pairs: YamlNode, outer: Scope, mutable: boolean): Scope {
  let scope = outer;
  for (const [name, node] of entriesOf(pairs)) {
    checkLocalName(name, node);
    const { type, get } = mutable ? compileVar(node, scope) : compileLet(node, scope);
    const slot = newSlot(scope);
    code.add(node.at, (frame) => {
      frame.locals[slot] = get(frame);
    });
    scope = withNamedLocal(scope, name, { type, slot, declaration: mutable ? node : undefined });
  }
  return scope;
}

function namingAction(name: string, about: string, mutable: boolean): ActionType {
  const from = (pairs: YamlNode, scope: Scope) => (code: ProgramBuilder) => addLocals(code, pairs, scope, mutable);
  return { name, about, shape: { schema: PAIRS, from } };
}

export const variableActions: readonly ActionType[] = [
  namingAction("let", "`let: { NAME: EXPRESSION }` names values for the rest of this list.", false),
  namingAction(
    "var",
    "`var: { NAME: EXPRESSION }` is like `let`, but `set`, `append` and `remove` may change it. `{ type, start }` in place of the expression gives its type.",
    true,
  ),
];

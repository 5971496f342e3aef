// The actions that name values: `let` and `var`.
import { isCollectionType, isPlainRecordType } from "../../runtime/containers.ts";
import { Types, type ValueType, zeroValue } from "../../runtime/value.ts";
import { convert } from "../expressions/conversions.ts";
import { compileFormula, compileYamlValue } from "../expressions/formula.ts";
import type { Formula } from "../frame.ts";
import { newSlot, type Scope, withNamedLocal } from "../scope.ts";
import { isTypeNode, typeShape } from "../shapes/declarations.ts";
import { optional, record, required } from "../shapes/record.ts";
import { anything, validateAndRead } from "../shapes/shape.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";
import { type ActionType, PAIRS } from "./action.ts";
import { checkLocalName } from "./local-names.ts";
import type { ProgramBuilder } from "./program.ts";
import { UNDECIDED_AGENT } from "./type-inference.ts";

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

/** Tells `{ type, start }` from a record that has a field called `type`. */
function isTypedDeclaration(node: YamlNode): boolean {
  const type = entriesOf(node).get("type");
  return (
    type !== undefined &&
    (isTypeNode(type) || [...entriesOf(node).keys()].every((key) => /^(type|start|about)$/.test(key)))
  );
}

/** An item or a field that starts as `none` holds an agent. */
function withAgentsInside(type: ValueType): ValueType {
  const inner = (of: ValueType) => (of.kind === "none" ? Types.agent : withAgentsInside(of));
  if (isCollectionType(type)) return { ...type, of: inner(type.of) };
  if (!isPlainRecordType(type)) return type;
  const fields = [...type.fields].map(([name, field]) => [name, { ...field, type: inner(field.type) }] as const);
  return { ...type, fields: new Map(fields) };
}

function compileVar(node: YamlNode, scope: Scope): FirstValue {
  const isBareType = node.kind === "map" && isTypeNode(node);
  if (!isBareType && !isTypedDeclaration(node)) {
    const first = compileLet(node, scope);
    const inferred = scope.inference?.types.get(node);
    if (!inferred && first.type.kind === "none")
      return { ...first, type: scope.inference?.isTrial ? UNDECIDED_AGENT : Types.agent };
    if (!inferred) return { ...first, type: withAgentsInside(first.type) };
    // A variable that starts as `none` or as an empty collection starts as the missing value of its type.
    return { type: inferred, get: () => zeroValue(inferred) };
  }
  const { type, start } = isBareType
    ? { type: typeShape.from(node, scope), start: undefined }
    : validateAndRead(typedDeclaration, node, scope);
  return {
    type,
    get: start ? compileFormula(start, { ...scope, prefersExpressions: true }, type) : () => zeroValue(type),
  };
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

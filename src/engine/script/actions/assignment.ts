// The actions that assign values: `set`, `append` and `remove`.
import type { Value, ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import type { AccessExpression, Setter } from "../expressions/access.ts";
import { compileText } from "../expressions/compile.ts";
import { compileFormula, compileYamlValue } from "../expressions/formula.ts";
import { valuesEqual } from "../expressions/operators.ts";
import { collectionOf, convert, describeType } from "../expressions/typed-expression.ts";
import type { ScriptFrame } from "../frame.ts";
import { readAll, type Scope } from "../scope.ts";
import { spendOnItems, withinListLimit } from "../size-limits.ts";
import { entriesOf, type SourceLocation, type YamlNode } from "../yaml-node.ts";
import { type ActionType, PAIRS } from "./action.ts";
import type { ProgramBuilder, ProgramStep } from "./program.ts";
import { inferVariableType } from "./type-inference.ts";

type Writable = AccessExpression & { readonly write: Setter };

function compileTarget(source: string, node: YamlNode, scope: Scope): Writable {
  const place = compileText(source, { scope, at: node.keyAt });
  if (typeof place.write === "function") return place as Writable;
  const reason =
    place.write ?? `\`${source}\` cannot be written: only state, a \`var\` and the fields of \`event\` can.`;
  throw new ContentError(node.keyAt, reason);
}

/** An action of the form `{ PLACE: VALUE, ... }`. `placeTypeFor` gives the type of a place that can take a value. */
function assignmentAction(
  name: string,
  about: string,
  placeTypeFor: (value: ValueType, at: SourceLocation) => ValueType,
  step: (place: Writable, node: YamlNode, scope: Scope) => ProgramStep,
): ActionType {
  const from = (pairs: YamlNode, scope: Scope) => (code: ProgramBuilder) => {
    readAll(scope, entriesOf(pairs), ([source, node]) => {
      inferVariableType(source, node, scope, (type) => placeTypeFor(type, node.at));
      code.add(node.at, step(compileTarget(source, node, scope), node, scope));
    });
  };
  return { name, about, shape: { schema: PAIRS, from } };
}

function listTypeOf(item: ValueType, at: SourceLocation): ValueType {
  return collectionOf("list", item, at);
}

function listAction(
  name: string,
  about: string,
  change: (frame: ScriptFrame, list: readonly Value[], item: Value) => readonly Value[],
): ActionType {
  return assignmentAction(name, about, listTypeOf, ({ type, get, write, source }, node, scope) => {
    if (type.kind !== "list")
      throw new ContentError(node.keyAt, `\`${source}\` is ${describeType(type)}, but \`${name}\` wants a list.`);
    const item = compileFormula(node, scope, type.of);
    return (frame) => write(frame, change(frame, get(frame) as readonly Value[], item(frame)));
  });
}

export const assignmentActions: readonly ActionType[] = [
  assignmentAction(
    "set",
    "`set: { PLACE: VALUE }` writes state, a `var` or an event's fields, in the order written.",
    (type) => type,
    ({ type, write }, node, scope) => {
      const value = convert(compileYamlValue(node, scope, type), type, { scope, at: node.at });
      return (frame) => write(frame, value(frame));
    },
  ),
  listAction(
    "append",
    "`append: { LIST: ITEM }` adds an item to the end of a list. In one of names or text, insert a value with `${...}`.",
    (frame, list, item) => withinListLimit(frame, [...list, item]),
  ),
  listAction(
    "remove",
    "`remove: { LIST: ITEM }` takes every such item out of a list. The item is written as for `append`.",
    (frame, list, item) => {
      spendOnItems(frame, list);
      return list.filter((other) => !valuesEqual(other, item, frame));
    },
  ),
];

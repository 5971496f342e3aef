// The actions that assign values: `set`, `let`, `append` and `remove`.
import type { Value } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import type { AccessExpression, Setter } from "../expressions/access.ts";
import { compileText } from "../expressions/compile.ts";
import { compileFormula, compileYamlValue } from "../expressions/formula.ts";
import { RESERVED_NAMES } from "../expressions/identifiers.ts";
import { valuesEqual } from "../expressions/operators.ts";
import { convert, describeType } from "../expressions/typed-expression.ts";
import type { ScriptFrame } from "../frame.ts";
import { newSlot, readAll, type Scope, withNamedLocal } from "../scope.ts";
import { checkName } from "../shapes/record.ts";
import type { Schema } from "../shapes/shape.ts";
import { spendOnItems, withinListLimit } from "../size-limits.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";
import type { ActionType } from "./action.ts";
import type { ProgramBuilder, ProgramStep } from "./program.ts";

const PAIRS: Schema = { type: "object", minProperties: 1, title: "a map, as in `{ this.count: 1 }`" };

type Writable = AccessExpression & { readonly write: Setter };

function compileTarget(source: string, node: YamlNode, scope: Scope): Writable {
  const place = compileText(source, { scope, at: node.keyAt });
  if (typeof place.write === "function") return place as Writable;
  const reason = place.write ?? `\`${source}\` cannot be written: only state and the fields of \`event\` can.`;
  throw new ContentError(node.keyAt, reason);
}

/** An action of the form `{ PLACE: VALUE, ... }`. */
function assignmentAction(
  name: string,
  about: string,
  step: (place: Writable, node: YamlNode, scope: Scope) => ProgramStep,
): ActionType {
  const from = (pairs: YamlNode, scope: Scope) => (code: ProgramBuilder) => {
    readAll(scope, entriesOf(pairs), ([source, node]) =>
      code.add(node.at, step(compileTarget(source, node, scope), node, scope)),
    );
  };
  return { name, about, shape: { schema: PAIRS, from } };
}

function listAction(
  name: string,
  about: string,
  change: (frame: ScriptFrame, list: readonly Value[], item: Value) => readonly Value[],
): ActionType {
  return assignmentAction(name, about, ({ type, get, write, source }, node, scope) => {
    if (type.kind !== "list")
      throw new ContentError(node.keyAt, `\`${source}\` is ${describeType(type)}, but \`${name}\` wants a list.`);
    const item = compileFormula(node, scope, type.of);
    return (frame) => write(frame, change(frame, get(frame) as readonly Value[], item(frame)));
  });
}

/** Checks a name that a script gives to a value. */
export function checkLocalName(name: string, node: YamlNode): void {
  checkName(name, node);
  if (RESERVED_NAMES.has(name))
    throw new ContentError(node.keyAt, `\`${name}\` has a meaning already: choose another name.`);
}

function addLet(code: ProgramBuilder, pairs: YamlNode, outer: Scope): Scope {
  let scope = outer;
  for (const [name, node] of entriesOf(pairs)) {
    checkLocalName(name, node);
    const typed = compileYamlValue(node, scope);
    const get = convert(typed, typed.type, { scope, at: node.at });
    const slot = newSlot(scope);
    code.add(node.at, (frame) => {
      frame.locals[slot] = get(frame);
    });
    scope = withNamedLocal(scope, name, { type: typed.type, slot });
  }
  return scope;
}

export const assignmentActions: readonly ActionType[] = [
  assignmentAction(
    "set",
    "`set: { PLACE: VALUE }` writes state or an event's fields, in the order written.",
    ({ type, write }, node, scope) => {
      const value = convert(compileYamlValue(node, scope, type), type, { scope, at: node.at });
      return (frame) => write(frame, value(frame));
    },
  ),
  {
    name: "let",
    about: "`let: { NAME: EXPRESSION }` names values for the rest of this list.",
    shape: { schema: PAIRS, from: (pairs, scope) => (code: ProgramBuilder) => addLet(code, pairs, scope) },
  },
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

// The actions that assign values: `set`, `let`, `append` and `remove`.
import type { Value } from "../../runtime/value.ts";
import type { Access, Setter } from "../expressions/access.ts";
import { compileText } from "../expressions/compile.ts";
import { formulaFrom, typedFrom } from "../expressions/formula.ts";
import { same } from "../expressions/operators.ts";
import { RESERVED } from "../expressions/roots.ts";
import { convert, describeType } from "../expressions/typed.ts";
import type { Frame } from "../frame.ts";
import { Mistake } from "../mistake.ts";
import { entriesOf, type Node } from "../node.ts";
import { naming, newSlot, readAll, type Scope } from "../scope.ts";
import { checkName } from "../shapes/record.ts";
import type { Schema } from "../shapes/shape.ts";
import { spendOnItems, withinListLimit } from "../size.ts";
import type { ActionType } from "./action.ts";
import type { Assembler, Step } from "./program.ts";

const PAIRS: Schema = { type: "object", minProperties: 1, title: "a map, as in `{ this.count: 1 }`" };

type Writable = Access & { readonly write: Setter };

function placeFrom(source: string, node: Node, scope: Scope): Writable {
  const place = compileText(source, { scope, at: node.keyAt });
  if (typeof place.write === "function") return place as Writable;
  const reason = place.write ?? `\`${source}\` cannot be written: only state and the fields of \`event\` can.`;
  throw new Mistake(node.keyAt, reason);
}

/** An action of the form `{ PLACE: VALUE, ... }`. */
function writing(name: string, about: string, step: (place: Writable, node: Node, scope: Scope) => Step): ActionType {
  const from = (pairs: Node, scope: Scope) => (code: Assembler) => {
    readAll(scope, entriesOf(pairs), ([source, node]) =>
      code.add(node.at, step(placeFrom(source, node, scope), node, scope)),
    );
  };
  return { name, about, shape: { schema: PAIRS, from } };
}

function changingList(
  name: string,
  about: string,
  change: (frame: Frame, list: readonly Value[], item: Value) => readonly Value[],
): ActionType {
  return writing(name, about, ({ type, get, write, source }, node, scope) => {
    if (type.kind !== "list")
      throw new Mistake(node.keyAt, `\`${source}\` is ${describeType(type)}, but \`${name}\` wants a list.`);
    const item = formulaFrom<Value>(node, scope, type.of);
    return (frame) => write(frame, change(frame, get(frame) as readonly Value[], item(frame)));
  });
}

/** Checks a name that a script gives to a value. */
export function checkLocalName(name: string, node: Node): void {
  checkName(name, node);
  if (RESERVED.has(name)) throw new Mistake(node.keyAt, `\`${name}\` has a meaning already: choose another name.`);
}

function addLet(code: Assembler, pairs: Node, outer: Scope): Scope {
  let scope = outer;
  for (const [name, node] of entriesOf(pairs)) {
    checkLocalName(name, node);
    const typed = typedFrom(node, scope);
    const get = convert(typed, typed.type, { scope, at: node.at });
    const slot = newSlot(scope);
    code.add(node.at, (frame) => {
      frame.locals[slot] = get(frame);
    });
    scope = naming(scope, name, { type: typed.type, slot });
  }
  return scope;
}

export const writingActions: readonly ActionType[] = [
  writing(
    "set",
    "`set: { PLACE: VALUE }` writes state or an event's fields, in the order written.",
    ({ type, write }, node, scope) => {
      const value = convert(typedFrom(node, scope, type), type, { scope, at: node.at });
      return (frame) => write(frame, value(frame));
    },
  ),
  {
    name: "let",
    about: "`let: { NAME: EXPRESSION }` names values for the rest of this list.",
    shape: { schema: PAIRS, from: (pairs, scope) => (code: Assembler) => addLet(code, pairs, scope) },
  },
  changingList(
    "append",
    "`append: { LIST: ITEM }` adds an item to the end of a list. In one of names or text, insert a value with `${...}`.",
    (frame, list, item) => withinListLimit(frame, [...list, item]),
  ),
  changingList(
    "remove",
    "`remove: { LIST: ITEM }` takes every such item out of a list. The item is written as for `append`.",
    (frame, list, item) => {
      spendOnItems(frame, list);
      return list.filter((other) => !same(other, item, frame));
    },
  ),
];

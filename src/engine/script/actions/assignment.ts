// The actions that assign values: `set`, `append`, `remove` and `remove_at`.
import type { CollectionType } from "../../runtime/containers.ts";
import { Types, type Value, type ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import { type AccessExpression, mapKey, placeOf } from "../expressions/access.ts";
import { compileText } from "../expressions/compile.ts";
import { convert } from "../expressions/conversions.ts";
import { valuesEqual } from "../expressions/equality.ts";
import { compileFormula, compileYamlValue, looksLikeExpression } from "../expressions/formula.ts";
import { checkIndex, editContainer, type Setter } from "../expressions/places.ts";
import { collectionOf, describeType } from "../expressions/typed-expression.ts";
import type { Formula } from "../frame.ts";
import { readAll, type Scope } from "../scope.ts";
import { itemsIn, spendOnCopying, spendOnItems } from "../size-limits.ts";
import { entriesOf, type SourceLocation, textIn, type YamlNode } from "../yaml-node.ts";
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
  placeTypeFor: ((value: ValueType, at: SourceLocation) => ValueType) | undefined,
  step: (place: Writable, node: YamlNode, scope: Scope) => ProgramStep,
): ActionType {
  const from = (pairs: YamlNode, scope: Scope) => (code: ProgramBuilder) => {
    readAll(scope, entriesOf(pairs), ([source, node]) => {
      if (placeTypeFor) inferVariableType(source, node, scope, (type) => placeTypeFor(type, node.at));
      // A variable is declared with an expression, so an expression is what people write to it, even if it holds text.
      const prefersExpressions = scope.locals.get(/^\w*/.exec(source)?.[0] ?? "")?.declaration !== undefined;
      code.add(node.at, step(compileTarget(source, node, scope), node, { ...scope, prefersExpressions }));
    });
  };
  return { name, about, shape: { schema: PAIRS, from } };
}

function listTypeOf(item: ValueType, at: SourceLocation): ValueType {
  return collectionOf("list", item, at);
}

type List = readonly Value[];

function listItemType({ type, source }: Writable, action: string, { keyAt }: YamlNode, wants = "a list"): ValueType {
  if (type.kind === "list") return type.of;
  const hint =
    type.kind === "map" && action === "append" ? ` To add a key, write \`set: { "${source}[KEY]": VALUE }\`.` : "";
  throw new ContentError(keyAt, `\`${source}\` is ${describeType(type)}, but \`${action}\` wants ${wants}.${hint}`);
}

function appendStep(target: Writable, node: YamlNode, scope: Scope): ProgramStep {
  const of = listItemType(target, "append", node);
  const value = compileFormula(node, scope, of);
  const place = placeOf(target);
  return (frame) => {
    const item = value(frame);
    editContainer(frame, place, () => ({
      growth: 1 + itemsIn(item, of, frame),
      apply: (list) => (list as Value[]).push(item),
    }));
  };
}

function removeAtStep(target: Writable, node: YamlNode, scope: Scope): ProgramStep {
  const of = listItemType(target, "remove_at", node);
  const position = compileFormula<number>(node, scope, Types.number);
  const place = placeOf(target);
  return (frame) => {
    const index = position(frame);
    editContainer(frame, place, (current) => {
      const items = current as List;
      checkIndex(items, index, target.source);
      // Moving the later items up is a single block move, which is several times faster than copying them.
      spendOnCopying(frame, (items.length - index) / 8);
      return {
        growth: -1 - itemsIn(items[index] as Value, of, frame),
        apply: (list) => (list as Value[]).splice(index, 1),
      };
    });
  };
}

/** A key is text, with `${...}` for a value, or else plainly an expression, as it would be between `[` and `]`. */
function compileRemovedKey(node: YamlNode, scope: Scope): Formula {
  return looksLikeExpression(textIn(node) ?? "", scope)
    ? mapKey(compileYamlValue(node, scope), { scope, at: node.at })
    : compileFormula(node, scope, Types.text);
}

function removeKeyStep(target: Writable, type: CollectionType, node: YamlNode, scope: Scope): ProgramStep {
  const keyOf = type.kind === "map" ? compileRemovedKey(node, scope) : compileFormula(node, scope, Types.agent);
  const place = placeOf(target);
  const changesInPlace = type.kind === "per_agent" && !target.place;
  return (frame) => {
    const key = keyOf(frame);
    const entries = target.get(frame) as Map<Value, Value>;
    const old = entries.get(key);
    if (old === undefined) return;
    const apply = (container: Value) => (container as Map<Value, Value>).delete(key);
    if (changesInPlace) {
      entries.delete(key);
      target.write(frame, entries as Value);
    } else {
      editContainer(frame, place, () => ({ growth: -1 - itemsIn(old, type.of, frame), apply }));
    }
  };
}

function removeStep(target: Writable, node: YamlNode, scope: Scope): ProgramStep {
  const { type, get, write } = target;
  if (type.kind === "map" || type.kind === "per_agent") return removeKeyStep(target, type, node, scope);
  const of = listItemType(target, "remove", node, "a list or a map");
  const value = compileFormula(node, scope, of);
  return (frame) => {
    const list = get(frame) as List;
    const item = value(frame);
    spendOnItems(frame, list, type);
    write(
      frame,
      list.filter((other) => !valuesEqual(other, item, of, frame)),
    );
  };
}

export const assignmentActions: readonly ActionType[] = [
  assignmentAction(
    "set",
    "`set: { PLACE: VALUE }` writes state, a `var` or an event's fields, or an item or a field inside one, in the order written.",
    (type) => type,
    ({ type, write }, node, scope) => {
      const value = convert(compileYamlValue(node, scope, type), type, { scope, at: node.at });
      return (frame) => write(frame, value(frame));
    },
  ),
  assignmentAction(
    "append",
    "`append: { LIST: ITEM }` adds an item to the end of a list. In one of names or text, insert a value with `${...}`.",
    listTypeOf,
    appendStep,
  ),
  assignmentAction(
    "remove",
    "`remove: { LIST: ITEM }` takes every such item out of a list. The item is written as for `append`. `remove: { MAP: KEY }` takes a key out of a map or a table.",
    undefined,
    removeStep,
  ),
  assignmentAction(
    "remove_at",
    "`remove_at: { LIST: INDEX }` takes the item at an index out of a list. An index outside the list is a fault.",
    undefined,
    removeAtStep,
  ),
];

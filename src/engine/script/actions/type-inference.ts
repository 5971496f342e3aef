// Finds the type of a `var` that starts as `none`, `[]` or `{}`.
import { Types, type ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import { compileUntypedValue } from "../expressions/formula.ts";
import { collectionOf, EMPTY_LIST_ITEM_TYPE } from "../expressions/typed-expression.ts";
import type { Scope } from "../scope.ts";
import { entriesOf, textIn, type YamlNode } from "../yaml-node.ts";

/** During the trial, a variable that starts as `none` is read as an agent, which is what it usually holds. */
export const UNDECIDED_AGENT: ValueType = { kind: "agent" };

/** Whether a type is that of `none`, `[]` or `{}`, which do not show what a variable will hold. */
function isUndecided(type: ValueType): boolean {
  return (
    type.kind === "none" ||
    type === UNDECIDED_AGENT ||
    type === EMPTY_LIST_ITEM_TYPE ||
    ("of" in type && type.of === EMPTY_LIST_ITEM_TYPE)
  );
}

/** Whether a script has a `var` that starts as `none`, `[]` or `{}`. Such a script is compiled twice: see `TypeInference`. */
export function needsTypeInference(node: YamlNode): boolean {
  if (node.kind === "list") return node.items.some(needsTypeInference);
  const isBlank = (value: YamlNode) =>
    value.kind === "scalar"
      ? /^\s*(none|\[\s*\]|\{\s*\})\s*$/.test(textIn(value) ?? "")
      : (value.kind === "list" ? value.items.length : entriesOf(value).size) === 0;
  return [...entriesOf(node)].some(([key, child]) =>
    key === "var" ? [...entriesOf(child).values()].some(isBlank) : needsTypeInference(child),
  );
}

/**
 * Called before `value` is written to the place `source`. If that place is a variable whose type is undecided, or a key
 * of one, the value decides the type. `wrap` turns the value's type into the place's.
 */
export function inferVariableType(
  source: string,
  value: YamlNode,
  scope: Scope,
  wrap: (type: ValueType) => ValueType,
): void {
  const [, name = "", key] = /^\s*(\w+)(\[.*\]|\.\w+)?\s*$/.exec(source) ?? [];
  const local = scope.locals.get(name);
  if (!local?.declaration || !local.type || !isUndecided(local.type)) return;
  if (key && local.type.kind !== "map") return;
  const written = wrap(textIn(value)?.includes("${") ? Types.text : compileUntypedValue(value, scope).type);
  if (isUndecided(written)) return;
  // A variable that starts as `{}` is a map, even if the first value that it is given has bare keys.
  const [firstField] = local.type.kind === "map" && written.kind === "record" ? written.fields.values() : [];
  const item = key ? written : firstField?.type;
  const type = item ? collectionOf("map", item, value.at) : written;
  if (!scope.inference?.isTrial) {
    const fix = `Declare it as \`var: { ${name}: { type: TYPE } }\`.`;
    throw new ContentError(value.keyAt, `The type of \`${name}\` cannot be told from its first value. ${fix}`);
  }
  scope.inference.types.set(local.declaration, type);
  // Later actions of the trial read the variable through this same object.
  Object.assign(local, { type });
}

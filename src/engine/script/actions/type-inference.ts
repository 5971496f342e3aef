// Finds the type of a `var` that starts as `none` or `[]`.
import { Types, type ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import { compileYamlValue } from "../expressions/formula.ts";
import { EMPTY_LIST_ITEM_TYPE } from "../expressions/typed-expression.ts";
import type { Scope } from "../scope.ts";
import { entriesOf, textIn, type YamlNode } from "../yaml-node.ts";

/** Whether a type is that of `none` or `[]`, which do not show what a variable will hold. */
function isUndecided(type: ValueType): boolean {
  return type.kind === "none" || (type.kind === "list" && type.of === EMPTY_LIST_ITEM_TYPE);
}

/** Whether a script has a `var` that starts as `none` or `[]`. Such a script is compiled twice: see `TypeInference`. */
export function needsTypeInference(node: YamlNode): boolean {
  if (node.kind === "list") return node.items.some(needsTypeInference);
  const isBlank = (value: YamlNode) =>
    value.kind === "list" ? value.items.length === 0 : /^\s*(none|\[\s*\])\s*$/.test(textIn(value) ?? "");
  return [...entriesOf(node)].some(([key, child]) =>
    key === "var" ? [...entriesOf(child).values()].some(isBlank) : needsTypeInference(child),
  );
}

/**
 * Called before `value` is written to the place `source`. If that place is a variable whose type is undecided, the
 * value decides it. `wrap` turns the value's type into the variable's.
 */
export function inferVariableType(
  source: string,
  value: YamlNode,
  scope: Scope,
  wrap: (type: ValueType) => ValueType,
): void {
  const local = scope.locals.get(source);
  if (!local?.declaration || !local.type || !isUndecided(local.type)) return;
  const type = wrap(textIn(value)?.includes("${") ? Types.text : compileYamlValue(value, scope).type);
  if (isUndecided(type)) return;
  if (!scope.inference?.isTrial) {
    const fix = `Declare it as \`var: { ${source}: { type: TYPE } }\`.`;
    throw new ContentError(value.keyAt, `The type of \`${source}\` cannot be told from its first value. ${fix}`);
  }
  scope.inference.types.set(local.declaration, type);
  // Later actions of the trial read the variable through this same object.
  Object.assign(local, { type });
}

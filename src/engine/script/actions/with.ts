// Compiles the `with` of `emit`, `attach` and `inject`, and the values in `grants`, into a formula for each named
// field.

import { sortedByKey } from "../../core/order.ts";
import type { AttachValues } from "../../runtime/attach.ts";
import { allFieldsOf, type ComponentType } from "../../runtime/component.ts";
import { clampToField, type Field, type FieldMap, isBounded, isSettableByContent } from "../../runtime/field.ts";
import type { FieldValues } from "../../runtime/value.ts";
import { ContentError, didYouMean, MissingNameError, requireUsable } from "../content-error.ts";
import { compileFormula } from "../expressions/formula.ts";
import type { Formula } from "../frame.ts";
import { readAll, type Scope } from "../scope.ts";
import type { Shape } from "../shapes/shape.ts";
import { checkRange, fixedValue } from "../shapes/values.ts";
import { entriesOf, textIn, type YamlNode } from "../yaml-node.ts";

export const valueMapShape: Shape<YamlNode> = { schema: { type: ["object", "null"] }, from: (node) => node };

export function unknownField(owner: string, name: string, node: YamlNode, fields: FieldMap): ContentError {
  const known = [...fields].filter(([, field]) => isSettableByContent(field));
  return new MissingNameError(
    node.keyAt,
    name,
    `\`${owner}\` has no field \`${name}\` to give.${didYouMean(
      name,
      known.map(([key]) => key),
    )}`,
  );
}

/** The name of the first required field that a map of values lacks. */
export function missingField(fields: FieldMap, given: YamlNode | undefined): string | undefined {
  return [...fields].find(([name, field]) => field.required && !entriesOf(given).has(name))?.[0];
}

function valueFor(field: Field, node: YamlNode, scope: Scope): Formula {
  if (node.kind === "scalar" && typeof node.value === "number") checkRange(field, node.value, node);
  // A name that is written out can be checked now, unlike one that a template builds.
  if (field.namesFrom && !textIn(node)?.includes("${")) fixedValue(field, node, scope);
  const get = compileFormula(node, scope, field.type);
  return isBounded(field) ? (frame) => clampToField(field, get(frame)) : get;
}

/** A field that the node does not name takes its value from `rest`, or is left out. */
export function compileFieldValues(
  node: YamlNode | undefined,
  owner: string,
  fields: FieldMap,
  scope: Scope,
  rest?: FieldValues,
): Formula<FieldValues> {
  const getters = readAll(scope, sortedByKey(entriesOf(node)), ([name, child]) => {
    const field = requireUsable(fields.get(name));
    if (field && "shape" in field)
      throw new ContentError(
        child.keyAt,
        `Only an agent's definition can give \`${name}\`. Give it there, or \`spawn\` an agent that has it.`,
      );
    if (!field || !isSettableByContent(field)) throw unknownField(owner, name, child, fields);
    return { name, get: valueFor(field, child, scope) };
  });
  return (frame) => {
    const result: FieldValues = { ...rest };
    for (const { name, get } of getters) result[name] = get(frame);
    return result;
  };
}

export function compileAttachValues(
  node: YamlNode | undefined,
  type: ComponentType,
  scope: Scope,
): Formula<AttachValues> {
  const get = compileFieldValues(node, type.id, allFieldsOf(type), scope);
  return (frame) => splitAttachValues(type, get(frame));
}

export function splitAttachValues(type: ComponentType, values: FieldValues): AttachValues {
  const settings: FieldValues = {};
  const state: FieldValues = {};
  for (const [name, value] of Object.entries(values)) (type.settings.has(name) ? settings : state)[name] = value;
  return { settings, state };
}

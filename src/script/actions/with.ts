// Compiles the `with` of `emit`, `attach` and `inject`, and the values in `grants`, into a formula for each named
// field.
import { sortedByKey } from "../../core/order.ts";
import type { Given } from "../../runtime/attach.ts";
import type { ComponentType } from "../../runtime/component.ts";
import { type Field, type FieldMap, inRange, isBounded, isGivable } from "../../runtime/field.ts";
import type { Fields, Value } from "../../runtime/value.ts";
import { formulaFrom } from "../expressions/formula.ts";
import type { Formula } from "../frame.ts";
import { advice, Mistake, usable } from "../mistake.ts";
import { entriesOf, type Node } from "../node.ts";
import { readAll, type Scope } from "../scope.ts";
import type { Shape } from "../shapes/shape.ts";
import { checkRange } from "../shapes/values.ts";

export const values: Shape<Node> = { schema: { type: ["object", "null"] }, from: (node) => node };

export function unknownField(owner: string, name: string, node: Node, fields: FieldMap): Mistake {
  const known = [...fields].filter(([, field]) => isGivable(field));
  return new Mistake(
    node.keyAt,
    `\`${owner}\` has no field \`${name}\` to give.${advice(
      name,
      known.map(([key]) => key),
    )}`,
  );
}

function valueFor(field: Field, node: Node, scope: Scope): Formula {
  if (node.kind === "scalar" && typeof node.value === "number") checkRange(field, node.value, node);
  const get = formulaFrom<Value>(node, scope, field.type);
  return isBounded(field) ? (frame) => inRange(field, get(frame)) : get;
}

/** A field that the node does not name takes its value from `rest`, or is left out. */
export function fieldsFrom(
  node: Node | undefined,
  owner: string,
  fields: FieldMap,
  scope: Scope,
  rest?: Fields,
): Formula<Fields> {
  const getters = readAll(scope, sortedByKey(entriesOf(node)), ([name, child]) => {
    const field = usable(fields.get(name));
    if (field && "shape" in field)
      throw new Mistake(
        child.keyAt,
        `Only an agent's definition can give \`${name}\`. Give it there, or \`spawn\` an agent that has it.`,
      );
    if (!field || !isGivable(field)) throw unknownField(owner, name, child, fields);
    return { name, get: valueFor(field, child, scope) };
  });
  return (frame) => {
    const result: Fields = { ...rest };
    for (const { name, get } of getters) result[name] = get(frame);
    return result;
  };
}

export function givenFrom(node: Node | undefined, type: ComponentType, scope: Scope): Formula<Given> {
  const get = fieldsFrom(node, type.id, new Map([...type.settings, ...type.state]), scope);
  return (frame) => {
    const settings: Fields = {};
    const state: Fields = {};
    for (const [name, value] of Object.entries(get(frame))) (type.settings.has(name) ? settings : state)[name] = value;
    return { settings, state };
  };
}

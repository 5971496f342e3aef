// Fixed values for fields, as a definition gives them: `health: { max: 40 }`.
import { MAX_COORDINATE, type TieredPoint } from "../../core/point.ts";
import type { Field } from "../../runtime/field.ts";
import { EMPTY_TABLE, Types, type Value, type ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import { notAnOption } from "../expressions/typed-expression.ts";
import { readAll, type Scope } from "../scope.ts";
import { checkWrittenSize } from "../size-limits.ts";
import type { ListNode, YamlNode } from "../yaml-node.ts";
import { listOf } from "./record.ts";
import { boolean, duration, number, phrase, text } from "./scalars.ts";
import { anything, refine, type Shape, validateAndRead } from "./shape.ts";

/** A setting that is more than a plain value, such as the boxes of a look. Scripts cannot read or give it. */
export interface ShapedField<T> extends Field<T> {
  readonly shape: Shape<T>;
}

export function shapedField<T>(shape: Shape<T>, about: string, otherwise: NoInfer<T>): ShapedField<T> {
  return { type: Types.internal, about, default: otherwise, shape };
}

const point: Shape<TieredPoint> = refine(
  listOf(number({ min: -MAX_COORDINATE, max: MAX_COORDINATE }), { least: 2, most: 3 }),
  ([x = 0, y = 0, tier = 0]) => ({ x, y, tier }),
);
const noAgent: Shape<null> = {
  schema: { enum: ["none", null], title: "`none`, since no agent exists yet" },
  from: () => null,
};
const emptyTable: Shape<unknown> = {
  schema: { type: ["object", "null"], maxProperties: 0, title: "an empty table, since no agent exists yet" },
  from: () => EMPTY_TABLE,
};
const anyList = listOf(anything);

/** The same few shapes serve every field, so that no schema is ever built from a mod's text. */
const SHAPES_BY_KIND = new Map<ValueType["kind"], Shape<unknown>>([
  ["number", number()],
  ["boolean", boolean],
  ["duration", duration],
  ["phrase", phrase],
  ["point", point],
  ["agent", noAgent],
  ["per_agent", emptyTable],
  ["list", anyList],
]);

/** The shape that a field's value has in YAML. */
export function shapeOf(field: Pick<Field, "type">): Shape<unknown> {
  return "shape" in field ? (field as ShapedField<unknown>).shape : (SHAPES_BY_KIND.get(field.type.kind) ?? text);
}

export function checkRange(
  { min = -Infinity, max = Infinity }: Pick<Field, "min" | "max">,
  value: number,
  { at }: YamlNode,
): void {
  if (value < min || value > max)
    throw new ContentError(at, `${value} is out of range: the ${value < min ? `least is ${min}` : `most is ${max}`}.`);
}

export function fixedValue(field: Omit<Field, "default">, node: YamlNode, scope: Scope): unknown {
  const { type } = field;
  const value = validateAndRead(shapeOf(field), node, scope);
  switch (type.kind) {
    case "list": {
      const items = readAll(scope, (node as ListNode).items, (item) => fixedValue({ type: type.of }, item, scope));
      checkWrittenSize(items as Value[], node.at);
      return items;
    }
    case "text":
      checkWrittenSize(value as string, node.at);
      if (field.namesFrom) scope.linker.names.resolve(field.namesFrom, value as string, node.at);
      return value;
    case "ref":
      return value === "none" ? null : scope.linker.names.resolve(type.section, value as string, node.at);
    case "one_of":
      if (type.options.includes(value as string)) return value;
      throw new ContentError(node.at, notAnOption(value as string, type.options));
    default:
      if (typeof value === "number") checkRange(field, value, node);
      return value;
  }
}

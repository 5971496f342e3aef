// Fixed values for fields, as a definition gives them: `health: { max: 40 }`.
import { MAX_COORDINATE, type TieredPoint } from "../../core/point.ts";
import type { Field } from "../../runtime/field.ts";
import {
  EMPTY_TABLE,
  type FieldValues,
  TextMap,
  Types,
  type Value,
  type ValueType,
  zeroValue,
} from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import { notAnOption } from "../expressions/conversions.ts";
import { unknownRecordField } from "../expressions/literals.ts";
import { readAll, type Scope } from "../scope.ts";
import { checkWrittenSize } from "../size-limits.ts";
import { entriesOf, type ListNode, type YamlNode } from "../yaml-node.ts";
import { listOf } from "./record.ts";
import { boolean, duration, number, phrase, text } from "./scalars.ts";
import { anything, refine, type Shape, validateAndRead } from "./shape.ts";

/** A setting that is more than a plain value, such as the boxes of a look. Scripts cannot read or give it. */
export interface ShapedField<T> extends Field<T> {
  readonly shape: Shape<T>;
  /** Checks the value, which a definition has given in `node`, against the component's other settings. */
  checkWith?(settings: Readonly<Record<string, unknown>>, node: YamlNode, scope: Scope): void;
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
const anyMap: Shape<unknown> = {
  ...anything,
  schema: { type: ["object", "null"], title: "a map (such as `{ ore: 2 }`)" },
};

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
  ["map", anyMap],
  ["record", anyMap],
]);

export interface MergeableField extends Field {
  /** The default of a map or a record as it was written. What a definition gives is merged over it. */
  readonly defaultNode?: YamlNode;
  /** For a map, the section in which every key that a definition writes must be a name. */
  readonly keys?: string | undefined;
}

function validatingShapeOf(field: Pick<Field, "type">): Shape<unknown> {
  return "shape" in field ? (field as ShapedField<unknown>).shape : (SHAPES_BY_KIND.get(field.type.kind) ?? text);
}

/** The shape that a field's value has in YAML. For a map or a record, it also guides merging inside the value. */
export function shapeOf(field: Pick<MergeableField, "type" | "defaultNode">): Shape<unknown> {
  const shape = validatingShapeOf(field);
  const { type, defaultNode } = field;
  if (type.kind !== "map" && type.kind !== "record") return shape;
  const child = (key: string) => {
    const inner = type.kind === "record" ? type.fields.get(key) : { type: type.of, default: zeroValue(type.of) };
    return { key, shape: inner && { ...shapeOf(inner), fallback: inner.default } };
  };
  return { ...shape, child, defaultNode };
}

export function checkRange(
  { min = -Infinity, max = Infinity }: Pick<Field, "min" | "max">,
  value: number,
  { at }: YamlNode,
): void {
  if (value < min || value > max)
    throw new ContentError(at, `${value} is out of range: the ${value < min ? `least is ${min}` : `most is ${max}`}.`);
}

export function fixedValue(field: Omit<MergeableField, "default">, node: YamlNode, scope: Scope): unknown {
  const { type } = field;
  const value = validateAndRead(validatingShapeOf(field), node, scope);
  switch (type.kind) {
    case "list": {
      const items = readAll(scope, (node as ListNode).items, (item) => fixedValue({ type: type.of }, item, scope));
      checkWrittenSize(items as Value[], node.at, type);
      return items;
    }
    case "map": {
      const map = new TextMap(
        readAll(scope, entriesOf(node), ([key, item]) => {
          if (field.keys) scope.linker.names.resolve(field.keys, key, item.keyAt);
          return [key, fixedValue({ type: type.of }, item, scope) as Value];
        }),
      );
      checkWrittenSize(map, node.at, type);
      return map;
    }
    case "record": {
      const record = zeroValue(type) as FieldValues;
      readAll(scope, entriesOf(node), ([name, child]) => {
        const inner = type.fields.get(name);
        if (!inner) throw unknownRecordField(name, type, child.keyAt);
        record[name] = fixedValue(inner, child, scope) as Value;
      });
      checkWrittenSize(record, node.at, type);
      return record;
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

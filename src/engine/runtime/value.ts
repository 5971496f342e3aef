import { compareText } from "../core/order.ts";
import type { Point, TieredPoint } from "../core/point.ts";
import type { Agent } from "./agent.ts";
import type { Field } from "./field.ts";
import { internalTypes } from "./internal-types.ts";
import type { TypeCheck } from "./value-checks.ts";

/** Player-facing text as it leaves the simulation: the id of a message, and the values to insert into it. */
export type Phrase = { readonly id: string; readonly values: readonly Value[] };

/** The value of a `map`. The order in which its keys were added is not saved, so no result may depend on it. */
export class TextMap extends Map<string, Value> {
  sortedEntries(): [string, Value][] {
    return [...this].sort((a, b) => compareText(a[0], b[0]));
  }
}

/**
 * Whatever state can hold. All of it can be saved. TypeScript code must never change a list, a map, a record, a point
 * or a phrase in place. Scripts change only their own private copies: see `PrivateCopies`.
 */
export type Value =
  null | boolean | number | string | Agent | Point | readonly Value[] | TextMap | AgentTable | FieldValues;
export type FieldValues = { [name: string]: Value };
export type AgentTable = ReadonlyMap<Agent, Value>;

/**
 * A description of data at run time: the type of a field, of an expression, or of a file or message that is read.
 * `T` is the matching TypeScript type. `sample` only carries `T` for the compiler, and is never set.
 */
export type ValueType<T = Value> = { readonly sample?: T } & (
  | { readonly kind: "number" | "boolean" | "text" | "duration" | "agent" | "point" | "phrase" | "none" }
  | { readonly kind: "ref"; readonly section: string }
  | { readonly kind: "one_of"; readonly options: readonly string[] }
  | { readonly kind: "list" | "map" | "per_agent"; readonly of: ValueType }
  /**
   * A value with named fields. A record that the engine gives, such as an event, has a `name` and may be none. One that
   * content declares or writes out has an empty `name`, is never none, and has its fields in sorted order.
   */
  | {
      readonly kind: "record";
      readonly name: string;
      readonly fields: ReadonlyMap<string, Field>;
    }
  /** Data that only TypeScript uses, and that scripts cannot see. No value passes a type that has no `check`. */
  | { readonly kind: "internal"; readonly check?: TypeCheck }
);

/** The TypeScript type that a `ValueType` describes, as in `type Claim = Infer<typeof claimType>`. */
export type Infer<Type extends ValueType<unknown>> = Exclude<Type["sample"], undefined>;

/** The types that scripts know, followed by those that only TypeScript uses. */
export const Types = {
  number: { kind: "number" } as ValueType<number>,
  boolean: { kind: "boolean" } as ValueType<boolean>,
  text: { kind: "text" } as ValueType<string>,
  duration: { kind: "duration" } as ValueType<number>,
  agent: { kind: "agent" } as ValueType<Agent | null>,
  point: { kind: "point" } as ValueType<TieredPoint>,
  phrase: { kind: "phrase" } as ValueType<Phrase>,
  none: { kind: "none" } as ValueType<null>,
  internal: { kind: "internal" } as ValueType,
  ...internalTypes,
};

/** Shared by every table until its first write. */
export const EMPTY_TABLE: AgentTable = new Map();

export const NO_PHRASE: Phrase = { id: "", values: [] };

export function hasFields(record: Readonly<FieldValues>): boolean {
  for (const _ in record) return true;
  return false;
}

/** The value of a field of this type when none is given. */
export function zeroValue(type: ValueType): Value {
  switch (type.kind) {
    case "number":
    case "duration":
      return 0;
    case "boolean":
      return false;
    case "text":
    case "one_of":
      return "";
    case "point":
      return { x: 0, y: 0, tier: 0 };
    case "phrase":
      return NO_PHRASE;
    case "list":
      return [];
    case "per_agent":
      return EMPTY_TABLE;
    case "map":
      return new TextMap();
    case "record":
      if (type.name !== "") return null;
      return Object.fromEntries([...type.fields].map(([name, field]) => [name, field.default as Value]));
    default:
      return null;
  }
}

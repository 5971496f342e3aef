import type { Point } from "../core/point.ts";
import type { Agent } from "./agent.ts";
import type { Form } from "./forms.ts";

/** Player-facing text as it leaves the simulation: the id of a message, and the values to insert into it. */
export type Phrase = { readonly id: string; readonly values: readonly Value[] };

/** Whatever state can hold. All of it can be saved. Lists, points and phrases are never changed in place. */
export type Value = null | boolean | number | string | Agent | Point | readonly Value[] | Table | Fields;
export type Fields = { [name: string]: Value };
export type Table = ReadonlyMap<Agent, Value>;

/** The type of a field or an expression in the scripting language. */
export type Type =
  | { readonly kind: "number" | "boolean" | "text" | "duration" | "agent" | "point" | "phrase" | "none" }
  | { readonly kind: "ref"; readonly section: string }
  | { readonly kind: "one_of"; readonly options: readonly string[] }
  | { readonly kind: "list" | "per_agent"; readonly of: Type }
  /** The fields of an event, as scripts see them through `event` or `result`. */
  | { readonly kind: "record"; readonly name: string; readonly fields: ReadonlyMap<string, { readonly type: Type }> }
  /** State that only TypeScript uses, and that scripts cannot see. */
  | { readonly kind: "internal"; readonly form?: Form };

export const Types = {
  number: { kind: "number" },
  boolean: { kind: "boolean" },
  text: { kind: "text" },
  duration: { kind: "duration" },
  agent: { kind: "agent" },
  point: { kind: "point" },
  phrase: { kind: "phrase" },
  none: { kind: "none" },
  internal: { kind: "internal" },
} as const satisfies Record<string, Type>;

/** Shared by every table until its first write. */
export const EMPTY_TABLE: Table = new Map();

export const NO_PHRASE: Phrase = { id: "", values: [] };

export function hasFields(record: Readonly<Fields>): boolean {
  for (const _ in record) return true;
  return false;
}

/** The value of a field of this type when none is given. */
export function missingValue(type: Type): Value {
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
    default:
      return null;
  }
}

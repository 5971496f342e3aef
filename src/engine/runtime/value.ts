import type { Point } from "../core/point.ts";
import type { Agent } from "./agent.ts";
import type { ValueCheck } from "./value-checks.ts";

/** Player-facing text as it leaves the simulation: the id of a message, and the values to insert into it. */
export type Phrase = { readonly id: string; readonly values: readonly Value[] };

/** Whatever state can hold. All of it can be saved. Lists, points and phrases are never changed in place. */
export type Value = null | boolean | number | string | Agent | Point | readonly Value[] | AgentTable | FieldValues;
export type FieldValues = { [name: string]: Value };
export type AgentTable = ReadonlyMap<Agent, Value>;

/** The type of a field or an expression in the scripting language. */
export type ValueType =
  | { readonly kind: "number" | "boolean" | "text" | "duration" | "agent" | "point" | "phrase" | "none" }
  | { readonly kind: "ref"; readonly section: string }
  | { readonly kind: "one_of"; readonly options: readonly string[] }
  | { readonly kind: "list" | "per_agent"; readonly of: ValueType }
  /** The fields of an event, as scripts see them through `event` or `result`. */
  | {
      readonly kind: "record";
      readonly name: string;
      readonly fields: ReadonlyMap<string, { readonly type: ValueType }>;
    }
  /** State that only TypeScript uses, and that scripts cannot see. */
  | { readonly kind: "internal"; readonly form?: ValueCheck };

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
} as const satisfies Record<string, ValueType>;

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
    default:
      return null;
  }
}

// One declaration of a field gives its TypeScript type, its checks in YAML, its schema and its line in the manual.

import { clamp, type TieredPoint } from "../core/point.ts";
import type { Agent } from "./agent.ts";
import { type Phrase, Types, type Value, type ValueType, zeroValue } from "./value.ts";
import { mismatchOf } from "./value-checks.ts";

export interface Field<T = unknown> {
  readonly type: ValueType;
  readonly default: T;
  readonly about?: string;
  readonly min?: number;
  readonly max?: number;
  /** The field's earlier names, so that saves can follow renames. */
  readonly was?: readonly string[];
  /** Whether content must give the field a value. */
  readonly required?: boolean;
  /**
   * For a text field, the section whose definitions list the values that it can hold, in their `names`.
   * A value that content writes must name one of those definitions.
   */
  readonly namesFrom?: string;
  /** Scripts may read the field, but only its component writes it. */
  readonly readOnly?: boolean;
}

export type FieldDeclarations = Readonly<Record<string, Field>>;
export type ValuesOf<D extends FieldDeclarations> = { -readonly [Name in keyof D]: D[Name]["default"] };
export type FieldMap = ReadonlyMap<string, Field>;

type FieldOptions<T> = Partial<Omit<Field<T>, "type" | "about">>;

function declare<T>(type: ValueType, about: string, options?: FieldOptions<T>): Field<T> {
  return { type, about, default: zeroValue(type) as T, ...options };
}

export const field = {
  number: (about: string, options?: FieldOptions<number>) => declare(Types.number, about, options),
  boolean: (about: string, options?: FieldOptions<boolean>) => declare(Types.boolean, about, options),
  text: (about: string, options?: FieldOptions<string>) => declare(Types.text, about, options),
  /** In seconds. */
  duration: (about: string, options?: FieldOptions<number>) => declare(Types.duration, about, options),
  /** The agent may have been destroyed since it was stored, so read the value through `presentOrNull`. */
  agent: (about: string, options?: FieldOptions<Agent | null>) => declare(Types.agent, about, options),
  point: (about: string, options?: FieldOptions<TieredPoint>) => declare(Types.point, about, options),
  phrase: (about: string, options?: FieldOptions<Phrase>) => declare(Types.phrase, about, options),
  /** The full name of a definition. */
  ref: (section: string, about: string, options?: FieldOptions<string | null>) =>
    declare({ kind: "ref", section }, about, options),
  oneOf: <const T extends string>(choices: readonly T[], about: string, options: FieldOptions<T> & { default: T }) =>
    declare<T>({ kind: "one_of", options: choices }, about, options),
  list: <T>(item: Field<T>, options?: FieldOptions<readonly T[]>) =>
    declare({ kind: "list", of: item.type }, item.about ?? "", options),
  /**
   * State that scripts cannot see, but that is saved and hashed like any other. The initial value is shared, so replace
   * it instead of changing it in place.
   */
  internal: <T extends Value>(initial: NoInfer<T>, type: ValueType<T>): Field<T> => ({
    type:
      type.kind === "internal"
        ? type
        : { kind: "internal", check: (value, content) => mismatchOf(value, type, content) },
    default: initial,
  }),
};

export function isBounded({ min, max }: Field): boolean {
  return min !== undefined || max !== undefined;
}

/** Clamps a number to its field's range, and returns any other value unchanged. */
export function clampToField({ min = -Infinity, max = Infinity }: Field, value: Value): Value {
  return typeof value === "number" ? clamp(value, min, max) : value;
}

/**
 * Whether a definition may give this field a value. A setting with its own shape is hidden from scripts, but a
 * definition may still set it.
 */
export function isSettableByContent(declared: Field): boolean {
  return !declared.readOnly && (declared.type.kind !== "internal" || "shape" in declared);
}

/** Maps a saved field's name to its current name, following `was`. */
export function currentFieldName(saved: string, fields: FieldMap): string {
  return fields.has(saved) ? saved : ([...fields].find(([, { was }]) => was?.includes(saved))?.[0] ?? saved);
}

export function defaultsOf(fields: FieldMap): Record<string, unknown> {
  return Object.fromEntries([...fields].map(([name, { default: value }]) => [name, value]));
}

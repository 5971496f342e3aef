// The types of data that scripts never see: components' internal state, snapshots, files and network messages. Use them
// through `Types`. One declaration gives both the run-time check and, through `Infer`, a read-only
// TypeScript type.
import type { Json } from "../core/hash.ts";
import type { Point } from "../core/point.ts";
import type { Agent } from "./agent.ts";
import type { Infer, Value, ValueType } from "./value.ts";
import { isRecord, mismatchOf, type TypeCheck } from "./value-checks.ts";

/** A map's keys come from the data and may be of any length, so a complaint quotes only this many characters of one. */
const MAX_QUOTED_KEY = 64;

type AnyType = ValueType<unknown>;
type Members = Readonly<Record<string, AnyType>>;
type InferEach<Types> = { readonly [Key in keyof Types]: Infer<Extract<Types[Key], AnyType>> };
type Mutable<T> = Json extends T ? T : T extends Agent | Point ? T : { -readonly [Key in keyof T]: Mutable<T[Key]> };

function checkedBy<T>(check: TypeCheck): ValueType<T> {
  return { kind: "internal", check };
}

/** The values that pass `test`. `expected` completes the complaint "must be". */
function satisfying<T>(expected: string, test: (value: unknown) => boolean): ValueType<T> {
  const complaint = ` must be ${expected}`;
  return checkedBy((value) => (test(value) ? undefined : complaint));
}

function numberIn(min: number, max: number): ValueType<number> {
  return satisfying(
    `a number from ${min} to ${max}`,
    (value) => typeof value === "number" && value >= min && value <= max,
  );
}

function integerIn(min: number, max = Number.MAX_SAFE_INTEGER): ValueType<number> {
  return satisfying(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

function textUpTo(max: number, min = 0): ValueType<string> {
  return satisfying(
    `text of ${min} to ${max} characters`,
    (value) => typeof value === "string" && value.length >= min && value.length <= max,
  );
}

function literal<const T>(...options: readonly T[]): ValueType<T> {
  return satisfying(options.join(" or "), (value) => options.includes(value as T));
}

/** An array whose length is within a range, and whose items may each have a type of their own. */
function sequence<T>(min: number, max: number, typeAt: (index: number) => AnyType): ValueType<T> {
  return checkedBy((value, content) => {
    if (!Array.isArray(value)) return " must be a list";
    if (value.length < min || value.length > max) return ` must have ${min} to ${max} items`;
    for (let index = 0; index < value.length; index++) {
      const mismatch = mismatchOf(value[index], typeAt(index), content);
      if (mismatch) return `/${index}${mismatch}`;
    }
  });
}

function list<T>(item: ValueType<T>, max = Infinity, min = 0): ValueType<readonly T[]> {
  return sequence(min, max, () => item);
}

function tuple<Items extends AnyType[]>(...items: Items): ValueType<InferEach<Items>> {
  return sequence(items.length, items.length, (index) => items[index] as AnyType);
}

/** An object with any keys. */
function map<T>(item: ValueType<T>): ValueType<Readonly<Record<string, T>>> {
  return checkedBy((value, content) => {
    if (!isRecord(value)) return " must be an object";
    for (const key in value) {
      const mismatch = mismatchOf(value[key], item, content);
      if (mismatch) return `/${key.slice(0, MAX_QUOTED_KEY)}${mismatch}`;
    }
  });
}

/** Returns a function that describes objects with known keys, given what its checks do about any other key. */
function recordBuilder(otherKeys: "allow" | "refuse" | "delete") {
  return <Required extends Members, Optional extends Members = Record<never, never>>(
    required: Required,
    optional?: Optional,
  ): ValueType<InferEach<Required> & Partial<InferEach<Optional>>> => {
    const members = { ...required, ...optional };
    const entries = Object.entries(members);
    return checkedBy((value, content) => {
      if (!isRecord(value)) return " must be an object";
      for (const [key, type] of entries) {
        const member = value[key];
        if (member === undefined && key in required) return ` must have required property '${key}'`;
        const mismatch = member !== undefined && mismatchOf(member, type, content);
        if (mismatch) return `/${key}${mismatch}`;
      }
      if (otherKeys === "allow") return undefined;
      for (const key in value) {
        if (Object.hasOwn(members, key)) continue;
        if (otherKeys === "refuse") return " must have no other properties";
        delete value[key];
      }
    });
  };
}

/** The complaint comes from an option that failed only inside the value, because that is the likeliest to be meant. */
function union<Options extends AnyType[]>(...options: Options): ValueType<Infer<Options[number]>> {
  return checkedBy((value, content) => {
    let complaint = " is of no known kind";
    for (const option of options) {
      const mismatch = mismatchOf(value, option, content);
      if (!mismatch) return undefined;
      if (mismatch.startsWith("/")) complaint = mismatch;
    }
    return complaint;
  });
}

export const internalTypes = {
  satisfying,
  numberIn,
  integerIn,
  textUpTo,
  literal,
  list,
  tuple,
  map,
  union,
  /** Takes the required members, and then any optional ones. Other keys are allowed. */
  record: recordBuilder("allow"),
  /** A record that may have no other keys. */
  exactRecord: recordBuilder("refuse"),
  /** A record whose check deletes any other keys from the value. */
  strippedRecord: recordBuilder("delete"),
  nullable: <T>(type: ValueType<T>) =>
    checkedBy<T | null>((value, content) => (value === null ? undefined : mismatchOf(value, type, content))),
  /** Makes the inferred type writable at every depth, for data that is changed in place. */
  mutable: <T>(type: ValueType<T>) => type as ValueType<Mutable<T>>,
  integer: satisfying<number>("a whole number", Number.isInteger),
  /** A whole number that is not negative. */
  count: integerIn(0),
  /** JSON parses `1e999` as infinity, which `number` allows. */
  finite: satisfying<number>("a finite number", Number.isFinite),
  /** Any value that is not an object or a list. */
  scalar: satisfying<string | number | boolean | null>(
    "a plain value",
    (value) => value === null || typeof value !== "object",
  ),
  anyJson: checkedBy<Json>(() => undefined),
  anyValue: checkedBy<Value>(() => undefined),
};

// Checks a value against a `ValueType`. Snapshots and messages may come from different content, or be forged.
import { MAX_COORDINATE } from "../core/point.ts";
import { Agent } from "./agent.ts";
import type { Content } from "./content.ts";
import type { FieldValues, ValueType } from "./value.ts";

/** Returns what is wrong with a value, in the form that `mismatchOf` gives. */
export type TypeCheck = (value: unknown, content?: Content) => string | undefined;

export function isRecord(value: unknown): value is FieldValues {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Allows twice the usual range, because an agent at the limit can aim at a point beyond it. */
function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) <= 2 * MAX_COORDINATE;
}

function isPhrase(value: unknown): boolean {
  if (!isRecord(value) || typeof value.id !== "string" || !Array.isArray(value.values)) return false;
  return value.values.every((inner) => typeof inner !== "object" || inner === null || isPhrase(inner));
}

/** Without `content`, no name of a definition is valid. */
export function matchesType<T>(value: unknown, type: ValueType<T>, content?: Content): value is T {
  switch (type.kind) {
    case "number":
    case "duration":
      return typeof value === "number";
    case "boolean":
      return typeof value === "boolean";
    case "text":
      return typeof value === "string";
    case "one_of":
      return value === "" || type.options.includes(value as string);
    case "ref":
      return value === null || content?.isShared(type.section, value as string) === true;
    case "agent":
      return value === null || value instanceof Agent;
    case "point":
      return isRecord(value) && isCoordinate(value.x) && isCoordinate(value.y) && isCoordinate(value.tier);
    case "phrase":
      return isPhrase(value);
    case "list":
      return Array.isArray(value) && value.every((item) => matchesType(item, type.of, content));
    case "map":
    case "per_agent":
      return (
        value instanceof Map &&
        (value.constructor === Map) === (type.kind === "per_agent") &&
        [...value.values()].every((item) => matchesType(item, type.of, content))
      );
    case "record":
      return (
        (value === null && type.name !== "") ||
        (isRecord(value) && [...type.fields].every(([name, field]) => matchesType(value[name], field.type, content)))
      );
    case "none":
      return value === null;
    case "internal":
      return mismatchOf(value, type, content) === undefined;
  }
}

/**
 * Says what is wrong with a value, if anything is. The result is a path and a complaint, which read as a sentence after
 * the value's name: "save" and "/summary/seed must be a whole number".
 */
export function mismatchOf(value: unknown, type: ValueType<unknown>, content?: Content): string | undefined {
  if (type.kind === "internal") return type.check ? type.check(value, content) : " cannot be stored";
  return matchesType(value, type, content) ? undefined : ` must be of type ${type.kind}`;
}

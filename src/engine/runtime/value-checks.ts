// Checks that a restored value is safe to use. A snapshot may come from different content, or be forged.
import { MAX_COORDINATE } from "../core/point.ts";
import { Agent } from "./agent.ts";
import type { Content } from "./content.ts";
import type { FieldValues, Value, ValueType } from "./value.ts";

export type ValueCheck = (value: Value | undefined, content: Content) => boolean;

function isRecord(value: Value | undefined): value is FieldValues {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Allows twice the usual range, because an agent at the limit can aim at a point beyond it. */
function isCoordinate(value: Value | undefined): boolean {
  return typeof value === "number" && Math.abs(value) <= 2 * MAX_COORDINATE;
}

function isPhrase(value: Value | undefined): boolean {
  if (!isRecord(value) || typeof value.id !== "string" || !Array.isArray(value.values)) return false;
  return value.values.every((inner) => typeof inner !== "object" || inner === null || isPhrase(inner));
}

export function matchesType(value: Value | undefined, type: ValueType, content: Content): boolean {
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
      return value === null || content.all({ name: type.section }).has(value as string);
    case "agent":
      return value === null || value instanceof Agent;
    case "point":
      return isRecord(value) && isCoordinate(value.x) && isCoordinate(value.y) && isCoordinate(value.tier);
    case "phrase":
      return isPhrase(value);
    case "list":
      return Array.isArray(value) && value.every((item) => matchesType(item, type.of, content));
    case "per_agent":
      return value instanceof Map && [...value.values()].every((item) => matchesType(item, type.of, content));
    case "record":
      return (
        value === null ||
        (isRecord(value) && [...type.fields].every(([name, field]) => matchesType(value[name], field.type, content)))
      );
    case "none":
      return value === null;
    case "internal":
      return type.form?.(value, content) ?? false;
  }
}

function typed(type: ValueType): ValueCheck {
  return (value, content) => matchesType(value, type, content);
}

/** Building blocks for checking internal state, whose structure no `ValueType` can describe. */
export const valueCheck = {
  typed,
  number: typed({ kind: "number" }),
  boolean: typed({ kind: "boolean" }),
  text: typed({ kind: "text" }),
  agent: typed({ kind: "agent" }),
  point: typed({ kind: "point" }),
  anything: (): boolean => true,
  whole(least = 0, most = Number.MAX_SAFE_INTEGER): ValueCheck {
    return (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
  },
  orNull(other: ValueCheck): ValueCheck {
    return (value, content) => value === null || other(value, content);
  },
  list(item: ValueCheck): ValueCheck {
    return (value, content) => Array.isArray(value) && value.every((inner) => item(inner, content));
  },
  /** Accepts an object with any keys, whose values all pass `item`. */
  map(item: ValueCheck): ValueCheck {
    return (value, content) => isRecord(value) && Object.values(value).every((inner) => item(inner, content));
  },
  record<T>(members: Readonly<Record<keyof T & string, ValueCheck>>): ValueCheck {
    const all = Object.entries<ValueCheck>(members);
    return (value, content) => isRecord(value) && all.every(([name, member]) => member(value[name], content));
  },
};

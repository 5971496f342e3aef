// Operations on containers, which are the values that hold other values: lists, maps, tables and records.
import type { Agent } from "./agent.ts";
import { type AgentTable, type FieldValues, TextMap, type Value, type ValueType } from "./value.ts";

export type CollectionType = Extract<ValueType, { readonly of: ValueType }>;
export type RecordType = Extract<ValueType, { readonly kind: "record" }>;
export type ContainerType = CollectionType | RecordType;

export function isCollectionType(type: ValueType): type is CollectionType {
  return type.kind === "list" || type.kind === "map" || type.kind === "per_agent";
}

export function isContainerType(type: ValueType): type is ContainerType {
  return type.kind === "record" || isCollectionType(type);
}

/** Whether a type is a record that content declared or wrote out, and not one that the engine gives, such as an event. */
export function isPlainRecordType(type: ValueType): type is RecordType {
  return type.kind === "record" && type.name === "";
}

/** The types of the values directly inside a value of this type. */
export function innerTypesOf(type: ValueType): ValueType[] {
  if (type.kind === "record") return [...type.fields.values()].map((field) => field.type);
  return isCollectionType(type) ? [type.of] : [];
}

/** Whether a type, or any type inside it, passes a test. */
export function containsType(type: ValueType, test: (inner: ValueType) => boolean): boolean {
  if (test(type)) return true;
  if (type.kind !== "record") return isCollectionType(type) && containsType(type.of, test);
  for (const field of type.fields.values()) if (containsType(field.type, test)) return true;
  return false;
}

/**
 * Drops the rows of destroyed agents. A restored game does not have those rows, so they must not count towards any
 * limit or cost.
 */
export function dropDestroyedRows(table: AgentTable): AgentTable {
  for (const agent of table.keys()) if (agent.life === "gone") (table as Map<Agent, Value>).delete(agent);
  return table;
}

/** The items of a collection. Those of a map come in no particular order. */
export function itemsOf(collection: Value, { kind }: CollectionType): readonly Value[] {
  if (kind === "list") return collection as readonly Value[];
  return [...(kind === "map" ? (collection as TextMap) : dropDestroyedRows(collection as AgentTable)).values()];
}

/** The number of items directly inside a collection. */
export function sizeOf(collection: Value, { kind }: CollectionType): number {
  if (kind === "list") return (collection as readonly Value[]).length;
  return (kind === "map" ? (collection as TextMap) : dropDestroyedRows(collection as AgentTable)).size;
}

/** Copies a container, and passes each of the values directly inside it through `change`. */
export function mapContainer(
  container: Value,
  type: ContainerType,
  change: (inner: Value, type: ValueType) => Value,
): Value {
  if (container === null) return null;
  if (type.kind === "record") {
    const fields = container as FieldValues;
    return Object.fromEntries(
      [...type.fields].map(([name, field]) => [name, change(fields[name] as Value, field.type)]),
    );
  }
  if (type.kind === "list") return (container as readonly Value[]).map((item) => change(item, type.of));
  if (type.kind === "map")
    return new TextMap((container as TextMap).sortedEntries().map(([key, item]) => [key, change(item, type.of)]));
  return new Map([...dropDestroyedRows(container as AgentTable)].map(([key, item]) => [key, change(item, type.of)]));
}

/** Copies a value at every depth, for code that compares a field with what it held earlier in the same tick. */
export function deepCopy(value: Value, type: ValueType): Value {
  return isContainerType(type) ? mapContainer(value, type, deepCopy) : value;
}

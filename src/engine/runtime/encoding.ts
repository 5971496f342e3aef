// Converts state values to and from JSON. No field's name starts with `$`, so that prefix marks agent references,
// maps and tables. A map is saved as a list of pairs, because its keys may be any text.
import type { Json } from "../core/hash.ts";
import { Agent } from "./agent.ts";
import { EMPTY_TABLE, type FieldValues, TextMap, type Value } from "./value.ts";

export type AgentsById = (id: number) => Agent | undefined;

export function encodeValue(value: Value): Json {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Agent) return value.life === "gone" ? null : { $agent: value.id };
  if (Array.isArray(value)) return value.map(encodeValue);
  if (value instanceof TextMap) return { $map: value.sortedEntries().map(([key, item]) => [key, encodeValue(item)]) };
  if (value instanceof Map) {
    const rows = [...(value as Map<Agent, Value>)].filter(([agent]) => agent.life !== "gone");
    return { $table: rows.map(([agent, item]) => [agent.id, encodeValue(item)]) };
  }
  return encodeFields(value as FieldValues);
}

export function encodeFields(values: FieldValues): Record<string, Json> {
  const record: Record<string, Json> = {};
  for (const name in values) record[name] = encodeValue(values[name] as Value);
  return record;
}

export function decodeValue(saved: Json, agentOf: AgentsById): Value {
  if (typeof saved !== "object" || saved === null) return saved;
  if (Array.isArray(saved)) return saved.map((item) => decodeValue(item, agentOf));
  if ("$agent" in saved) return agentOf(saved.$agent as number) ?? null;
  if ("$map" in saved)
    return new TextMap(
      (saved.$map as [string, Json][]).map(([key, item]) => [String(key), decodeValue(item, agentOf)]),
    );
  if ("$table" in saved) {
    const rows = saved.$table as [number, Json][];
    if (rows.length === 0) return EMPTY_TABLE;
    return new Map(rows.map(([id, item]) => [agentOf(id) as Agent, decodeValue(item, agentOf)]));
  }
  // Spreading, unlike assigning, treats a `__proto__` in a damaged file as an ordinary key.
  const record: Record<string, unknown> = { ...saved };
  for (const name in record)
    if (typeof record[name] === "object") record[name] = decodeValue(record[name] as Json, agentOf);
  return record as FieldValues;
}

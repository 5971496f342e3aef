import { bareName } from "../../../engine/core/names.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { deepCopy } from "../../../engine/runtime/containers.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import type { Dispatch } from "../../../engine/runtime/event.ts";
import type { FieldMap } from "../../../engine/runtime/field.ts";
import { type FieldValues, Types, type Value, type ValueType } from "../../../engine/runtime/value.ts";
import { valuesEqual } from "../../../engine/script/expressions/equality.ts";
import { formatValue, linkTo } from "./format-value.ts";
import type { TraceChange } from "./view-model.ts";

/** Field values by path. Each component also has an entry of its own, with the value `attached`. */
type FieldSample = Map<string, { readonly value: Value; readonly type: ValueType }>;

function readInto(reading: FieldSample, owner: string, declared: FieldMap, fields: FieldValues): FieldSample {
  for (const [name, { type }] of declared) {
    const value = fields[name] ?? null;
    // Within a tick, scripts change containers in place.
    if (type.kind !== "internal") reading.set(`${owner}.${name}`, { value: deepCopy(value, type), type });
  }
  return reading;
}

function read(subject: Agent | Dispatch): FieldSample {
  const reading: FieldSample = new Map();
  if ("fields" in subject) return readInto(reading, "event", subject.type.fields, subject.fields);
  for (const { type, state } of subject.components) {
    reading.set(type.id, { value: "attached", type: Types.text });
    readInto(reading, type.id, type.state, state);
  }
  return reading;
}

/**
 * A detector of changes to the fields of some agents and events, which compares them with their values at the last
 * check.
 */
export class ChangeDetector {
  private readonly readings = new Map<Agent | Dispatch, FieldSample>();

  add(subject: Agent | Dispatch): void {
    if (!this.readings.has(subject)) this.readings.set(subject, read(subject));
  }

  drop(subject: Agent | Dispatch): void {
    this.readings.delete(subject);
  }

  clear(): void {
    this.readings.clear();
  }

  changes(content: Content): TraceChange[] {
    const changes: TraceChange[] = [];
    for (const [subject, before] of this.readings) {
      const after = read(subject);
      this.readings.set(subject, after);
      for (const path of new Set([...before.keys(), ...after.keys()])) {
        const [old, now] = [before.get(path), after.get(path)];
        // When a component is attached or detached, its fields are not listed one by one.
        if (old && now ? valuesEqual(old.value, now.value, now.type) : path.includes(".")) continue;
        changes.push({
          kind: "change",
          agent: "fields" in subject ? undefined : linkTo(subject),
          path: bareName(path),
          from: old ? formatValue(old.value, old.type, content) : ["absent"],
          to: now ? formatValue(now.value, now.type, content) : ["absent"],
        });
      }
    }
    return changes;
  }
}

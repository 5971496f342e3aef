// Adapts restored agents to content that has changed since they were saved. With unchanged content, nothing changes.

import type { Agent } from "./agent.ts";
import { addBareComponent, DEFINITION_HOLDS, detach, initComponentState, startIdleTimers } from "./attach.ts";
import type { AnyComponentType, Component, ComponentType } from "./component.ts";
import { containsType, isCollectionType } from "./containers.ts";
import type { Content } from "./content.ts";
import { markAdded } from "./content-change.ts";
import { clampToField, currentFieldName, type FieldMap } from "./field.ts";
import { updateModifiedBy, updateModifiersAround } from "./modifiers.ts";
import { type AgentTable, type FieldValues, TextMap, type Value, type ValueType, zeroValue } from "./value.ts";
import { isRecord, matchesType } from "./value-checks.ts";

/**
 * Returns what still fits a type of a saved value, or undefined if nothing does. A record keeps the fields that fit, and
 * takes the others from `otherwise`. A map keeps the entries that fit.
 */
function compatibleValue(value: Value, type: ValueType, content: Content, otherwise?: Value): Value | undefined {
  if (type.kind === "record" && isRecord(value)) {
    const defaults = (otherwise ?? zeroValue(type)) as FieldValues;
    return { ...defaults, ...compatibleValues(value, type.fields, content) };
  }
  if (type.kind === "map" && value instanceof TextMap) {
    const entries = [...value].map(([key, item]) => [key, compatibleValue(item, type.of, content)] as const);
    const kept = entries.filter((entry): entry is [string, Value] => entry[1] !== undefined);
    return kept.length > 0 || value.size === 0 ? new TextMap(kept) : undefined;
  }
  if (!isCollectionType(type) || !containsType(type.of, ({ kind }) => kind === "record" || kind === "map"))
    return matchesType(value, type, content) ? value : undefined;
  if (type.kind === "list" && Array.isArray(value)) {
    const items = value.map((item) => compatibleValue(item, type.of, content));
    return items.includes(undefined) ? undefined : (items as Value[]);
  }
  if (type.kind === "per_agent" && value instanceof Map && value.constructor === Map) {
    const rows = [...(value as AgentTable)].map(
      ([agent, item]) => [agent, compatibleValue(item, type.of, content)] as const,
    );
    return rows.some(([, item]) => item === undefined) ? undefined : new Map(rows as [Agent, Value][]);
  }
  return undefined;
}

/**
 * Keeps the saved values that still match a field and its type. Set `ranged` to clamp values that a running game always
 * keeps in range.
 */
export function compatibleValues(saved: FieldValues, fields: FieldMap, content: Content, ranged = false): FieldValues {
  const kept: FieldValues = {};
  for (const old in saved) {
    const name = currentFieldName(old, fields);
    const field = fields.get(name);
    const value = field && compatibleValue(saved[old] as Value, field.type, content, field.default as Value);
    if (field && value !== undefined) kept[name] = ranged ? clampToField(field, value) : value;
  }
  return kept;
}

/**
 * Initializes a restored component's new fields, and starts its new timers. `kept` is the state that came from the
 * snapshot.
 */
export function reconcileComponent(component: Component, kept: FieldValues): void {
  const { type, self } = component;
  // Reconciling another component may have detached this one.
  if (component.holds.length === 0) return;
  if (Object.keys(kept).length < type.state.size) {
    initComponentState(component, { ...self.definition.components.get(type)?.state, ...kept });
    updateModifiedBy(component);
  }
  startIdleTimers(component);
  if (component.holds.length > 0) type.restored?.(component);
}

/**
 * Detaches a component that the agent's definition no longer has. Its `restored` hook runs first, so that its `stop`
 * hook sees valid state.
 */
export function removeLostComponent(component: Component): void {
  component.type.restored?.(component);
  if (component.holds.length === 0) detach(component.self, component.type);
}

/**
 * Adds a component that is new in the agent's definition. It receives `spawned` later, once the whole game is restored.
 */
export function addGainedComponent(agent: Agent, type: AnyComponentType): void {
  const component = addBareComponent(agent, type as ComponentType, DEFINITION_HOLDS);
  initComponentState(component, agent.definition.components.get(type)?.state);
  agent.world.indexComponent(component);
  updateModifiersAround(component);
  markAdded(component);
}

// Adapts restored agents to content that has changed since they were saved. With unchanged content, nothing changes.

import type { Agent } from "./agent.ts";
import { addBareComponent, DEFINITION_HOLDS, detach, initComponentState, startIdleTimers } from "./attach.ts";
import type { AnyComponentType, Component, ComponentType } from "./component.ts";
import type { Content } from "./content.ts";
import { markAdded } from "./content-change.ts";
import { clampToField, currentFieldName, type FieldMap } from "./field.ts";
import { updateModifiedBy, updateModifiersAround } from "./modifiers.ts";
import type { FieldValues, Value } from "./value.ts";
import { matchesType } from "./value-checks.ts";

/**
 * Keeps the saved values that still match a field and its type. Set `ranged` to clamp values that a running game always
 * keeps in range.
 */
export function compatibleValues(saved: FieldValues, fields: FieldMap, content: Content, ranged = false): FieldValues {
  const kept: FieldValues = {};
  for (const old in saved) {
    const name = currentFieldName(old, fields);
    const field = fields.get(name);
    const value = saved[old] as Value;
    if (field && matchesType(value, field.type, content)) kept[name] = ranged ? clampToField(field, value) : value;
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

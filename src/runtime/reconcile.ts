// Adapts restored agents to content that has changed since they were saved. With unchanged content, nothing changes.

import type { Agent } from "./agent.ts";
import { armIdle, DEFINED, detach, fit, prime } from "./attach.ts";
import type { AnyComponentType, Component, ComponentType } from "./component.ts";
import type { Content } from "./content.ts";
import { markAdded } from "./content-change.ts";
import { type FieldMap, inRange, nameNow } from "./field.ts";
import { conforms } from "./forms.ts";
import { updateModifiedBy, updateModifiersAround } from "./modifiers.ts";
import type { Fields, Value } from "./value.ts";

/**
 * Keeps the saved values that still match a field and its type. Set `ranged` to clamp values that a running game always
 * keeps in range.
 */
export function fitting(saved: Fields, fields: FieldMap, content: Content, ranged = false): Fields {
  const kept: Fields = {};
  for (const old in saved) {
    const name = nameNow(old, fields);
    const field = fields.get(name);
    const value = saved[old] as Value;
    if (field && conforms(value, field.type, content)) kept[name] = ranged ? inRange(field, value) : value;
  }
  return kept;
}

/**
 * Initializes a restored component's new fields, and starts its new timers. `kept` is the state that came from the
 * snapshot.
 */
export function catchUp(component: Component, kept: Fields): void {
  const { type, self } = component;
  // Reconciling another component may have detached this one.
  if (component.holds.length === 0) return;
  if (Object.keys(kept).length < type.state.size) {
    prime(component, { ...self.blueprint.parts.get(type)?.state, ...kept });
    updateModifiedBy(component);
  }
  armIdle(component);
  if (component.holds.length > 0) type.restored?.(component);
}

/**
 * Detaches a component that the agent's definition no longer has. Its `restored` hook runs first, so that its `stop`
 * hook sees valid state.
 */
export function lose(component: Component): void {
  component.type.restored?.(component);
  if (component.holds.length === 0) detach(component.self, component.type);
}

/**
 * Adds a component that is new in the agent's definition. It receives `spawned` later, once the whole game is restored.
 */
export function gain(agent: Agent, type: AnyComponentType): void {
  const component = fit(agent, type as ComponentType, DEFINED);
  prime(component, agent.blueprint.parts.get(type)?.state);
  agent.world.admitComponent(component);
  updateModifiersAround(component);
  markAdded(component);
}

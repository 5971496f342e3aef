// Fits restored agents to content that has changed since they were saved. With the same content it changes nothing.

import type { Agent } from "./agent.ts";
import { armIdle, DEFINED, detach, fit, prime } from "./attach.ts";
import type { AnyComponentType, Component, ComponentType } from "./component.ts";
import type { Content } from "./content.ts";
import { markAdded } from "./content-change.ts";
import { type FieldMap, inRange, nameNow } from "./field.ts";
import { conforms } from "./forms.ts";
import { updateModifiedBy, updateModifiersAround } from "./modifiers.ts";
import type { Fields, Value } from "./value.ts";

/** The saved values that still have a field of their type. `ranged` is for those that a game always keeps in range. */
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

/** Gives fields that are new their first values, and starts timers that are new. `kept` is the state that was saved. */
export function catchUp(component: Component, kept: Fields): void {
  const { type, self } = component;
  // Catching up with another may have detached it.
  if (component.holds.length === 0) return;
  if (Object.keys(kept).length < type.state.size) {
    prime(component, { ...self.blueprint.parts.get(type)?.state, ...kept });
    updateModifiedBy(component);
  }
  armIdle(component);
  if (component.holds.length > 0) type.restored?.(component);
}

/** Takes away a component that its agent's definition has lost. It is fitted to the content first, so that it can stop. */
export function lose(component: Component): void {
  component.type.restored?.(component);
  if (component.holds.length === 0) detach(component.self, component.type);
}

/** Gives an agent a component that its definition has gained. It is announced once the whole game stands. */
export function gain(agent: Agent, type: AnyComponentType): void {
  const component = fit(agent, type as ComponentType, DEFINED);
  prime(component, agent.blueprint.parts.get(type)?.state);
  agent.world.admitComponent(component);
  updateModifiersAround(component);
  markAdded(component);
}

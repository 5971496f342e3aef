// Fits restored agents to content that has changed since they were saved. With the same content it changes nothing.
import { Agent } from "./agent.ts";
import { DEFINED, detach, fit, prime, rearm, start } from "./attach.ts";
import type { AnyComponentType, Component, ComponentType } from "./component.ts";
import type { Content } from "./content.ts";
import { type FieldMap, nameNow } from "./field.ts";
import { isTimerRunning } from "./timers.ts";
import type { Fields, Type, Value } from "./value.ts";

function conforms(value: Value, type: Type, content: Content): boolean {
  const isRecord = typeof value === "object" && value !== null;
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
      return isRecord && "x" in value;
    case "phrase":
      return isRecord && "id" in value && "values" in value;
    case "list":
      return Array.isArray(value) && value.every((item) => conforms(item, type.of, content));
    case "per_agent":
      return value instanceof Map && [...value.values()].every((item) => conforms(item, type.of, content));
    default:
      return true;
  }
}

/** The saved values that still have a field of their type. */
export function fitting(saved: Fields, fields: FieldMap, content: Content): Fields {
  const kept: Fields = {};
  for (const old in saved) {
    const name = nameNow(old, fields);
    const field = fields.get(name);
    if (field && conforms(saved[old] as Value, field.type, content)) kept[name] = saved[old] as Value;
  }
  return kept;
}

/** Gives fields that are new their first values, and starts timers that are new. `kept` is the state that was saved. */
export function catchUp(component: Component, kept: Fields): void {
  const { type, self } = component;
  // Catching up with another may have detached it.
  if (component.holds.length === 0) return;
  if (Object.keys(kept).length < type.state.size)
    prime(component, { ...self.blueprint.parts.get(type)?.state, ...kept });
  for (const [name, handler] of type.timers) if (!isTimerRunning(component, name)) rearm({ component, name, handler });
  if (component.holds.length > 0) type.restored?.(component);
}

/** Takes away a component that its agent's definition has lost. It is fitted to the content first, so that it can stop. */
export function lose(component: Component): void {
  component.type.restored?.(component);
  if (component.holds.length === 0) detach(component.self, component.type);
}

/** Gives an agent a component that its definition has gained. */
export function gain(agent: Agent, type: AnyComponentType): void {
  const component = fit(agent, type as ComponentType, DEFINED);
  prime(component, agent.blueprint.parts.get(type)?.state);
  agent.world.admitComponent(component);
  // What starting does could not be heard in a stored world.
  if (agent.present) start(component);
  else catchUp(component, component.state);
}

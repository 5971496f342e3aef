import { declaredId } from "../core/names.ts";
import type { Agent } from "./agent.ts";
import { defaultsOf, type FieldDeclarations, type FieldMap, field, type ValuesOf } from "./field.ts";
import type { FieldValues } from "./value.ts";

export interface EventType<F = FieldValues> {
  /** The full name. */
  readonly id: string;
  readonly about: string;
  readonly fields: FieldMap;
  readonly defaults: F;
  /** Whether the event is sent so often that it would flood a trace. */
  readonly noisy?: boolean;
}

/** An event on its way through the handlers. */
export interface Dispatch<F = FieldValues> {
  readonly type: EventType<F>;
  readonly target: Agent;
  readonly fields: F;
  cancelled: boolean;
}

export function createEventType<F = FieldValues>(id: string, about: string, fields: FieldMap): EventType<F> {
  return { id, about, fields, defaults: defaultsOf(fields) as F };
}

/** Declares an event. A code mod gives the full name, such as `my_mod:lit`. A bare name belongs to the pack `base`. */
export function defineEvent<D extends FieldDeclarations>(
  name: string,
  about: string,
  fields: D,
): EventType<ValuesOf<D>> {
  return createEventType(declaredId(name), about, new Map(Object.entries(fields)));
}

export const spawned = defineEvent(
  "spawned",
  "The agent has come to be, and is whole. A component that changed content adds to an existing agent hears it too, once.",
  {},
);
export const contentChanged = defineEvent(
  "content_changed",
  "The packs have changed since the agent last ran: a save was opened with other mods, or `dev` reloaded. Work out again any state that comes from definitions.",
  {},
);
export const destroyed = defineEvent("destroyed", "The agent is about to go.", {});
export const laden = defineEvent("laden", "The action `carry` has given the agent something to carry.", {
  what: field.agent("What."),
});
export const died = defineEvent("died", "The agent's life has ended. It is not destroyed by this.", {
  source: field.agent("Who ended it."),
});

// Attaches and detaches components while an agent lives. Each reason for a component to be there is a hold, and the
// component stays until its last hold is removed.
import { secondsToTicks } from "../core/time.ts";
import type { Agent } from "./agent.ts";
import type { AnyComponentType, Component, ComponentHold, ComponentSettings, ComponentType } from "./component.ts";
import { updateModifiersAround, withModifiers } from "./modifiers.ts";
import { type ComponentTimer, isTimerRunning, startTimer } from "./timers.ts";
import { type FieldValues, hasFields } from "./value.ts";

export const HELD_BY_DEFINITION = "definition";
/** The holds of a component that only its agent's definition holds. Most components share this one array. */
export const DEFINITION_HOLDS: readonly ComponentHold[] = [{ by: HELD_BY_DEFINITION, settings: {} }];
/** Names the hold of an `attach` that has a `for`, and also the timer that ends that hold. */
export const HELD_BY_TIMED_ATTACH = "$timed";
export const HELD_BY_ATTACH = "attach";
/** The holds of a component that was attached with no settings, as nearly every `position` is. */
export const PLAIN_ATTACH_HOLDS: readonly ComponentHold[] = [{ by: HELD_BY_ATTACH, settings: {} }];

/** Settings and state for a component, as `with` gives them. */
export interface AttachValues<S = FieldValues, T = FieldValues> {
  readonly settings?: Partial<S>;
  readonly state?: Partial<T>;
  /** See `ComponentHold`. */
  readonly pack?: string | undefined;
}

export function isHeldByDefinition(holds: readonly ComponentHold[]): boolean {
  return holds.some(({ by }) => by === HELD_BY_DEFINITION);
}

/** This is true of most components. */
export function isHeldOnlyByDefinition(holds: readonly ComponentHold[]): boolean {
  return holds.length === 1 && holds[0]?.by === HELD_BY_DEFINITION;
}

function settingsOf(agent: Agent, type: AnyComponentType, holds: readonly ComponentHold[]): ComponentSettings {
  let settings = agent.definition.components.get(type)?.settings ?? type.defaults.settings;
  for (const hold of holds) if (hasFields(hold.settings)) settings = { ...settings, ...hold.settings };
  return settings;
}

const NO_TIMERS: Component["timers"] = [];

/** Creates a component with default state, without adding it to the agent. */
export function newComponent(self: Agent, anyType: AnyComponentType, holds: readonly ComponentHold[]): Component {
  const type = anyType as ComponentType;
  const base = settingsOf(self, type, holds);
  const settings = withModifiers(self, type, base);
  // A type with no state fields has nothing to write, so all its components share one state object.
  const state = type.state.size === 0 ? type.defaults.state : { ...type.defaults.state };
  return { type, self, settings, base, state, holds, timers: NO_TIMERS, memo: undefined };
}

/** Adds a component with default state to an agent, without running any hooks. */
export function addBareComponent<S, T>(
  agent: Agent,
  type: ComponentType<S, T>,
  holds: readonly ComponentHold[],
): Component<S, T> {
  const component = newComponent(agent, type, holds);
  agent.setComponents([...agent.components, component]);
  return component as Component<S, T>;
}

/** Sets a new component's initial state, from the given values and then from its type's `initState` hook. */
export function initComponentState(component: Component, given: Partial<FieldValues> | undefined): void {
  Object.assign(component.state, given);
  try {
    component.type.initState?.(component, given);
  } catch (error) {
    component.self.world.game.reportScriptError(error);
  }
}

/**
 * Starts a timer's next period, if the timer has an `every`. If evaluating the period fails, the period is one second.
 */
export function restartRepeatingTimer({
  component,
  name,
  handler,
}: Pick<ComponentTimer, "component" | "name" | "handler">): void {
  const every = handler?.every;
  if (!every) return;
  let seconds = 1;
  try {
    seconds = every(component);
  } catch (error) {
    component.self.world.game.reportScriptError(error);
  } finally {
    startTimer(component, name, secondsToTicks(seconds));
  }
}

/** Starts each of a component's repeating timers that is not already running. */
export function startIdleTimers(component: Component): void {
  for (const [name, handler] of component.type.timers)
    if (!isTimerRunning(component, name)) restartRepeatingTimer({ component, name, handler });
}

/** A hook may run scripts that attach and detach components in turn, so it counts towards the nesting limit. */
function runHook(component: Component, name: "start" | "stop"): void {
  const { type, self } = component;
  if (type[name]) self.world.game.budget.nested(type.id, () => type[name]?.(component));
}

/** Starts a new component's repeating timers, and runs its `start` hook. */
export function startComponent(component: Component): void {
  for (const [name, handler] of component.type.timers) restartRepeatingTimer({ component, name, handler });
  try {
    runHook(component, "start");
  } catch (error) {
    component.self.world.game.reportScriptError(error);
  }
}

function setHolds(component: Component, holds: readonly ComponentHold[], state?: Partial<FieldValues>): void {
  const { type, self } = component;
  const change = () => {
    Object.assign(component.state, state);
    component.holds = holds;
    component.base = settingsOf(self, type, holds);
    component.settings = withModifiers(self, type, component.base);
    if (type.groupOf) self.world.regroup(component);
    type.changed?.(component);
  };
  // Caches rely on the `changed` hook, so if the nesting limit stops that hook, the change must not happen either.
  if (type.changed) self.world.game.budget.nested(type.id, change);
  else change();
}

/**
 * Adds a new `attach` hold to the earlier ones. Together they act as one hold in which each setting has its latest
 * value, but each pack's settings are kept separate so that they can be removed separately.
 */
function mergeAttachHolds(earlier: readonly ComponentHold[], latest: ComponentHold): ComponentHold[] {
  const last = earlier.at(-1);
  const continues = last !== undefined && last.pack === latest.pack;
  const merged = continues ? { ...latest, settings: { ...last.settings, ...latest.settings } } : latest;
  const rest = (continues ? earlier.slice(0, -1) : earlier).flatMap((other) => {
    if (other.pack !== latest.pack) return [other];
    const kept = Object.entries(other.settings).filter(([name]) => !Object.hasOwn(merged.settings, name));
    return kept.length > 0 ? [{ ...other, settings: Object.fromEntries(kept) }] : [];
  });
  return [...rest, merged];
}

function renewHold(component: Component, latest: ComponentHold, state: Partial<FieldValues> | undefined): void {
  const { by, pack, settings } = latest;
  const { holds, type } = component;
  // Scripts renew a hold with no settings every few ticks to keep a flag component attached, so this path must not
  // allocate.
  const last = holds.at(-1);
  if (last?.by === by && last.pack === pack && !hasFields(last.settings) && !hasFields(settings) && !type.changed) {
    Object.assign(component.state, state);
    return;
  }
  const earlier = by === HELD_BY_ATTACH || by === HELD_BY_TIMED_ATTACH ? holds.filter((other) => other.by === by) : [];
  setHolds(component, [...holds.filter((other) => other.by !== by), ...mergeAttachHolds(earlier, latest)], state);
}

/**
 * Adds or renews a hold, and attaches the component if the agent lacks it. A component that is already attached keeps
 * its state.
 */
export function addHold<S, T>(
  agent: Agent,
  type: ComponentType<S, T>,
  by: string,
  given: AttachValues<S, T>,
): Component<S, T> {
  const { pack } = given;
  const settings = { ...given.settings } as FieldValues;
  const latest: ComponentHold = pack === undefined ? { by, settings } : { by, settings, pack };
  let component = agent.get(type as ComponentType);
  if (component) {
    renewHold(component, latest, given.state as FieldValues);
  } else {
    agent.world.game.budget.spend(agent.components.length >> 2);
    component = addBareComponent(agent, type as ComponentType, [latest]);
    try {
      initComponentState(component, given.state as FieldValues);
    } finally {
      // The component is already on the agent, so it must be indexed even if a limit was exceeded.
      agent.world.indexComponent(component);
      updateModifiersAround(component);
    }
    if (agent.life !== "forming") startComponent(component);
  }
  return component as Component<S, T>;
}

/** Removes one hold and the settings that came with it. The component is detached if no hold remains. */
export function removeHold(agent: Agent, type: AnyComponentType, by: string): void {
  const component = agent.get(type as ComponentType);
  const holds = component?.holds.filter((other) => other.by !== by);
  if (!component || !holds || holds.length === component.holds.length) return;
  if (holds.length > 0) setHolds(component, holds);
  else detach(agent, type);
}

export function attach<S, T>(
  agent: Agent,
  type: ComponentType<S, T>,
  given: AttachValues<NoInfer<S>, NoInfer<T>> = {},
  ticks?: number,
): Component<S, T> {
  const component = addHold(agent, type, ticks === undefined ? HELD_BY_ATTACH : HELD_BY_TIMED_ATTACH, given);
  if (ticks !== undefined) startTimer(component, HELD_BY_TIMED_ATTACH, ticks);
  return component;
}

/** Marks a component as removed and stops its timers, so that any dispatch in progress skips it. */
export function retireComponent(component: Component): void {
  component.holds = [];
  for (const timer of component.timers) component.self.world.timers.stop(timer);
}

/** Removes a component, regardless of its holds. */
export function detach(agent: Agent, type: AnyComponentType): void {
  const component = agent.get(type as ComponentType);
  if (!component || agent.life === "gone") return;
  retireComponent(component);
  agent.setComponents(agent.components.filter((other) => other !== component));
  agent.world.unindexComponent(component);
  updateModifiersAround(component);
  runHook(component, "stop");
}

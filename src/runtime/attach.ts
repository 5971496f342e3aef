// Components come and go while an agent lives. One stays for as long as anything holds it.
import { ticksIn } from "../core/time.ts";
import type { Agent } from "./agent.ts";
import type { AnyComponentType, Component, ComponentType, Hold, Settings } from "./component.ts";
import { updateModifiersAround, withModifiers } from "./modifiers.ts";
import { type Alarm, isTimerRunning, startTimer } from "./timers.ts";
import { type Fields, hasFields } from "./value.ts";

export const DEFINITION = "definition";
/** The hold of an agent's definition, which most components have alone and so can share. */
export const DEFINED: readonly Hold[] = [{ by: DEFINITION, settings: {} }];
/** The hold of an `attach` that has a `for`, and the name of the timer that ends it. */
export const TIMED = "$timed";
export const ATTACHED = "attach";
/** The hold of an `attach` with no settings, which nearly every `position` has. */
export const ATTACHED_PLAINLY: readonly Hold[] = [{ by: ATTACHED, settings: {} }];

/** Settings and state for a component, as `with` gives them. */
export interface Given<S = Fields, T = Fields> {
  readonly settings?: Partial<S>;
  readonly state?: Partial<T>;
  /** See `Hold`. */
  readonly pack?: string | undefined;
}

/** Whether an agent's definition is among the reasons for a component to stay. */
export function isDefined(holds: readonly Hold[]): boolean {
  return holds.some(({ by }) => by === DEFINITION);
}

/** As is so for most components. */
export function isOnlyDefined(holds: readonly Hold[]): boolean {
  return holds.length === 1 && holds[0]?.by === DEFINITION;
}

function settingsOf(agent: Agent, type: AnyComponentType, holds: readonly Hold[]): Settings {
  let settings = agent.blueprint.parts.get(type)?.settings ?? type.defaults.settings;
  for (const hold of holds) if (hasFields(hold.settings)) settings = { ...settings, ...hold.settings };
  return settings;
}

const NO_TIMERS: Component["timers"] = [];

/** A component with default state, which is on no agent's list yet. */
export function newComponent(self: Agent, anyType: AnyComponentType, holds: readonly Hold[]): Component {
  const type = anyType as ComponentType;
  const base = settingsOf(self, type, holds);
  const settings = withModifiers(self, type, base);
  // With no fields there is nothing to write, so flags share one.
  const state = type.state.size === 0 ? type.defaults.state : { ...type.defaults.state };
  return { type, self, settings, base, state, holds, timers: NO_TIMERS, memo: undefined };
}

/** Puts a component with default state on an agent, and runs nothing. */
export function fit<S, T>(agent: Agent, type: ComponentType<S, T>, holds: readonly Hold[]): Component<S, T> {
  const component = newComponent(agent, type, holds);
  agent.setComponents([...agent.components, component]);
  return component as Component<S, T>;
}

/** Gives a new component its first state. */
export function prime(component: Component, given: Partial<Fields> | undefined): void {
  Object.assign(component.state, given);
  try {
    component.type.first?.(component, given);
  } catch (error) {
    component.self.world.game.absorb(error);
  }
}

/** Starts a timer's next period, if it has an `every`. One that cannot be worked out is tried again in a second. */
export function rearm({ component, name, handler }: Pick<Alarm, "component" | "name" | "handler">): void {
  const every = handler?.every;
  if (!every) return;
  let seconds = 1;
  try {
    seconds = every(component);
  } catch (error) {
    component.self.world.game.absorb(error);
  } finally {
    startTimer(component, name, ticksIn(seconds));
  }
}

/** Starts those of a component's repeating timers that are not running. */
export function armIdle(component: Component): void {
  for (const [name, handler] of component.type.timers)
    if (!isTimerRunning(component, name)) rearm({ component, name, handler });
}

/** A hook may run scripts, which may attach and detach in turn, so it counts as nesting. */
function runHook(component: Component, name: "start" | "stop"): void {
  const { type, self } = component;
  if (type[name]) self.world.game.budget.nested(type.id, () => type[name]?.(component));
}

/** Sets a new component going. */
export function start(component: Component): void {
  for (const [name, handler] of component.type.timers) rearm({ component, name, handler });
  try {
    runHook(component, "start");
  } catch (error) {
    component.self.world.game.absorb(error);
  }
}

function setHolds(component: Component, holds: readonly Hold[], state?: Partial<Fields>): void {
  const { type, self } = component;
  const change = () => {
    Object.assign(component.state, state);
    component.holds = holds;
    component.base = settingsOf(self, type, holds);
    component.settings = withModifiers(self, type, component.base);
    if (type.groupOf) self.world.regroup(component);
    type.changed?.(component);
  };
  // Caches go by that hook, so nesting too deep for it must change nothing.
  if (type.changed) self.world.game.budget.nested(type.id, change);
  else change();
}

/**
 * The holds that `attach` has made, once it has made another. They act as one hold in which each setting has the value
 * that was given last, but each pack's settings are kept apart, so that those of one pack can be taken away.
 */
function accumulated(earlier: readonly Hold[], latest: Hold): Hold[] {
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

function renew(component: Component, latest: Hold, state: Partial<Fields> | undefined): void {
  const { by, pack, settings } = latest;
  const { holds, type } = component;
  // Scripts renew a plain hold every few ticks to keep a flag up, which should make no garbage.
  const last = holds.at(-1);
  if (last?.by === by && last.pack === pack && !hasFields(last.settings) && !hasFields(settings) && !type.changed) {
    Object.assign(component.state, state);
    return;
  }
  const earlier = by === ATTACHED || by === TIMED ? holds.filter((other) => other.by === by) : [];
  setHolds(component, [...holds.filter((other) => other.by !== by), ...accumulated(earlier, latest)], state);
}

/** Adds a reason for an agent to have a component, or renews it. One that is already there keeps its state. */
export function hold<S, T>(agent: Agent, type: ComponentType<S, T>, by: string, given: Given<S, T>): Component<S, T> {
  const { pack } = given;
  const settings = { ...given.settings } as Fields;
  const latest: Hold = pack === undefined ? { by, settings } : { by, settings, pack };
  let component = agent.get(type as ComponentType);
  if (component) {
    renew(component, latest, given.state as Fields);
  } else {
    agent.world.game.budget.spend(agent.components.length >> 2);
    component = fit(agent, type as ComponentType, [latest]);
    try {
      prime(component, given.state as Fields);
    } finally {
      // The agent has it by now, even if a limit was passed.
      agent.world.admitComponent(component);
      updateModifiersAround(component);
    }
    if (agent.life !== "forming") start(component);
  }
  return component as Component<S, T>;
}

/** Takes away one reason for a component to stay, and the settings that came with it. */
export function letGo(agent: Agent, type: AnyComponentType, by: string): void {
  const component = agent.get(type as ComponentType);
  const holds = component?.holds.filter((other) => other.by !== by);
  if (!component || !holds || holds.length === component.holds.length) return;
  if (holds.length > 0) setHolds(component, holds);
  else detach(agent, type);
}

export function attach<S, T>(
  agent: Agent,
  type: ComponentType<S, T>,
  given: Given<NoInfer<S>, NoInfer<T>> = {},
  ticks?: number,
): Component<S, T> {
  const component = hold(agent, type, ticks === undefined ? ATTACHED : TIMED, given);
  if (ticks !== undefined) startTimer(component, TIMED, ticks);
  return component;
}

/** Marks a component as gone, so that its timers and any dispatch under way pass it by. */
export function retire(component: Component): void {
  component.holds = [];
  for (const timer of component.timers) component.self.world.timers.stop(timer);
}

/** Removes a component, whatever holds it. */
export function detach(agent: Agent, type: AnyComponentType): void {
  const component = agent.get(type as ComponentType);
  if (!component || agent.life === "gone") return;
  retire(component);
  agent.setComponents(agent.components.filter((other) => other !== component));
  agent.world.dismissComponent(component);
  updateModifiersAround(component);
  runHook(component, "stop");
}

import type { Agent } from "./agent.ts";
import type { Dispatch, EventType } from "./event.ts";
import { type Declarations, defaultsOf, type FieldMap, type ValuesOf } from "./field.ts";
import type { Modifier } from "./modifiers.ts";
import type { Alarm } from "./timers.ts";
import type { Fields } from "./value.ts";

/** Built-in components act late, so that an ordinary handler can change an event first. */
const BUILT_IN_PRIORITY = -100;

export type Settings = Readonly<Record<string, unknown>>;
export type HandlerScope = "self" | "holder" | "world";

export interface Handler {
  readonly name: string;
  readonly event: EventType<unknown>;
  readonly priority: number;
  readonly scope: HandlerScope;
  /** With the scope `holder`: hear only while carried in this slot. */
  readonly slot?: string | undefined;
  /** `FILE:LINE`, if it is written in YAML. */
  readonly where?: string;
  run(component: Component, fields: Fields, dispatch: Dispatch): void;
}

/** What a named timer does. One with `every` (in seconds) starts with its component, and repeats. */
export interface TimerHandler<S = Settings, T = Fields> {
  every?(component: Component<S, T>): number;
  run(component: Component<S, T>): void;
}

/** A setting that is the maximum of some of a component's state. */
export interface Maximum<S, T> {
  readonly setting: string;
  /** Modifiers have changed the setting from `before`. `shift` is the part that those with `shifts_current` caused. */
  moved(component: Component<S, T>, before: number, shift: number): void;
}

export interface Hooks<S, T> {
  /** Works out the first values of state. Those in `given` are there already, and should stay. */
  first?(component: Component<S, T>, given: Partial<T> | undefined): void;
  /** Once, when the component's agent is whole and has heard `spawned`, or when it is attached later. */
  start?(component: Component<S, T>): void;
  /** Once, when it has been detached from an agent that stays. */
  stop?(component: Component<S, T>): void;
  /** It has come into a world, by any means, restoring included. For caches only. */
  enter?(component: Component<S, T>): void;
  /** It has gone from a world, by any means. For caches only. */
  leave?(component: Component<S, T>): void;
  /** A script has written its state, or its settings have changed. If it has a number setting, this may run no script. */
  changed?(component: Component<S, T>): void;
  readonly maximum?: Maximum<S, T>;
  /** It has been restored, perhaps into changed content. With the same content this must change nothing. */
  restored?(component: Component<S, T>): void;
  /** Sorts those that have it into groups by its settings, so that a search of a place can pass over a whole one. */
  groupOf?(component: Component<S, T>): string;
  /** An event has passed all handlers uncancelled. On the `world` agent, this hears everyone's. */
  follow?(component: Component<S, T>, dispatch: Dispatch): void;
}

export interface ComponentType<S = Settings, T = Fields> extends Hooks<S, T> {
  /** The full name. */
  readonly id: string;
  readonly about: string;
  readonly settings: FieldMap;
  readonly state: FieldMap;
  /** Of every field. */
  readonly defaults: { readonly settings: Settings; readonly state: Readonly<Fields> };
  /** Full names of the components that an agent's definition must have beside this one. */
  readonly requires: readonly string[];
  readonly handlers: readonly Handler[];
  readonly timers: ReadonlyMap<string, TimerHandler<S, T>>;
  readonly modifiers: readonly Modifier[];
  /** Agents keep it at hand, since it is asked for more than all others together. Only one type may be. */
  readonly handy?: boolean;
  /** It is written in YAML. */
  readonly scripted?: boolean;
  /** What its definition says under the keys that features add, such as `interactions`. */
  readonly extras?: ReadonlyMap<string, unknown>;
}

/** Any component type, for lists of them. */
export type AnyComponentType = ComponentType<unknown, unknown>;

/**
 * A reason for a component to stay, with the settings that it brings. Later holds win. `pack` names the mod whose script
 * attached another pack's component, so that the hold can sleep while that mod is off.
 */
export type Hold = { readonly by: string; readonly settings: Fields; readonly pack?: string };

/** A component on an agent. */
export interface Component<S = Settings, T = Fields> {
  readonly type: ComponentType<S, T>;
  readonly self: Agent;
  /** What scripts and features read: `base`, with the modifiers applied. */
  settings: Readonly<S>;
  /** The settings as its definition and its holds give them. */
  base: Readonly<S>;
  readonly state: T;
  /** Empty once the component has gone. */
  holds: readonly Hold[];
  /** Those that it has ever started. */
  timers: readonly Alarm[];
  /** For its type to keep what it has worked out. Like any cache, it is not saved. */
  memo: unknown;
}

/** Gives every type the same properties in the same order, which engines read much faster than a medley. */
export function componentType<S, T>(given: Omit<ComponentType<S, T>, "defaults">): ComponentType<S, T> {
  const { id, about, settings, state, requires, handlers, timers, modifiers, handy, scripted, extras } = given;
  const { first, start, stop, enter, leave, changed, maximum, restored, groupOf, follow } = given;
  const defaults = { settings: defaultsOf(settings), state: defaultsOf(state) as Fields };
  const hooks = { first, start, stop, enter, leave, changed, maximum, restored, groupOf, follow };
  return {
    id,
    about,
    settings,
    state,
    defaults,
    requires,
    handlers,
    timers,
    modifiers,
    handy,
    scripted,
    extras,
    ...hooks,
  };
}

type On<S, T> = <F>(
  event: EventType<F>,
  run: (component: Component<S, T>, event: F, dispatch: Dispatch<F>) => void,
  options?: Partial<Pick<Handler, "priority" | "scope" | "slot">>,
) => Handler;

interface Declaration<S extends Declarations, T extends Declarations> extends Hooks<ValuesOf<S>, ValuesOf<T>> {
  about: string;
  handy?: boolean;
  settings?: S;
  state?: T;
  requires?: readonly { readonly id: string }[];
  handlers?(on: On<ValuesOf<S>, ValuesOf<T>>): Handler[];
  timers?: Record<string, TimerHandler<ValuesOf<S>, ValuesOf<T>>>;
}

type Nothing = Record<never, never>;

/** Declares a built-in component. */
export function defineComponent<S extends Declarations = Nothing, T extends Declarations = Nothing>(
  name: string,
  { settings, state, requires = [], handlers, timers = {}, ...rest }: Declaration<S, T>,
): ComponentType<ValuesOf<S>, ValuesOf<T>> {
  const on: On<ValuesOf<S>, ValuesOf<T>> = (event, run, options) => ({
    name: event.id,
    event,
    priority: BUILT_IN_PRIORITY,
    scope: "self",
    run: run as unknown as Handler["run"],
    ...options,
  });
  return componentType({
    ...rest,
    id: `base:${name}`,
    settings: new Map(Object.entries(settings ?? {})),
    state: new Map(Object.entries(state ?? {})),
    requires: requires.map(({ id }) => id),
    handlers: handlers?.(on) ?? [],
    timers: new Map(Object.entries(timers)),
    modifiers: [],
  });
}

/** The component that a type declares, as in `ComponentOf<typeof health>`. */
export type ComponentOf<C> = C extends ComponentType<infer S, infer T> ? Component<S, T> : never;

import { declaredId } from "../core/names.ts";
import type { Agent } from "./agent.ts";
import type { Content } from "./content.ts";
import type { Dispatch, EventType } from "./event.ts";
import { defaultsOf, type FieldDeclarations, type FieldMap, type ValuesOf } from "./field.ts";
import type { Modifier } from "./modifiers.ts";
import type { ComponentTimer } from "./timers.ts";
import type { FieldValues } from "./value.ts";
import type { World } from "./world.ts";

/** Built-in components act late, so that an ordinary handler can change an event first. */
const BUILT_IN_PRIORITY = -100;

export type ComponentSettings = Readonly<Record<string, unknown>>;
export type HandlerScope = "self" | "holder" | "world";

/** The components, by full name, whose handlers of the same event a handler must run before and after. */
export interface HandlerOrder {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

export interface Handler {
  readonly name: string;
  readonly event: EventType<unknown>;
  readonly priority: number;
  readonly order?: HandlerOrder | undefined;
  readonly scope: HandlerScope;
  /** With the scope `holder`, the handler runs only while its agent is carried in this slot. */
  readonly slot?: string | undefined;
  /** The handler's `FILE:LINE`, if it is written in YAML. */
  readonly where?: string;
  run(component: Component, fields: FieldValues, dispatch: Dispatch): void;
}

/** The handler of a named timer. A timer with `every` (in seconds) starts with its component, and repeats. */
export interface TimerHandler<S = ComponentSettings, T = FieldValues> {
  every?(component: Component<S, T>): number;
  run(component: Component<S, T>): void;
}

/** A setting that is the upper bound of one of the component's state fields, as `health.max` is. */
export interface MaximumSetting<S, T> {
  readonly setting: string;
  /**
   * Called when modifiers have changed the setting from `before`. `shift` is the part of the change that modifiers with
   * `shifts_current` caused.
   */
  moved(component: Component<S, T>, before: number, shift: number): void;
}

/**
 * A function that updates all of a world's components of one type in a single pass, at the start of every tick. It has
 * no work budget, so it must not send events or run scripts. Use a timer for that.
 */
export type System = (world: World) => void;

export interface ComponentHooks<S, T> {
  readonly system?: System;
  /** Computes the initial state. The values in `given` are already set, and should be kept. */
  initState?(component: Component<S, T>, given: Partial<T> | undefined): void;
  /**
   * Runs once: after the agent has been created and has received `spawned`, or when the component is attached later.
   */
  start?(component: Component<S, T>): void;
  /** Runs once, when the component is detached from an agent that continues to exist. */
  stop?(component: Component<S, T>): void;
  /** Runs whenever the component enters a world, including by a restore. Use it only to update caches. */
  enter?(component: Component<S, T>): void;
  /** Runs whenever the component leaves a world, for any reason. Use it only to update caches. */
  leave?(component: Component<S, T>): void;
  /**
   * Runs after a script writes the component's state, or its settings change. If the component has a number setting,
   * this hook must not run scripts.
   */
  changed?(component: Component<S, T>): void;
  readonly maximum?: MaximumSetting<S, T>;
  /**
   * Runs after the component is restored, possibly into changed content. With unchanged content, this hook must change
   * nothing.
   */
  restored?(component: Component<S, T>): void;
  /** Returns the component's group, based on its settings, so that a proximity search can skip a whole group. */
  groupOf?(component: Component<S, T>): string;
  /**
   * Runs after an event has passed all its handlers without being cancelled. On the `world` agent, it runs for every
   * agent's events.
   */
  afterEvent?(component: Component<S, T>, dispatch: Dispatch): void;
  /** Lists the events for which `afterEvent` runs on every agent that has this component, whoever the target is. */
  worldEvents?(content: Content): Iterable<EventType<unknown>>;
}

/** The definition of a kind of component: its fields, event handlers, timers, modifiers and hooks. */
export interface ComponentType<S = ComponentSettings, T = FieldValues> extends ComponentHooks<S, T> {
  /** The full name. */
  readonly id: string;
  readonly about: string;
  readonly settings: FieldMap;
  readonly state: FieldMap;
  /** The default value of every field. */
  readonly defaults: { readonly settings: ComponentSettings; readonly state: Readonly<FieldValues> };
  /** Full names of the components that an agent's definition must have beside this one. */
  readonly requires: readonly string[];
  readonly handlers: readonly Handler[];
  readonly timers: ReadonlyMap<string, TimerHandler<S, T>>;
  readonly modifiers: readonly Modifier[];
  /**
   * Agents keep this component in a field of their own, because it is looked up more than all others together. Only one
   * type may set this.
   */
  readonly inlineSlot?: boolean;
  /** Whether the component is defined in YAML. */
  readonly scripted?: boolean;
  /** The values of the keys that features add to component definitions, such as `interactions`. */
  readonly extras?: ReadonlyMap<string, unknown>;
}

/** Any component type, for lists of them. */
export type AnyComponentType = ComponentType<unknown, unknown>;

/**
 * A reason for a component to stay attached, with the settings that it brings. Later holds override earlier ones.
 * `pack` names the mod whose script attached another pack's component, so that the hold can be suspended while that mod
 * is off.
 */
export type ComponentHold = { readonly by: string; readonly settings: FieldValues; readonly pack?: string };

/** An instance of a component type, attached to an agent. */
export interface Component<S = ComponentSettings, T = FieldValues> {
  readonly type: ComponentType<S, T>;
  readonly self: Agent;
  /** What scripts and features read: `base`, with the modifiers applied. */
  settings: Readonly<S>;
  /** The settings before modifiers, as the agent's definition and the holds give them. */
  base: Readonly<S>;
  readonly state: T;
  /** Empty once the component has been removed. */
  holds: readonly ComponentHold[];
  /** Every timer that this component has ever started, including stopped ones. */
  timers: readonly ComponentTimer[];
  /** A slot in which the component's type may cache derived data. It is not saved. */
  memo: unknown;
}

/**
 * Gives every component type the same properties in the same order, because JavaScript engines read objects of one
 * shape much faster.
 */
export function createComponentType<S, T>(given: Omit<ComponentType<S, T>, "defaults">): ComponentType<S, T> {
  const { id, about, settings, state, requires, handlers, timers, modifiers, inlineSlot, scripted, extras } = given;
  const { system, initState, start, stop, enter, leave, changed, maximum, restored, groupOf, afterEvent } = given;
  const defaults = { settings: defaultsOf(settings), state: defaultsOf(state) as FieldValues };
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
    inlineSlot,
    scripted,
    extras,
    system,
    initState,
    start,
    stop,
    enter,
    leave,
    changed,
    maximum,
    restored,
    groupOf,
    afterEvent,
    worldEvents: given.worldEvents,
  };
}

/** A component type's settings and state fields together. */
export function allFieldsOf({ settings, state }: ComponentType): FieldMap {
  return new Map([...settings, ...state]);
}

type HandlerFactory<S, T> = <F>(
  event: EventType<F>,
  run: (component: Component<S, T>, event: F, dispatch: Dispatch<F>) => void,
  options?: Partial<Pick<Handler, "priority" | "scope" | "slot">>,
) => Handler;

interface ComponentDeclaration<S extends FieldDeclarations, T extends FieldDeclarations>
  extends ComponentHooks<ValuesOf<S>, ValuesOf<T>> {
  about: string;
  inlineSlot?: boolean;
  settings?: S;
  state?: T;
  requires?: readonly { readonly id: string }[];
  handlers?(on: HandlerFactory<ValuesOf<S>, ValuesOf<T>>): Handler[];
  timers?: Record<string, TimerHandler<ValuesOf<S>, ValuesOf<T>>>;
}

type NoFields = Record<never, never>;

/**
 * Declares a component. A code mod gives the full name, such as `my_mod:glow`. A bare name belongs to the pack `base`.
 */
export function defineComponent<S extends FieldDeclarations = NoFields, T extends FieldDeclarations = NoFields>(
  name: string,
  { settings, state, requires = [], handlers, timers = {}, ...rest }: ComponentDeclaration<S, T>,
): ComponentType<ValuesOf<S>, ValuesOf<T>> {
  const on: HandlerFactory<ValuesOf<S>, ValuesOf<T>> = (event, run, options) => ({
    name: event.id,
    event,
    priority: BUILT_IN_PRIORITY,
    scope: "self",
    run: run as unknown as Handler["run"],
    ...options,
  });
  return createComponentType({
    ...rest,
    id: declaredId(name),
    settings: new Map(Object.entries(settings ?? {})),
    state: new Map(Object.entries(state ?? {})),
    requires: requires.map(({ id }) => id),
    handlers: handlers?.(on) ?? [],
    timers: new Map(Object.entries(timers)),
    modifiers: [],
  });
}

/** The instance type of a component type, as in `ComponentOf<typeof health>`. */
export type ComponentOf<C> = C extends ComponentType<infer S, infer T> ? Component<S, T> : never;

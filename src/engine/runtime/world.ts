import type { Json } from "../core/hash.ts";
import { Random } from "../core/random.ts";
import type { Agent } from "./agent.ts";
import { AgentIndex } from "./agent-index.ts";
import type { AnyComponentType, Component } from "./component.ts";
import type { Game } from "./game.ts";
import { TimerSchedule } from "./timers.ts";

/**
 * Describes a per-world singleton, such as the world's cells. A resource with a `save` method is part of the game's
 * state, and its feature must list it under `resources`. A resource with no `save` method is a cache.
 */
export interface Resource<T> {
  readonly name: string;
  create(world: World): T;
  save?(resource: T, world: World): Json;
  /** Returns a short substitute for the saved form, for hashing a resource that is large. */
  hash?(resource: T, world: World): Json;
  restore?(saved: Json, world: World): T;
  /** For a cache that something else refers to: runs when the cache is dropped. */
  drop?(resource: T): void;
}

/** A cache that is notified when an agent gains or loses a component, or enters or leaves the world with it. */
export interface ComponentObserver {
  add(agent: Agent): void;
  delete(agent: Agent): void;
}

const ALL_AGENTS = "";

/** One level of a game, with its own agents, timers, resources and clock. Only the game's running world advances. */
export class World {
  readonly timers = new TimerSchedule();
  readonly streams = new Map<string, Random>();
  readonly observers = new Map<AnyComponentType, ComponentObserver>();
  /** The agent that scripts call `world`. */
  root!: Agent;
  tick = 0;
  private readonly resources = new Map<Resource<unknown>, unknown>();
  private readonly byComponent = new AgentIndex<AnyComponentType>();
  private readonly byDefinition = new AgentIndex<string>();

  constructor(
    readonly game: Game,
    readonly name: string,
    readonly seed: number,
  ) {}

  /**
   * `agents`, `having` and `ofKind` return live lists in id order. Copy a list before doing anything that could change
   * it.
   */
  get agents(): readonly Agent[] {
    return this.byDefinition.of(ALL_AGENTS);
  }

  having(type: AnyComponentType): readonly Agent[] {
    return this.byComponent.of(type);
  }

  /** The agents of a definition and of its descendants. */
  ofKind(id: string): readonly Agent[] {
    return this.byDefinition.of(id);
  }

  agent(id: number): Agent | undefined {
    return this.byDefinition.find(ALL_AGENTS, id);
  }

  /** Returns the named random stream, which is derived from the world's seed on first use. */
  random(name: string): Random {
    if (!this.streams.has(name)) this.streams.set(name, Random.stream(this.seed, name));
    return this.streams.get(name) as Random;
  }

  resource<T>(resource: Resource<T>): T {
    const known = this.resources.get(resource);
    if (known !== undefined) return known as T;
    const made = resource.create(this);
    this.setResource(resource, made);
    return made;
  }

  /** Sets a resource while the world is being built, before it has agents. */
  setResource<T>(resource: Resource<T>, value: T): void {
    // Snapshots and hashes hold the listed resources by name, so they would silently leave out any other.
    if (resource.save && resource !== this.game.content.resources.find(({ name }) => name === resource.name))
      throw new Error(`The saved resource "${resource.name}" needs a unique name and a feature that lists it.`);
    this.resources.set(resource, value);
  }

  /** Replaces a resource that caches are derived from, and rebuilds all the caches. */
  replaceResource<T>(resource: Resource<T>, value: T): void {
    const components = this.agents.flatMap((agent) => agent.components);
    for (const component of components) component.type.leave?.(component);
    this.dropCaches();
    this.setResource(resource, value);
    for (const component of components) component.type.enter?.(component);
  }

  /**
   * Call this only while no component is entered in the world, because entered components are recorded in the caches.
   */
  dropCaches(): void {
    for (const [resource, cache] of this.resources) {
      if (resource.save) continue;
      resource.drop?.(cache);
      this.resources.delete(resource);
    }
    this.observers.clear();
  }

  addAgent(agent: Agent): void {
    agent.world = this;
    this.byDefinition.add(ALL_AGENTS, agent);
    for (const id of agent.definition.lineage) this.byDefinition.add(id, agent);
    for (const component of agent.components) this.indexComponent(component);
  }

  removeAgent(agent: Agent): void {
    for (const component of agent.components) this.unindexComponent(component);
    for (const id of agent.definition.lineage) this.byDefinition.delete(id, agent);
    this.byDefinition.delete(ALL_AGENTS, agent);
  }

  indexComponent(component: Component): void {
    this.byComponent.add(component.type, component.self);
    component.type.enter?.(component);
    this.observers.get(component.type)?.add(component.self);
  }

  regroup({ type, self }: Component): void {
    this.observers.get(type)?.delete(self);
    this.observers.get(type)?.add(self);
  }

  unindexComponent(component: Component): void {
    this.byComponent.delete(component.type, component.self);
    this.observers.get(component.type)?.delete(component.self);
    component.type.leave?.(component);
  }
}

import type { Json } from "../core/hash.ts";
import { Random } from "../core/random.ts";
import type { Agent } from "./agent.ts";
import type { AnyComponentType, Component } from "./component.ts";
import type { Game } from "./game.ts";
import { Roster } from "./roster.ts";
import { Timers } from "./timers.ts";

/**
 * Describes a per-world singleton, such as the world's cells. A resource with no `save` method is a cache, and is not
 * saved.
 */
export interface WorldPart<T> {
  readonly name: string;
  create(world: World): T;
  save?(part: T, world: World): Json;
  /** Returns a short substitute for the saved form, for hashing a resource that is large. */
  hash?(part: T, world: World): Json;
  restore?(saved: Json, world: World): T;
  /**
   * For a cache: runs at the start of each tick, once the cache exists. No result may depend on the order of resources.
   */
  advance?(part: T): void;
  /** For a cache that something else refers to: runs when the cache is dropped. */
  drop?(part: T): void;
}

/** A cache that is notified when an agent gains or loses a component, or enters or leaves the world with it. */
export interface Register {
  add(agent: Agent): void;
  delete(agent: Agent): void;
}

const EVERYONE = "";

/** One level of a game, with its own agents, timers, resources and clock. Only the game's running world advances. */
export class World {
  readonly game: Game;
  readonly name: string;
  readonly seed: number;
  readonly timers = new Timers();
  readonly streams = new Map<string, Random>();
  readonly registers = new Map<AnyComponentType, Register>();
  /** The agent that scripts call `world`. */
  root!: Agent;
  tick = 0;
  private readonly parts = new Map<WorldPart<unknown>, unknown>();
  private advancing: WorldPart<unknown>[] = [];
  private readonly byComponent = new Roster<AnyComponentType>();
  private readonly byDefinition = new Roster<string>();

  constructor(game: Game, name: string, seed: number) {
    this.game = game;
    this.name = name;
    this.seed = seed;
  }

  /**
   * `agents`, `having` and `ofKind` return live lists in id order. Copy a list before doing anything that could change
   * it.
   */
  get agents(): readonly Agent[] {
    return this.byDefinition.of(EVERYONE);
  }

  having(type: AnyComponentType): readonly Agent[] {
    return this.byComponent.of(type);
  }

  /** The agents of a definition and of its descendants. */
  ofKind(id: string): readonly Agent[] {
    return this.byDefinition.of(id);
  }

  agent(id: number): Agent | undefined {
    return this.byDefinition.find(EVERYONE, id);
  }

  /** Returns the named random stream, which is derived from the world's seed on first use. */
  random(name: string): Random {
    if (!this.streams.has(name)) this.streams.set(name, Random.stream(this.seed, name));
    return this.streams.get(name) as Random;
  }

  part<T>(part: WorldPart<T>): T {
    const known = this.parts.get(part);
    if (known !== undefined) return known as T;
    const made = part.create(this);
    this.parts.set(part, made);
    if (part.advance) this.advancing.push(part);
    return made;
  }

  advance(): void {
    this.tick++;
    for (const part of this.advancing) part.advance?.(this.parts.get(part));
  }

  /** Sets a resource while the world is being built, before it has agents. */
  setPart<T>(part: WorldPart<T>, value: T): void {
    this.parts.set(part, value);
  }

  /** Replaces a resource that caches are derived from, and rebuilds all the caches. */
  replacePart<T>(part: WorldPart<T>, value: T): void {
    const components = this.agents.flatMap((agent) => agent.components);
    for (const component of components) component.type.leave?.(component);
    this.dropCaches();
    this.setPart(part, value);
    for (const component of components) component.type.enter?.(component);
  }

  /**
   * Call this only while no component is entered in the world, because entered components are recorded in the caches.
   */
  dropCaches(): void {
    for (const [part, cache] of this.parts) {
      if (part.save) continue;
      part.drop?.(cache);
      this.parts.delete(part);
    }
    this.advancing = this.advancing.filter((part) => this.parts.has(part));
    this.registers.clear();
  }

  admit(agent: Agent): void {
    agent.world = this;
    this.byDefinition.add(EVERYONE, agent);
    for (const id of agent.blueprint.lineage) this.byDefinition.add(id, agent);
    for (const component of agent.components) this.admitComponent(component);
  }

  dismiss(agent: Agent): void {
    for (const component of agent.components) this.dismissComponent(component);
    for (const id of agent.blueprint.lineage) this.byDefinition.delete(id, agent);
    this.byDefinition.delete(EVERYONE, agent);
  }

  admitComponent(component: Component): void {
    this.byComponent.add(component.type, component.self);
    component.type.enter?.(component);
    this.registers.get(component.type)?.add(component.self);
  }

  regroup({ type, self }: Component): void {
    this.registers.get(type)?.delete(self);
    this.registers.get(type)?.add(self);
  }

  dismissComponent(component: Component): void {
    this.byComponent.delete(component.type, component.self);
    this.registers.get(component.type)?.delete(component.self);
    component.type.leave?.(component);
  }
}

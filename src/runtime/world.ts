import type { Json } from "../core/hash.ts";
import { Random } from "../core/random.ts";
import type { Agent } from "./agent.ts";
import type { AnyComponentType, Component } from "./component.ts";
import type { Game } from "./game.ts";
import { Roster } from "./roster.ts";
import { Timers } from "./timers.ts";

/** Something that a world has one of, beside its agents: its cells, or a cache. A cache is not saved. */
export interface WorldPart<T> {
  readonly name: string;
  create(world: World): T;
  save?(part: T): Json;
  restore?(saved: Json, world: World): T;
}

const EVERYONE = "";

/** One level, with its agents and its own clock. Only the game's running world advances. */
export class World {
  readonly game: Game;
  readonly name: string;
  readonly seed: number;
  readonly timers = new Timers();
  readonly streams = new Map<string, Random>();
  /** The agent that scripts call `world`. */
  root!: Agent;
  tick = 0;
  private readonly parts = new Map<WorldPart<unknown>, unknown>();
  private readonly byComponent = new Roster<AnyComponentType>();
  private readonly byDefinition = new Roster<string>();

  constructor(game: Game, name: string, seed: number) {
    this.game = game;
    this.name = name;
    this.seed = seed;
  }

  /** These three are live lists in id order: copy one before doing anything that could change it. */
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

  /** One of the named streams that the world's seed fans out into. */
  random(name: string): Random {
    const stream = this.streams.get(name) ?? Random.stream(this.seed, name);
    this.streams.set(name, stream);
    return stream;
  }

  part<T>(part: WorldPart<T>): T {
    if (!this.parts.has(part)) this.parts.set(part, part.create(this));
    return this.parts.get(part) as T;
  }

  /** For building a world, before it has agents. */
  setPart<T>(part: WorldPart<T>, value: T): void {
    this.parts.set(part, value);
  }

  admit(agent: Agent): void {
    agent.world = this;
    this.byDefinition.add(EVERYONE, agent);
    for (const id of agent.blueprint.lineage) this.byDefinition.add(id, agent);
    for (const component of agent.components.values()) this.admitComponent(component);
  }

  dismiss(agent: Agent): void {
    for (const component of agent.components.values()) this.dismissComponent(component);
    for (const id of agent.blueprint.lineage) this.byDefinition.delete(id, agent);
    this.byDefinition.delete(EVERYONE, agent);
  }

  admitComponent(component: Component): void {
    this.byComponent.add(component.type, component.self);
    component.type.enter?.(component);
  }

  dismissComponent(component: Component): void {
    this.byComponent.delete(component.type, component.self);
    component.type.leave?.(component);
  }
}

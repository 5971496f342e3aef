import type { AnyComponentType, Component, ComponentType, Handler, Settings } from "./component.ts";
import { Fault } from "./fault.ts";
import type { Makeup } from "./makeup.ts";
import type { ActiveModifier } from "./modifiers.ts";
import type { Delivery } from "./timers.ts";
import type { Fields, Phrase } from "./value.ts";
import type { World } from "./world.ts";

/** The values that an agent's definition gives one of its components: every setting, and any starting state. */
export interface Part {
  readonly settings: Settings;
  readonly state: Fields;
}

/** A linked entry of the `agents` section, from which agents are spawned. */
export interface Blueprint {
  readonly id: string;
  readonly name: Phrase;
  readonly about: Phrase;
  /** The definition's own full name, and the full names of all its ancestors. */
  readonly lineage: ReadonlySet<string>;
  /** In order of full name. */
  readonly parts: ReadonlyMap<AnyComponentType, Part>;
}

/** A handler, together with the component that it belongs to. */
export interface Binding {
  readonly handler: Handler;
  readonly component: Component;
}

const NOBODY: readonly Agent[] = [];
const NO_MODIFIERS: readonly ActiveModifier[] = [];

/** An entity in the game, such as a guard, a bullet or a door. It is an id and a set of components. */
export class Agent {
  readonly id: number;
  readonly blueprint: Blueprint;
  /**
   * In the order that they were attached. The array is replaced and never changed in place, so it is safe to iterate.
   */
  components: readonly Component[] = [];
  makeup: Makeup;
  world: World;
  life: "forming" | "whole" | "leaving" | "gone" = "forming";
  holder: Agent | null = null;
  slot = "";
  /**
   * In the order that they were picked up. The array is replaced and never changed in place, so it is safe to iterate.
   */
  carried: readonly Agent[] = NOBODY;
  /**
   * The modifiers that currently apply to this agent, from its own components and from what it carries. They are
   * derived, and not saved.
   */
  modifiers: readonly ActiveModifier[] = NO_MODIFIERS;
  /** The agent's pending delayed events. The set is created when the first one is scheduled. */
  eventsToCome: Set<Delivery> | undefined = undefined;
  private handy: Component | undefined = undefined;

  constructor(id: number, blueprint: Blueprint, world: World) {
    this.id = id;
    this.blueprint = blueprint;
    this.world = world;
    this.makeup = world.game.content.makeups.of(this.components);
  }

  setComponents(components: readonly Component[]): void {
    this.components = components;
    this.makeup = this.world.game.content.makeups.of(components);
    this.handy = components.find(({ type }) => type.handy);
  }

  /** Whether the agent exists and is in the running world. A reference to any other agent reads as none. */
  get present(): boolean {
    return this.life !== "gone" && this.world === this.world.game.world;
  }

  has(type: AnyComponentType): boolean {
    return this.makeup.indexes.has(type);
  }

  get<S, T>(type: ComponentType<S, T>): Component<S, T> | undefined {
    if (type.handy) return this.handy as Component<S, T> | undefined;
    const index = this.makeup.indexes.get(type);
    return index === undefined ? undefined : (this.components[index] as Component<S, T>);
  }

  need<S, T>(type: ComponentType<S, T>): Component<S, T> {
    const component = this.get(type);
    if (!component) throw new Fault(`${this} has no component ${type.id}`);
    return component;
  }

  toString(): string {
    return `${this.blueprint.id} #${this.id}`;
  }
}

/** Resolves a stored reference: returns the agent if it exists in the running world, and otherwise null. */
export function present(agent: Agent | null | undefined): Agent | null {
  return agent?.present ? agent : null;
}

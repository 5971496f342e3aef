import type { Archetype } from "./archetype.ts";
import type { AnyComponentType, Component, ComponentSettings, ComponentType, Handler } from "./component.ts";
import type { ActiveModifier } from "./modifiers.ts";
import { ScriptError } from "./script-error.ts";
import type { DelayedEvent } from "./timers.ts";
import type { FieldValues, Phrase } from "./value.ts";
import type { World } from "./world.ts";

/** The values that an agent's definition gives one of its components: every setting, and any starting state. */
export interface ComponentConfig {
  readonly settings: ComponentSettings;
  readonly state: FieldValues;
}

/** A linked entry of the `agents` section, from which agents are spawned. */
export interface AgentDefinition {
  readonly id: string;
  readonly name: Phrase;
  readonly about: Phrase;
  /** The definition's own full name, and the full names of all its ancestors. */
  readonly lineage: ReadonlySet<string>;
  /** In order of full name. */
  readonly components: ReadonlyMap<AnyComponentType, ComponentConfig>;
}

/** A handler, together with the component that it belongs to. */
export interface BoundHandler {
  readonly handler: Handler;
  readonly component: Component;
}

const NO_AGENTS: readonly Agent[] = [];
const NO_MODIFIERS: readonly ActiveModifier[] = [];

/** An entity in the game, such as a guard, a bullet or a door. It is an id and a set of components. */
export class Agent {
  /**
   * In the order that they were attached. The array is replaced and never changed in place, so it is safe to iterate.
   */
  components: readonly Component[] = [];
  archetype: Archetype;
  life: "forming" | "whole" | "leaving" | "gone" = "forming";
  holder: Agent | null = null;
  slot = "";
  /**
   * In the order that they were picked up. The array is replaced and never changed in place, so it is safe to iterate.
   */
  carried: readonly Agent[] = NO_AGENTS;
  /**
   * The modifiers that currently apply to this agent, from its own components and from what it carries. They are
   * derived, and not saved.
   */
  modifiers: readonly ActiveModifier[] = NO_MODIFIERS;
  /** The agent's pending delayed events. The set is created when the first one is scheduled. */
  delayedEvents: Set<DelayedEvent> | undefined = undefined;
  private inlineComponent: Component | undefined = undefined;

  constructor(
    readonly id: number,
    readonly definition: AgentDefinition,
    public world: World,
  ) {
    this.archetype = world.game.content.archetypes.of(this.components);
  }

  setComponents(components: readonly Component[]): void {
    this.components = components;
    this.archetype = this.world.game.content.archetypes.of(components);
    this.inlineComponent = components.find(({ type }) => type.inlineSlot);
  }

  /** Whether the agent exists and is in the running world. A reference to any other agent reads as none. */
  get present(): boolean {
    return this.life !== "gone" && this.world === this.world.game.world;
  }

  has(type: AnyComponentType): boolean {
    return this.archetype.indexes.has(type);
  }

  get<S, T>(type: ComponentType<S, T>): Component<S, T> | undefined {
    if (type.inlineSlot) return this.inlineComponent as Component<S, T> | undefined;
    const index = this.archetype.indexes.get(type);
    return index === undefined ? undefined : (this.components[index] as Component<S, T>);
  }

  need<S, T>(type: ComponentType<S, T>): Component<S, T> {
    const component = this.get(type);
    if (!component) throw new ScriptError(`${this} has no component ${type.id}`);
    return component;
  }

  toString(): string {
    return `${this.definition.id} #${this.id}`;
  }
}

/** Resolves a stored reference: returns the agent if it exists in the running world, and otherwise null. */
export function presentOrNull(agent: Agent | null | undefined): Agent | null {
  return agent?.present ? agent : null;
}

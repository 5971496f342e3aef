import { compareText } from "../core/order.ts";
import { Agent, type AgentDefinition } from "./agent.ts";
import {
  DEFINITION_HOLDS,
  initComponentState,
  newComponent,
  retireComponent,
  startComponent,
  startIdleTimers,
} from "./attach.ts";
import { unlinkFromHolder } from "./carrying.ts";
import { emit } from "./dispatch.ts";
import { destroyed, spawned } from "./event.ts";
import { initModifiers, updateModifiers } from "./modifiers.ts";
import { ScriptError } from "./script-error.ts";
import { RUNTIME_LIMITS } from "./work-budget.ts";
import type { World } from "./world.ts";

/**
 * Creates an agent without sending any events. Call `announceAgent` afterwards. `equip` may attach more components. It
 * runs after built-in components get their state, and before the `start` expressions of YAML fields, which may read
 * both.
 */
export function createAgent(world: World, definition: AgentDefinition, equip?: (agent: Agent) => void): Agent {
  const { game } = world;
  if (world.agents.length >= RUNTIME_LIMITS.agents)
    throw game.budget.exceededError(`more than ${RUNTIME_LIMITS.agents} agents`);
  game.budget.spend(1 + definition.components.size);
  const agent = new Agent(game.nextId++, definition, world);
  const parts = [...definition.components].map(([type, { state }]) => ({
    component: newComponent(agent, type, DEFINITION_HOLDS),
    state,
  }));
  agent.setComponents(parts.map(({ component }) => component));
  const hasModifiers = agent.archetype.modifierIndexes.length > 0;
  if (hasModifiers) {
    // Initial values, such as that of `health.current`, are computed from modified settings.
    for (const { component, state } of parts) if (component.type.scripted) Object.assign(component.state, state);
    initModifiers(agent);
  }
  for (const { component, state } of parts) if (!component.type.scripted) initComponentState(component, state);
  equip?.(agent);
  for (const { component, state } of parts) if (component.type.scripted) initComponentState(component, state);
  world.addAgent(agent);
  // A modifier may read a field whose `start` expression has only just been evaluated.
  if (hasModifiers) updateModifiers(agent);
  return agent;
}

/** Finishes spawning an agent: sends it `spawned`, and starts its components. */
export function announceAgent(agent: Agent): void {
  if (agent.life !== "forming") return;
  agent.life = "whole";
  const components = [...agent.components].sort((a, b) => compareText(a.type.id, b.type.id));
  try {
    emit(agent, spawned);
    for (const component of components) if (component.holds.length > 0) startComponent(component);
  } catch (error) {
    // A restore would start these timers, so they must start here too, or a peer that joined later would desync.
    for (const component of components) agent.world.game.budget.unmetered(() => startIdleTimers(component));
    throw error;
  }
}

/** Removes an agent from the game without sending any events. */
export function eraseAgent(agent: Agent): void {
  for (const item of agent.carried) {
    // Removing and adding the item tells the world's caches that it now lies on the floor.
    item.world.removeAgent(item);
    unlinkFromHolder(item);
    item.world.addAgent(item);
  }
  unlinkFromHolder(agent);
  agent.life = "gone";
  for (const component of agent.components) retireComponent(component);
  for (const timer of agent.delayedEvents ?? []) agent.world.timers.stop(timer);
  agent.world.removeAgent(agent);
}

export function destroy(agent: Agent): void {
  if (agent.life === "leaving" || agent.life === "gone") return;
  if (agent === agent.world.root || agent === agent.world.game.campaign) {
    throw new ScriptError(`${agent} cannot be destroyed: the game stands on it`);
  }
  agent.life = "leaving";
  try {
    emit(agent, destroyed);
  } finally {
    eraseAgent(agent);
  }
}

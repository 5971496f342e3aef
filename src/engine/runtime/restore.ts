import { Random } from "../core/random.ts";
import { Agent } from "./agent.ts";
import {
  DEFINITION_HOLDS,
  HELD_BY_DEFINITION,
  isHeldByDefinition,
  isHeldOnlyByDefinition,
  newComponent,
} from "./attach.ts";
import { outermostHolder } from "./carrying.ts";
import type { Component, ComponentHold, ComponentType } from "./component.ts";
import { agents, type Content, components, events } from "./content.ts";
import { decodeValue } from "./encoding.ts";
import { Game } from "./game.ts";
import { initModifiers } from "./modifiers.ts";
import { addGainedComponent, compatibleValues, reconcileComponent, removeLostComponent } from "./reconcile.ts";
import type { SavedAgent, SavedComponent, SavedHold, SavedTimer, SavedWorld } from "./saved-types.ts";
import { ScriptError } from "./script-error.ts";
import { SNAPSHOT_VERSION, type Snapshot } from "./snapshot.ts";
import { endTick } from "./tick.ts";
import { DelayedEvent, scheduleEventAt, timerOf } from "./timers.ts";
import type { FieldValues } from "./value.ts";
import { World } from "./world.ts";

type AgentOf = (id: number) => Agent;
type RestoredComponent = { readonly component: Component; readonly kept: FieldValues; readonly lost: boolean };

function emptyWorld(game: Game, saved: SavedWorld): World {
  const world = new World(game, saved.name, saved.seed);
  world.tick = saved.tick;
  for (const [name, state] of Object.entries(saved.streams)) world.streams.set(name, new Random(BigInt(`0x${state}`)));
  for (const resource of game.content.resources) {
    const data = saved.parts[resource.name];
    if (resource.restore && data !== undefined) world.setResource(resource, resource.restore(data, world));
  }
  game.worlds.set(world.name, world);
  return world;
}

function restoreHolds(
  agent: Agent,
  type: ComponentType,
  saved: SavedHold[],
  lacked: boolean,
  agentOf: AgentOf,
): readonly ComponentHold[] {
  if (saved.length === 0 && !lacked && agent.definition.components.has(type)) return DEFINITION_HOLDS;
  const all = (decodeValue(saved, agentOf) as readonly ComponentHold[]).map(({ by, settings, pack }) => ({
    by,
    settings: compatibleValues(settings, type.settings, agent.world.game.content, true),
    ...(pack !== undefined && { pack }),
  }));
  if (!agent.definition.components.has(type)) return all.filter(({ by }) => by !== HELD_BY_DEFINITION);
  const holds = lacked || isHeldByDefinition(all) ? all : [...DEFINITION_HOLDS, ...all];
  return isHeldOnlyByDefinition(holds) ? DEFINITION_HOLDS : holds;
}

/**
 * Restores an agent's components and carried items. Returns a function that finishes the job once the whole game is
 * restored.
 */
function restoreAgent(saved: SavedAgent, agentOf: AgentOf): () => void {
  const agent = agentOf(saved.id);
  const { content } = agent.world.game;
  agent.life = "whole";
  agent.slot = saved.slot;
  agent.carried = saved.carried.map(agentOf);
  for (const item of agent.carried) {
    if (item.holder || outermostHolder(agent) === item)
      throw new ScriptError(`the snapshot has ${item} carried twice, or in a circle`);
    item.holder = agent;
  }
  const filled: RestoredComponent[] = [];
  for (const id in saved.components) {
    const data = saved.components[id] as SavedComponent;
    const type = content.get(components, id);
    const holds = restoreHolds(agent, type, data.holds, saved.lacks.includes(id), agentOf);
    // A component with no holds left is restored only so that its `stop` hook can run.
    if (holds.length === 0 && !type.stop) continue;
    const component = newComponent(agent, type, holds);
    const kept = compatibleValues(decodeValue(data.state, agentOf) as FieldValues, type.state, content, !type.scripted);
    Object.assign(component.state, kept);
    filled.push({ component, kept, lost: holds.length === 0 });
  }
  agent.setComponents(filled.map(({ component }) => component));
  return () => {
    for (const { component, kept, lost } of filled) {
      if (lost) removeLostComponent(component);
      else reconcileComponent(component, kept);
    }
    for (const type of agent.definition.components.keys())
      if (!agent.has(type) && !saved.lacks.includes(type.id)) addGainedComponent(agent, type);
  };
}

function restoreTimer(world: World, saved: SavedTimer, agentOf: AgentOf): void {
  const agent = agentOf(saved.agent);
  const { content } = world.game;
  if ("event" in saved) {
    const event = content.get(events, saved.event);
    const fields = {
      ...event.defaults,
      ...compatibleValues(decodeValue(saved.fields, agentOf) as FieldValues, event.fields, content),
    };
    scheduleEventAt(saved.due, new DelayedEvent(agent, event, fields));
    return;
  }
  const component = agent.get(content.get(components, saved.component));
  if (component) world.timers.set(timerOf(component, saved.name), saved.due);
}

/**
 * Creates a game from a snapshot. With unchanged content, no handler runs. Throws a `ScriptError` that names any
 * missing definition.
 */
export function restoreGame(content: Content, snapshot: Snapshot): Game {
  return restoreInto(new Game(content, snapshot.seed), content, snapshot);
}

/**
 * Replaces all of a game's state, but keeps its listeners. After a `ScriptError`, the game is unusable until it is
 * restored again.
 */
export function restoreInto(game: Game, content: Content, snapshot: Snapshot): Game {
  if (snapshot.version !== SNAPSHOT_VERSION) {
    throw new ScriptError(
      `the snapshot is of version ${snapshot.version}, and this game reads version ${SNAPSHOT_VERSION}`,
    );
  }
  game.content = content;
  game.worlds.clear();
  game.seats.clear();
  game.skins.clear();
  for (const [seat, skin] of snapshot.skins ?? []) game.skins.set(seat, skin);
  game.tick = snapshot.tick;
  game.nextId = snapshot.nextId;
  game.asleep = snapshot.asleep;

  // Every agent must exist before any state can refer to it.
  const everyone = new Map<number, Agent>();
  const worlds = snapshot.worlds.map((saved) => ({ saved, world: emptyWorld(game, saved) }));
  for (const { saved, world } of worlds) {
    for (const { id, is } of saved.agents) everyone.set(id, new Agent(id, content.get(agents, is), world));
    if (saved.name === snapshot.running) game.world = world;
  }
  if (!game.worlds.has(snapshot.running)) throw new ScriptError("the snapshot does not hold its running world");
  const agentOf: AgentOf = (id) => {
    const agent = everyone.get(id);
    if (!agent) throw new ScriptError(`the snapshot refers to agent ${id}, which it does not hold`);
    return agent;
  };

  game.campaign = agentOf(snapshot.campaign);
  for (const seat of snapshot.seats) game.seats.set(seat.number, { ...seat, agents: seat.agents.map(agentOf) });
  const unfinished = worlds.flatMap(({ saved, world }) => {
    world.root = agentOf(saved.root);
    const rest = saved.agents.map((agent) => restoreAgent(agent, agentOf));
    for (const { id } of saved.agents) initModifiers(agentOf(id));
    for (const { id } of saved.agents) world.addAgent(agentOf(id));
    for (const timer of saved.timers) restoreTimer(world, timer, agentOf);
    return rest;
  });
  for (const finish of unfinished) game.runChain(finish);
  endTick(game);
  return game;
}

// Rebuilds a game from a snapshot, possibly into content that has changed since the snapshot was taken.
import type { Json } from "../core/hash.ts";
import { Random } from "../core/random.ts";
import { Agent } from "./agent.ts";
import { DEFINED, DEFINITION, isDefined, isOnlyDefined, newComponent } from "./attach.ts";
import type { Component, ComponentType, Hold } from "./component.ts";
import { agents, type Content, components, events } from "./content.ts";
import { decode } from "./encoding.ts";
import { Fault } from "./fault.ts";
import { Game } from "./game.ts";
import { bearerOf } from "./holding.ts";
import { initModifiers } from "./modifiers.ts";
import { catchUp, fitting, gain, lose } from "./reconcile.ts";
import type { SavedAgent, SavedComponent, SavedTimer } from "./saved.ts";
import { type SavedWorld, SNAPSHOT_VERSION, type Snapshot } from "./snapshot.ts";
import { endTick } from "./tick.ts";
import { Delivery, deliverAt, timerOf } from "./timers.ts";
import type { Fields } from "./value.ts";
import { World } from "./world.ts";

type AgentOf = (id: number) => Agent;
type Filled = { readonly component: Component; readonly kept: Fields; readonly lost: boolean };

function emptyWorld(game: Game, saved: SavedWorld): World {
  const world = new World(game, saved.name, saved.seed);
  world.tick = saved.tick;
  for (const [name, state] of Object.entries(saved.streams)) world.streams.set(name, new Random(BigInt(`0x${state}`)));
  for (const part of game.content.parts) {
    const data = saved.parts[part.name];
    if (part.restore && data !== undefined) world.setPart(part, part.restore(data, world));
  }
  game.worlds.set(world.name, world);
  return world;
}

function holdsOn(agent: Agent, type: ComponentType, saved: Json, lacked: boolean, agentOf: AgentOf): readonly Hold[] {
  if ((saved as Json[]).length === 0 && !lacked && agent.blueprint.parts.has(type)) return DEFINED;
  const all = (decode(saved, agentOf) as readonly Hold[]).map(({ by, settings, pack }) => ({
    by,
    settings: fitting(settings, type.settings, agent.world.game.content, true),
    ...(pack !== undefined && { pack }),
  }));
  if (!agent.blueprint.parts.has(type)) return all.filter(({ by }) => by !== DEFINITION);
  const holds = lacked || isDefined(all) ? all : [...DEFINED, ...all];
  return isOnlyDefined(holds) ? DEFINED : holds;
}

/**
 * Restores an agent's components and carried items. Returns a function that finishes the job once the whole game is
 * restored.
 */
function fillAgent(saved: SavedAgent, agentOf: AgentOf): () => void {
  const agent = agentOf(saved.id);
  const { content } = agent.world.game;
  agent.life = "whole";
  agent.slot = saved.slot;
  agent.carried = saved.carried.map(agentOf);
  for (const item of agent.carried) {
    if (item.holder || bearerOf(agent) === item)
      throw new Fault(`the snapshot has ${item} carried twice, or in a circle`);
    item.holder = agent;
  }
  const filled: Filled[] = [];
  for (const id in saved.components) {
    const data = saved.components[id] as SavedComponent;
    const type = content.get(components, id);
    const holds = holdsOn(agent, type, data.holds, saved.lacks.includes(id), agentOf);
    // A component with no holds left is restored only so that its `stop` hook can run.
    if (holds.length === 0 && !type.stop) continue;
    const component = newComponent(agent, type, holds);
    const kept = fitting(decode(data.state, agentOf) as Fields, type.state, content, !type.scripted);
    Object.assign(component.state, kept);
    filled.push({ component, kept, lost: holds.length === 0 });
  }
  agent.setComponents(filled.map(({ component }) => component));
  return () => {
    for (const { component, kept, lost } of filled) {
      if (lost) lose(component);
      else catchUp(component, kept);
    }
    for (const type of agent.blueprint.parts.keys())
      if (!agent.has(type) && !saved.lacks.includes(type.id)) gain(agent, type);
  };
}

function restoreTimer(world: World, saved: SavedTimer, agentOf: AgentOf): void {
  const agent = agentOf(saved.agent);
  const { content } = world.game;
  if ("event" in saved) {
    const event = content.get(events, saved.event);
    const fields = { ...event.defaults, ...fitting(decode(saved.fields, agentOf) as Fields, event.fields, content) };
    deliverAt(saved.due, new Delivery(agent, event, fields));
    return;
  }
  const component = agent.get(content.get(components, saved.component));
  if (component) world.timers.set(timerOf(component, saved.name), saved.due);
}

/**
 * Creates a game from a snapshot. With unchanged content, no handler runs. Throws a `ScriptError` that names any
 * missing definition.
 */
export function restore(content: Content, snapshot: Snapshot): Game {
  return restoreInto(new Game(content, snapshot.seed), content, snapshot);
}

/**
 * Replaces all of a game's state, but keeps its listeners. After a `ScriptError`, the game is unusable until it is
 * restored again.
 */
export function restoreInto(game: Game, content: Content, snapshot: Snapshot): Game {
  if (snapshot.version !== SNAPSHOT_VERSION) {
    throw new Fault(`the snapshot is of version ${snapshot.version}, and this game reads version ${SNAPSHOT_VERSION}`);
  }
  game.content = content;
  game.worlds.clear();
  game.seats.clear();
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
  if (!game.worlds.has(snapshot.running)) throw new Fault("the snapshot does not hold its running world");
  const agentOf: AgentOf = (id) => {
    const agent = everyone.get(id);
    if (!agent) throw new Fault(`the snapshot refers to agent ${id}, which it does not hold`);
    return agent;
  };

  game.campaign = agentOf(snapshot.campaign);
  for (const seat of snapshot.seats) game.seats.set(seat.number, { ...seat, agents: seat.agents.map(agentOf) });
  const unfinished = worlds.flatMap(({ saved, world }) => {
    world.root = agentOf(saved.root);
    const rest = saved.agents.map((agent) => fillAgent(agent, agentOf));
    for (const { id } of saved.agents) initModifiers(agentOf(id));
    for (const { id } of saved.agents) world.admit(agentOf(id));
    for (const timer of saved.timers) restoreTimer(world, timer, agentOf);
    return rest;
  });
  for (const finish of unfinished) game.chain(finish);
  endTick(game);
  return game;
}

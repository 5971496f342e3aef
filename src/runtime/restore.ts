import { Random } from "../core/random.ts";
import { Agent } from "./agent.ts";
import { DEFINED, fit } from "./attach.ts";
import type { Hold } from "./component.ts";
import { agents, type Content, components, events } from "./content.ts";
import { decode } from "./encoding.ts";
import { Fault } from "./fault.ts";
import { Game } from "./game.ts";
import { type SavedAgent, type SavedTimer, type SavedWorld, SNAPSHOT_VERSION, type Snapshot } from "./snapshot.ts";
import type { Fields } from "./value.ts";
import { World } from "./world.ts";

type AgentOf = (id: number) => Agent;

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

function fillAgent(saved: SavedAgent, agentOf: AgentOf): void {
  const agent = agentOf(saved.id);
  agent.life = "whole";
  agent.slot = saved.slot;
  agent.carried = saved.carried.map(agentOf);
  for (const item of agent.carried) item.holder = agent;
  for (const [id, data] of Object.entries(saved.components)) {
    const type = agent.world.game.content.get(components, id);
    const holds = decode(data.holds, agentOf) as readonly Hold[];
    const { state } = fit(agent, type, holds.length === 1 && holds[0]?.by === DEFINED[0]?.by ? DEFINED : holds);
    // A field that the content has since gained keeps its default, and one that it has lost is dropped.
    for (const [name, value] of Object.entries(decode(data.state, agentOf) as Fields)) {
      if (type.state.has(name)) state[name] = value;
    }
  }
}

function restoreTimer(world: World, saved: SavedTimer, agentOf: AgentOf): void {
  const agent = agentOf(saved.agent);
  const { content } = world.game;
  const job =
    "event" in saved
      ? { event: content.get(events, saved.event), fields: decode(saved.fields, agentOf) as Fields }
      : { component: agent.need(content.get(components, saved.component)), name: saved.name };
  world.timers.set(saved.due, agent, job);
}

/** Runs no handler. Throws a `Fault` that says what is missing if the snapshot and the content do not fit. */
export function restore(content: Content, snapshot: Snapshot): Game {
  if (snapshot.version !== SNAPSHOT_VERSION) {
    throw new Fault(`the snapshot is of version ${snapshot.version}, and this game reads version ${SNAPSHOT_VERSION}`);
  }
  const game = new Game(content, snapshot.seed);
  game.tick = snapshot.tick;
  game.nextId = snapshot.nextId;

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
  for (const { saved, world } of worlds) {
    world.root = agentOf(saved.root);
    for (const agent of saved.agents) fillAgent(agent, agentOf);
    for (const { id } of saved.agents) world.admit(agentOf(id));
    for (const timer of saved.timers) restoreTimer(world, timer, agentOf);
  }
  return game;
}

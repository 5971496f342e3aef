// Creates, switches and discards worlds. A game has one running world, and may store others, whose clocks are paused.
import type { Agent } from "./agent.ts";
import { unlinkFromHolder, withAllCarried } from "./carrying.ts";
import { agents } from "./content.ts";
import type { Game } from "./game.ts";
import { createAgent, eraseAgent } from "./spawn.ts";
import { World } from "./world.ts";

/**
 * Creates a world, and makes it the running world if it is the game's first. `setUp` gives it its resources. The caller
 * must still announce its `world` agent, and a new game's `campaign`.
 */
export function openWorld(game: Game, name: string, seed: number, setUp: (world: World) => void): World {
  const world = new World(game, name, seed);
  const first = game.worlds.size === 0;
  game.worlds.set(name, world);
  setUp(world);
  if (first) {
    game.world = world;
    game.campaign = createAgent(world, game.content.get(agents, "base:campaign"));
  }
  world.root = createAgent(world, game.content.get(agents, "base:world"));
  return world;
}

/**
 * Moves agents to another world, with everything that they carry and all their timers. Call this only between ticks.
 */
export function transferAgents(from: World, to: World, travellers: readonly Agent[]): void {
  const moving = new Set(travellers.flatMap(withAllCarried));
  for (const agent of moving) {
    if (agent.holder && !moving.has(agent.holder)) unlinkFromHolder(agent);
    from.removeAgent(agent);
    to.addAgent(agent);
  }
  for (const { due, timer } of from.timers.pending()) {
    if (!moving.has(timer.agent)) continue;
    from.timers.stop(timer);
    to.timers.set(timer, due - from.tick + to.tick);
  }
}

/** Makes another world the running one. The campaign and the travellers move to it. */
export function switchWorld(to: World, travellers: readonly Agent[]): void {
  const { game } = to;
  const from = game.world;
  if (from === to) return;
  transferAgents(from, to, [game.campaign, ...travellers.filter((agent) => agent !== from.root)]);
  game.world = to;
}

/** Forgets a stored world, and everything in it. */
export function discardWorld(world: World): void {
  for (const agent of [...world.agents].reverse()) eraseAgent(agent);
  // A traveller's state may still refer to one of this world's agents, and so keep the world in memory. Its pathfinding
  // tables can take tens of megabytes.
  world.dropCaches();
  // A newer world may have taken this world's name.
  if (world.game.worlds.get(world.name) === world) world.game.worlds.delete(world.name);
}

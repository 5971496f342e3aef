// A game has one running world, and may store others. Their clocks stand still.
import type { Agent } from "./agent.ts";
import { agents } from "./content.ts";
import type { Game } from "./game.ts";
import { unlink, withLoad } from "./holding.ts";
import { create, erase } from "./spawn.ts";
import { World } from "./world.ts";

/**
 * Makes a world, and runs it if it is the game's first. `lay` gives it its parts. Its `world` agent, and a new
 * game's `campaign`, are still to be announced.
 */
export function openWorld(game: Game, name: string, seed: number, lay: (world: World) => void): World {
  const world = new World(game, name, seed);
  const first = game.worlds.size === 0;
  game.worlds.set(name, world);
  lay(world);
  if (first) {
    game.world = world;
    game.campaign = create(world, game.content.get(agents, "base:campaign"));
  }
  world.root = create(world, game.content.get(agents, "base:world"));
  return world;
}

/** Moves agents to another world, with all they hold and all their timers. Between ticks only. */
export function carryOver(from: World, to: World, travellers: readonly Agent[]): void {
  const moving = new Set(travellers.flatMap(withLoad));
  for (const agent of moving) {
    if (agent.holder && !moving.has(agent.holder)) unlink(agent);
    from.dismiss(agent);
    to.admit(agent);
  }
  for (const { due, timer } of from.timers.pending()) {
    if (!moving.has(timer.agent)) continue;
    from.timers.stop(timer);
    to.timers.set(timer, due - from.tick + to.tick);
  }
}

/** Runs another world. The campaign and the travellers go along. */
export function switchWorld(to: World, travellers: readonly Agent[]): void {
  const { game } = to;
  const from = game.world;
  if (from === to) return;
  carryOver(from, to, [game.campaign, ...travellers.filter((agent) => agent !== from.root)]);
  game.world = to;
}

/** Forgets a stored world, and everything in it. */
export function discardWorld(world: World): void {
  for (const agent of [...world.agents].reverse()) erase(agent);
  // A traveller's state may still refer to one of its agents, and so keep it. Its path tables can be tens of megabytes.
  world.dropCaches();
  // Another may have taken its name.
  if (world.game.worlds.get(world.name) === world) world.game.worlds.delete(world.name);
}

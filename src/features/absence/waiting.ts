// In a game that is saved, a player's character waits for them in a stored world of its own.

import type { Agent } from "../../engine/runtime/agent.ts";
import { detach } from "../../engine/runtime/attach.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { agentsOf, type Game, type Seat } from "../../engine/runtime/game.ts";
import { discardWorld, transferAgents } from "../../engine/runtime/travel.ts";
import { World } from "../../engine/runtime/world.ts";
import { cells, gridOf } from "../../engine/space/cells.ts";
import { Floors } from "../../engine/space/floors.ts";
import { type Cell, Grid } from "../../engine/space/grid.ts";
import { moveTo } from "../../engine/space/position.ts";
import { cameraShot } from "../camera/index.ts";
import { controlling } from "../controls/control-links.ts";
import { assignToSeat } from "../controls/index.ts";
import { inputLocked } from "../controls/input-lock.ts";
import { pilot } from "../controls/pilot.ts";
import { dialogue } from "../hud/dialogue.ts";
import { drop } from "../items/item.ts";
import { site, startPositionFor } from "../levels/site.ts";
import { leave } from "../modes/index.ts";
import { arrived } from "../travel/index.ts";

/** Such a world's name is this prefix, the player's badge, a line break and the player's name. No level is named so. */
const AWAY = "away ";

export interface WaitingCharacter {
  readonly badge: string;
  /** The name of its last player. It is empty in a save that did not record the name. */
  readonly name: string;
  readonly world: World;
}

/** The one that has waited longest comes first. */
export function waitingIn(game: Game): WaitingCharacter[] {
  return [...game.worlds.values()].flatMap((world) => {
    if (!world.name.startsWith(AWAY)) return [];
    const [badge = "", name = ""] = world.name.slice(AWAY.length).split("\n");
    return { badge, name, world };
  });
}

export function waitingFor(game: Game, badge: string): WaitingCharacter | undefined {
  return waitingIn(game).find((character) => character.badge === badge);
}

/** What was found on a job stays on it, since the others may need it to finish. So does a friend. */
function staysBehind(item: Agent, carrier: Agent): boolean {
  const { root, name } = carrier.world;
  const onJob = name !== root.get(site)?.state.level;
  const cameWithLatecomer = carrier.id > root.id && item.id > carrier.id;
  return item.has(pilot) || (onJob && item.id > root.id && !cameWithLatecomer);
}

/** Empties a seat. Its character waits for `badge`, or leaves for good if there is no badge. */
export function storeCharacter(game: Game, number: number, badge: string | undefined): void {
  const name = game.seats.get(number)?.name;
  // The script that would end any of these cannot reach a character that is away.
  for (const agent of agentsOf(game, number))
    for (const type of [controlling, inputLocked, cameraShot, dialogue]) detach(agent, type);
  for (const agent of badge ? agentsOf(game, number) : [])
    for (const item of agent.carried) if (staysBehind(item, agent)) drop(agent, item);
  const commanded = agentsOf(game, number);
  if (!badge || !commanded[0] || commanded.some((agent) => agent === game.world.root || agent === game.campaign)) {
    leave.run(game, number, {});
    return;
  }
  const waiting = new World(game, `${AWAY}${badge}\n${name}`, 0);
  waiting.setResource(cells, Floors.single(new Grid(1, [gridOf(game.world, 0).cellAt(0, 0) as Cell])));
  waiting.root = commanded[0];
  game.worlds.set(waiting.name, waiting);
  game.seats.delete(number);
  transferAgents(game.world, waiting, commanded);
}

/**
 * Puts a waiting character into a seat, as the character of `player`. A person's character that was in the seat waits in
 * turn. If that was this same player's, it waits for a badge that nobody has, so it comes back only by being reclaimed.
 */
export function restoreCharacter(
  { world }: WaitingCharacter,
  number: number,
  player: { name: string; badge: string },
): void {
  const { game } = world;
  const occupant = game.seats.get(number);
  const isOwn = occupant?.badge === player.badge;
  storeCharacter(game, number, isOwn ? `${player.badge} ${occupant.agents[0]?.id}` : occupant?.badge);
  const commanded = world.agents.filter((agent) => agent.has(pilot));
  const seat: Seat = { number, name: player.name, agents: [], badge: player.badge };
  game.seats.set(number, seat);
  transferAgents(world, game.world, commanded);
  discardWorld(world);
  for (const agent of commanded) {
    moveTo(agent, startPositionFor(game.world, number - 1));
    assignToSeat(seat, agent);
  }
  for (const agent of commanded) emit(agent, arrived);
}

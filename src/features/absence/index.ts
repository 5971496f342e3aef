// In a game that is saved, a player's character waits for them: in a stored world of its own, named for their badge.
import type { Agent } from "../../runtime/agent.ts";
import { defineCommand } from "../../runtime/command.ts";
import { emit } from "../../runtime/dispatch.ts";
import { field } from "../../runtime/field.ts";
import { agentsOf, type Game, type Seat } from "../../runtime/game.ts";
import { carryOver, discardWorld } from "../../runtime/travel.ts";
import { World } from "../../runtime/world.ts";
import type { Feature } from "../../script/feature.ts";
import { cells, gridOf } from "../../space/cells.ts";
import { Floors } from "../../space/floors.ts";
import { type Cell, Grid } from "../../space/grid.ts";
import { moveTo } from "../../space/position.ts";
import { seatIn } from "../controls/index.ts";
import { pilot } from "../controls/pilot.ts";
import { drop } from "../items/item.ts";
import { join, leave } from "../modes/index.ts";
import { arrived, site, startFor } from "../places/journey.ts";

/** No level's name has a space. */
const AWAY = "away ";
/** Beyond this, whoever has been away longest is forgotten. */
const MOST_AWAY = 32;

export function isAway(game: Game, badge: string): boolean {
  return game.worlds.has(AWAY + badge);
}

/** What was found on a job stays on it, since the others may need it to finish. So does a friend. */
function staysBehind(item: Agent, carrier: Agent): boolean {
  const { root, name } = carrier.world;
  const onJob = name !== root.get(site)?.state.level;
  const cameWithLatecomer = carrier.id > root.id && item.id > carrier.id;
  return item.has(pilot) || (onJob && item.id > root.id && !cameWithLatecomer);
}

/** Gives up a seat. With no badge, that is leaving for good. */
export const stepOut = defineCommand("step_out", {}, (game, number) => {
  const badge = game.seats.get(number)?.badge;
  for (const agent of badge ? agentsOf(game, number) : [])
    for (const item of agent.carried) if (staysBehind(item, agent)) drop(agent, item);
  const commanded = agentsOf(game, number);
  if (!badge || !commanded[0] || commanded.some((agent) => agent === game.world.root || agent === game.campaign)) {
    leave.run(game, number, {});
    return;
  }
  const waiting = new World(game, AWAY + badge, 0);
  waiting.setPart(cells, Floors.single(new Grid(1, [gridOf(game.world, 0).cellAt(0, 0) as Cell])));
  waiting.root = commanded[0];
  game.worlds.set(waiting.name, waiting);
  game.seats.delete(number);
  carryOver(game.world, waiting, commanded);
  const away = [...game.worlds.values()].filter(({ name }) => name.startsWith(AWAY));
  for (const world of away.slice(0, -MOST_AWAY)) discardWorld(world);
});

/** Joins, as the character that waits for this badge if there is one. */
export const stepIn = defineCommand(
  "step_in",
  { name: field.text("The player's name."), badge: field.text("Who they are, from one sitting to the next.") },
  (game, number, { name, badge }) => {
    const waiting = game.worlds.get(AWAY + badge);
    if (!waiting) {
      join.run(game, number, { name });
      const taken = game.seats.get(number);
      if (taken) game.seats.set(number, { ...taken, badge });
      return;
    }
    leave.run(game, number, {});
    const commanded = waiting.agents.filter((agent) => agent.has(pilot));
    const seat: Seat = { number, name, agents: [], badge };
    game.seats.set(number, seat);
    carryOver(waiting, game.world, commanded);
    discardWorld(waiting);
    for (const agent of commanded) {
      moveTo(agent, startFor(game.world, number - 1));
      seatIn(seat, agent);
    }
    for (const agent of commanded) emit(agent, arrived);
  },
);

export const absenceFeature: Feature = { commands: [stepIn, stepOut] };

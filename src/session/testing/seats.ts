// Puts a test's players in seats.
import type { Agent } from "../../engine/runtime/agent.ts";
import { agentsOf, type Game } from "../../engine/runtime/game.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { assignToSeat } from "../../features/controls/index.ts";
import { commandFrom } from "../../features/controls/intent.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { join } from "../../features/modes/index.ts";
import { modeOf } from "../../features/modes/mode.ts";
import { applyIntent } from "../intent.ts";

/** The seat of the player who commands an agent, if anyone does. */
export function seatOfAgent(agent: Agent): number | undefined {
  const seat = agent.get(pilot)?.state.seat;
  return seat && agent.world.game.seats.has(seat) ? seat : undefined;
}

function firstFreeSeat({ seats }: Game): number {
  let number = 1;
  while (seats.has(number)) number++;
  return number;
}

/** Gives an agent that exists already to a new player, and returns the player's seat. */
export function seatPlayerIn(agent: Agent, name: string): number {
  const { game } = agent.world;
  const seat = { number: firstFreeSeat(game), name, agents: [] };
  game.seats.set(seat.number, seat);
  assignToSeat(seat, agent);
  return seat.number;
}

/** The seat of an agent's player. An agent that has no player is given one. */
export function ensureSeat(agent: Agent): number {
  return seatOfAgent(agent) ?? seatPlayerIn(agent, "Tester");
}

/** Has a player join as in a real game, and returns the agent that the mode has given them. */
export function joinGame(game: Game, name: string): Agent | null {
  const [mode, seat] = [modeOf(game), firstFreeSeat(game)];
  if (!mode) throw new ScriptError("players can join only in a test that has a `mode`");
  if (seat > mode.seats) throw new ScriptError(`${name} cannot join, because all ${mode.seats} seats are taken`);
  if (!applyIntent(game, commandFrom(seat, join, { name }))) throw new ScriptError("this player's name is too long");
  return agentsOf(game, seat)[0] ?? null;
}

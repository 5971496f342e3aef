import { legible } from "../../../client/hud/colors.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { characterOf } from "../../../engine/runtime/control-chain.ts";
import { teammatesOf } from "../../senses/shared-sight.ts";
import { pilot } from "../pilot.ts";
import { seatColor } from "../seat-color.ts";

export interface Crewmate {
  readonly agent: Agent;
  readonly name: string;
  readonly color: number;
}

/** The name and colour of the player of an agent that has a `pilot`. */
export function crewmateOf(agent: Agent, words: HudContext["words"]): Crewmate {
  const { seat } = agent.need(pilot).state;
  const name = agent.world.game.seats.get(seat)?.name ?? words.phrase(agent.definition.name);
  return { agent, name, color: legible(seatColor(seat)) };
}

/** The agent that the player is in, and the characters of the other players who share their sight. */
export function crewOf({ player, words }: Pick<HudContext, "player" | "words">): Crewmate[] {
  const own = characterOf(player);
  return teammatesOf(player)
    .filter((agent) => agent === player || (agent !== own && characterOf(agent) === agent))
    .map((agent) => crewmateOf(agent, words));
}

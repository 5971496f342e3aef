import { legible } from "../../../client/hud/colors.ts";
import type { HudContext } from "../../../client/hud/hud-context.ts";
import { seatColor } from "../../../client/render/palette.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { pilot } from "../pilot.ts";

export interface Crewmate {
  readonly agent: Agent;
  readonly name: string;
  readonly color: number;
}

/** The whole crew, including the player. */
export function crewOf({ player, words }: Pick<HudContext, "player" | "words">): Crewmate[] {
  return player.world.having(pilot).map((agent) => {
    const { seat } = agent.need(pilot).state;
    const name = player.world.game.seats.get(seat)?.name ?? words.phrase(agent.definition.name);
    return { agent, name, color: legible(seatColor(seat)) };
  });
}

import type { Agent } from "../../engine/runtime/agent.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import { agentsOf, type Game } from "../../engine/runtime/game.ts";

/**
 * Whether a seat should see or hear an effect. An effect with no `to` is for everyone, and one whose `to` is none is
 * for nobody.
 */
export function isForSeat({ to }: { readonly to?: Agent | null | undefined }, game: Game, seat: number): boolean {
  return to === undefined || (to !== null && agentsOf(game, seat).includes(characterOf(to)));
}

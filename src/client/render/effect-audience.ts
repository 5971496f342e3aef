import { agentsOf, type Game } from "../../engine/runtime/game.ts";
import type { Effect } from "../../features/looks/effect.ts";

/**
 * Whether a seat should see or hear an effect. An effect with no `to` is for everyone, and one whose `to` is none is
 * for nobody.
 */
export function isForSeat({ to }: Pick<Effect, "to">, game: Game, seat: number): boolean {
  return to === undefined || (to !== null && agentsOf(game, seat).includes(to));
}

import type { Effect } from "../features/looks/effect.ts";
import { agentsOf, type Game } from "../runtime/game.ts";

/** An effect is for everyone unless it has a `to`, and for nobody if that is none. */
export function isForSeat({ to }: Pick<Effect, "to">, game: Game, seat: number): boolean {
  return to === undefined || (to !== null && agentsOf(game, seat).includes(to));
}

// Some expressions are evaluated only to be shown, so a run with no screen has to evaluate them itself to find their
// errors.

import { controlledAgentsOf, type Game } from "../engine/runtime/game.ts";

/**
 * Evaluates everything that the players could be shown now, and reports each fault on the game's `faulted` topic.
 * Call it between ticks. It changes nothing in the game.
 */
export function evaluateDisplay(game: Game): void {
  const players = [...game.seats.keys()].flatMap((seat) => controlledAgentsOf(game, seat)[0] ?? []);
  for (const evaluate of game.content.displayEvaluators) evaluate(game.world, players);
}

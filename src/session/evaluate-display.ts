// Some expressions are evaluated only to be shown, so a run with no screen has to evaluate them itself to find their
// errors.

import type { Agent } from "../engine/runtime/agent.ts";
import { agentsOf, type Game } from "../engine/runtime/game.ts";
import { createFrame, readWithoutEffects } from "../engine/script/frame.ts";
import { highlightsOf } from "../features/boards/highlights.ts";
import { currentOffer } from "../features/controls/pilot.ts";
import { hudOf } from "../features/hud/index.ts";
import { detailsOf } from "../features/looks/details.ts";
import { look, shownParts, shownSigns } from "../features/looks/look.ts";
import { trackFor } from "../features/looks/music.ts";
import { menuOf, toolbarOf } from "../features/menus/index.ts";
import { modeOf } from "../features/modes/mode.ts";
import { goalsIn } from "../heist/contracts/job.ts";

function evaluateScreenOf(player: Agent): void {
  hudOf(player);
  menuOf(player);
  toolbarOf(player);
  highlightsOf(player);
  trackFor(player);
  for (const item of player.carried) detailsOf(item);
  const evaluatePrompt = () => {
    const offer = currentOffer(player);
    offer?.label();
    if (offer?.purpose === "take" || offer?.purpose === "full") detailsOf(offer.target);
  };
  readWithoutEffects(player.world, evaluatePrompt, undefined);
}

/**
 * Evaluates everything that the players could be shown now, and reports each fault on the game's `faulted` topic.
 * Call it between ticks. It changes nothing in the game.
 */
export function evaluateDisplay(game: Game): void {
  const { world } = game;
  for (const seat of game.seats.keys()) {
    const [player] = agentsOf(game, seat);
    if (player) evaluateScreenOf(player);
  }
  for (const agent of world.having(look)) {
    shownParts(agent);
    if (!agent.holder) shownSigns(agent);
  }
  readWithoutEffects(world, () => goalsIn(world), []);
  readWithoutEffects(world, () => modeOf(game)?.summary?.(createFrame(world.root)), undefined);
}

// The commands by which players leave a game that is saved, and come back to their characters.
import { defineCommand } from "../../engine/runtime/command.ts";
import { field } from "../../engine/runtime/field.ts";
import { discardWorld } from "../../engine/runtime/travel.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { join } from "../modes/index.ts";
import { restoreCharacter, storeCharacter, waitingFor, waitingIn } from "./waiting.ts";

/** When a new player joins, the characters beyond this number that have waited longest are forgotten. */
const MAX_AWAY_PLAYERS = 32;

const player = {
  name: field.text("The player's name."),
  badge: field.text("Who they are, from one sitting to the next."),
};

/** Gives up a seat, and stores its character. If the seat has no badge, the player leaves for good. */
export const stepOut = defineCommand("step_out", {}, (game, number) => {
  storeCharacter(game, number, game.seats.get(number)?.badge);
});

/** Takes a seat, with the character that was stored for this badge if there is one. */
export const stepIn = defineCommand("step_in", player, (game, number, { name, badge }) => {
  const waiting = waitingFor(game, badge);
  if (waiting) {
    restoreCharacter(waiting, number, { name, badge });
    return;
  }
  const isNewPlayer = !game.seats.get(number)?.badge;
  if (isNewPlayer) for (const { world } of waitingIn(game).slice(0, -MAX_AWAY_PLAYERS)) discardWorld(world);
  join.run(game, number, { name });
  const taken = game.seats.get(number);
  if (taken) game.seats.set(number, { ...taken, badge });
});

/** Takes over the character that waits for another badge. It does nothing if no such character waits. */
export const reclaim = defineCommand(
  "reclaim",
  { ...player, from: field.text("The badge that the character waits for.") },
  (game, number, { from, ...owner }) => {
    const waiting = waitingFor(game, from);
    if (waiting) restoreCharacter(waiting, number, owner);
  },
);

export const absenceFeature: Feature = { commands: [stepIn, stepOut, reclaim] };

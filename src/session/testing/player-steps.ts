// The steps in which a test's players chat, close menus, choose skins, join and leave.

import { field } from "../../engine/runtime/field.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { type ActionType, defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { commandFrom } from "../../features/controls/intent.ts";
import { wearSkin } from "../../features/looks/worn-skins.ts";
import { closeMenu } from "../../features/menus/index.ts";
import { leave } from "../../features/modes/index.ts";
import { say } from "../../features/signals/index.ts";
import { applyIntent } from "../intent.ts";
import { ensureSeat, joinGame, seatOfAgent } from "./seats.ts";
import { Transcript } from "./transcript.ts";

export const playerSteps: ActionType[] = [
  defineAction("chat", {
    about: "Has a player write a line in the chat.",
    takes: { as: argumentField.agent("The player's agent."), text: field.text("The line.", { required: true }) },
    run({ as, text }, { world: { game } }) {
      if (!applyIntent(game, commandFrom(ensureSeat(as), say, { text })))
        throw new ScriptError("this line is too long for the chat");
    },
  }),
  defineAction("dismiss_menu", {
    about: "Has a player close their menu without choosing.",
    takes: { as: argumentField.agent("The player's agent.") },
    short: "as",
    run: ({ as }, { world: { game } }) => void applyIntent(game, commandFrom(ensureSeat(as), closeMenu, {})),
  }),
  defineAction("choose_skin", {
    about: "Has a player choose a skin, as they would in the settings.",
    takes: {
      as: argumentField.agent("The player's agent."),
      skin: field.ref("skins", "Left out, it is the plain suit."),
    },
    run: ({ as, skin }, { world: { game } }) =>
      void applyIntent(game, commandFrom(ensureSeat(as), wearSkin, { skin: skin ?? "" })),
  }),
  defineAction("join_game", {
    about: "Has a new player take the first free seat of the test's `mode`. `player_named` gives their agent.",
    takes: { name: field.text("The player's name.", { required: true }) },
    short: "name",
    run: ({ name }, { world: { game } }) => void joinGame(game, name),
  }),
  defineAction("leave_game", {
    about: "Has a player give up their seat, which destroys the agents that it commands.",
    takes: { as: argumentField.agent("The player's agent.") },
    short: "as",
    run({ as }, { world: { game } }) {
      const seat = seatOfAgent(as);
      if (!seat) throw new ScriptError(`${as} has no player`);
      applyIntent(game, commandFrom(seat, leave, {}));
      Transcript.of(game).forgetChatOf(seat);
    },
  }),
].map((step) => ({ ...step, only: "testing" }));

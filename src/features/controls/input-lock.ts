import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { audienceArgument, clearForPlayers, playerComponentOf, setForPlayers } from "./player-components.ts";
import { newSceneState, sceneCheck, sceneState } from "./scene-lifetime.ts";

export const inputLocked = defineComponent("input_locked", {
  about: "Its player cannot move, aim or use anything. On `world`, no player can. `lock_input` attaches this.",
  state: sceneState,
  timers: { check: sceneCheck },
});

export function isInputLocked(agent: Agent): boolean {
  return playerComponentOf(agent, inputLocked) !== undefined;
}

export const lockInput = defineAction("lock_input", {
  about: "Stops players from moving, aiming and using things. Pause, chat and menus still work.",
  takes: {
    to: audienceArgument,
    for: argumentField.maybe(field.duration("How long. Left out, it lasts until `unlock_input`.")),
  },
  short: "to",
  run: (given, frame, at) => setForPlayers(frame.world, inputLocked, given, newSceneState(frame, given.for), at),
});

export const unlockInput = defineAction("unlock_input", {
  about: "Ends one player's own `lock_input`, or with no `to`, every lock.",
  takes: { to: audienceArgument },
  short: "to",
  run: ({ to }, { world }) => clearForPlayers(world, inputLocked, to),
});

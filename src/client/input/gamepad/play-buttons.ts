// What a gamepad's buttons do during play.

import { type InputAction, isBuiltInAction, SLOT_ACTIONS } from "../actions.ts";
import { type InputBindings, UNBOUND } from "../bindings.ts";
import type { InputLabels } from "../input-labels.ts";
import type { InputRouter } from "../input-router.ts";
import { type PadCode, type PadState, tiltOf } from "./pad-state.ts";
import type { GamepadPicker } from "./picker.tsx";

/** A thumb cannot hold these actions' buttons and work a stick too, so a press toggles them. */
const TOGGLED_ACTIONS: readonly InputAction[] = ["sprint", "sneak"];

export function pressInPlay(input: InputRouter, bindings: InputBindings, code: PadCode, at: number): void {
  const actions = bindings.actionsOn(code);
  const latches = actions.some((action) => TOGGLED_ACTIONS.includes(action));
  const wasOn = input.isHeld(code);
  if (latches) for (const action of TOGGLED_ACTIONS) input.release(bindings.codeOf(action), at);
  if (!latches || !wasOn) input.pressActions(code, actions, at);
}

export function releaseInPlay(
  input: InputRouter,
  bindings: InputBindings,
  { down, left }: PadState,
  code: PadCode,
  at: number,
) {
  const actions = bindings.actionsOn(code);
  // A sprint lasts until the player stops.
  const stays = actions.includes("sneak") || (actions.includes("sprint") && tiltOf(left) > 0);
  if (!down.has(code) && !stays && input.isHeld(code)) input.release(code, at);
}

/** A picker of every action that has no gamepad button, with content's actions first. */
export function moreActionsPicker(
  input: InputRouter,
  bindings: InputBindings,
  labels: InputLabels,
  close: () => void,
): GamepadPicker {
  const spare = bindings.actions.filter(
    (action) => bindings.codeOf(action) === UNBOUND && !SLOT_ACTIONS.includes(action),
  );
  const actions = spare.sort((a, b) => Number(isBuiltInAction(a)) - Number(isBuiltInAction(b)));
  const tap = (cell: number) => {
    const now = performance.now();
    input.pressActions("PadMore", actions.slice(cell, cell + 1), now);
    input.release("PadMore", now);
  };
  const once = (cell: number) => {
    close();
    tap(cell);
  };
  return {
    kind: "more",
    title: labels.action("more"),
    cells: actions.map((action) => labels.action(action)),
    columns: 1,
    buttons: new Map([
      ["PadA", { says: "pad-do", run: once }],
      ["PadX", { says: "pad-do-again", run: tap }],
      ["PadB", { says: "menu-close", run: close }],
    ]),
  };
}

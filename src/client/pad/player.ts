// What a gamepad's buttons do during play.
import type { Picker } from "../../ui/pad/picker.tsx";
import { type Action, isOwn, SLOTS } from "../../view/input/actions.ts";
import { type Bindings, UNBOUND } from "../../view/input/bindings.ts";
import type { Input } from "../../view/input/input.ts";
import type { Labels } from "../../view/input/labels.ts";
import { type PadCode, type PadState, tiltOf } from "../../view/input/pad.ts";

/** A thumb cannot hold these actions' buttons and work a stick too, so a press toggles them. */
const LATCHED: readonly Action[] = ["sprint", "sneak"];

export function pressInPlay(input: Input, bindings: Bindings, code: PadCode, at: number): void {
  const actions = bindings.actionsOn(code);
  const latches = actions.some((action) => LATCHED.includes(action));
  const wasOn = input.holds(code);
  if (latches) for (const action of LATCHED) input.release(bindings.codeOf(action), at);
  if (!latches || !wasOn) input.act(code, actions, at);
}

export function releaseInPlay(input: Input, bindings: Bindings, { down, left }: PadState, code: PadCode, at: number) {
  const actions = bindings.actionsOn(code);
  // A sprint lasts until the player stops.
  const stays = actions.includes("sneak") || (actions.includes("sprint") && tiltOf(left) > 0);
  if (!down.has(code) && !stays && input.holds(code)) input.release(code, at);
}

/** A picker of every action that has no gamepad button, with content's actions first. */
export function listOfMore(input: Input, bindings: Bindings, labels: Labels, close: () => void): Picker {
  const spare = bindings.actions.filter((action) => bindings.codeOf(action) === UNBOUND && !SLOTS.includes(action));
  const actions = spare.sort((a, b) => Number(isOwn(a)) - Number(isOwn(b)));
  const tap = (cell: number) => {
    const now = performance.now();
    input.act("PadMore", actions.slice(cell, cell + 1), now);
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

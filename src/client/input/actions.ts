// The actions that a player can perform on any device, and their default bindings.

import type { Content } from "../../engine/runtime/content.ts";
import { DEFAULT_BINDINGS } from "../../features/controls/default-bindings.ts";
import { type InputPlace, inputs } from "../../features/controls/index.ts";
import type { PadCode } from "./gamepad/pad-state.ts";

/** `more` lists the actions that have no button on a gamepad. */
export type BuiltInAction = keyof typeof DEFAULT_BINDINGS | "more";

/** An action from content's `inputs` is identified by its full name. */
export type InputAction = BuiltInAction | `${string}:${string}`;

export const MOVE_ACTIONS: readonly InputAction[] = ["up", "left", "down", "right"];
export const SLOT_ACTIONS: readonly InputAction[] = ["slot1", "slot2", "slot3", "slot4", "slot5", "slot6"];

export function isBuiltInAction(action: InputAction): action is BuiltInAction {
  return !action.includes(":");
}

/** Each action's code: a `KeyboardEvent.code`, or a name that another device gives, such as `Mouse0`. */
export function defaultBindings(content: Content): ReadonlyMap<InputAction, string> {
  const added = [...content.all(inputs)].map(([id, { key }]) => [id, key]);
  return new Map([...Object.entries(DEFAULT_BINDINGS), ...added] as [InputAction, string][]);
}

const BUILT_IN_BUTTONS = new Map<InputAction, PadCode>([
  ["use", "PadRT"],
  ["throw", "PadLT"],
  ["interact", "PadA"],
  ["sprint", "PadLS"],
  ["sneak", "PadB"],
  ["drop", "PadX"],
  ["previousItem", "PadLB"],
  ["nextItem", "PadRB"],
  ["inventory", "PadUp"],
  ["map", "PadView"],
  ["turnLeft", "PadLeft"],
  ["turnRight", "PadRight"],
  ["more", "PadDown"],
]);
const PLACE_BUTTONS: Record<InputPlace, PadCode> = { between_hands: "PadY", off_hand: "PadRS" };

/** Each action's button on a gamepad, or "". The sticks and the button that pauses cannot be changed. */
export function defaultButtons(content: Content): ReadonlyMap<InputAction, string> {
  const buttons = new Map<InputAction, string>(BUILT_IN_BUTTONS);
  for (const [id, { shown }] of content.all(inputs)) {
    const button = shown && PLACE_BUTTONS[shown];
    buttons.set(id as InputAction, button && ![...buttons.values()].includes(button) ? button : "");
  }
  for (const action of Object.keys(DEFAULT_BINDINGS) as InputAction[])
    if (!buttons.has(action) && !MOVE_ACTIONS.includes(action) && action !== "pause") buttons.set(action, "");
  return buttons;
}

// The actions that a player can perform on any device, and their default bindings.
import { type InputPlace, inputs } from "../../features/controls/index.ts";
import { OWN_BINDINGS } from "../../features/controls/own-bindings.ts";
import type { Content } from "../../runtime/content.ts";
import type { PadCode } from "./pad.ts";

/** `more` lists the actions that have no button on a gamepad. */
export type OwnAction = keyof typeof OWN_BINDINGS | "more";

/** An action from content's `inputs` is identified by its full name. */
export type Action = OwnAction | `${string}:${string}`;

export const MOVES: readonly Action[] = ["up", "left", "down", "right"];
export const SLOTS: readonly Action[] = ["slot1", "slot2", "slot3", "slot4", "slot5", "slot6"];

export function isOwn(action: Action): action is OwnAction {
  return !action.includes(":");
}

/** Each action's code: a `KeyboardEvent.code`, or a name that another device gives, such as `Mouse0`. */
export function defaultBindings(content: Content): ReadonlyMap<Action, string> {
  const added = [...content.all(inputs)].map(([id, { key }]) => [id, key]);
  return new Map([...Object.entries(OWN_BINDINGS), ...added] as [Action, string][]);
}

const OWN_BUTTONS = new Map<Action, PadCode>([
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
export function defaultButtons(content: Content): ReadonlyMap<Action, string> {
  const buttons = new Map<Action, string>(OWN_BUTTONS);
  for (const [id, { shown }] of content.all(inputs)) {
    const button = shown && PLACE_BUTTONS[shown];
    buttons.set(id as Action, button && ![...buttons.values()].includes(button) ? button : "");
  }
  for (const action of Object.keys(OWN_BINDINGS) as Action[])
    if (!buttons.has(action) && !MOVES.includes(action) && action !== "pause") buttons.set(action, "");
  return buttons;
}

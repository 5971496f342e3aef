// What a player can do, whatever the device, and the input that does it until they choose another.
import { inputs } from "../../features/controls/index.ts";
import type { Content } from "../../runtime/content.ts";

export const OWN_BINDINGS = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  sprint: "ShiftLeft",
  sneak: "KeyC",
  use: "Mouse0",
  throw: "Mouse2",
  interact: "KeyF",
  drop: "KeyG",
  ping: "KeyV",
  slot1: "Digit1",
  slot2: "Digit2",
  slot3: "Digit3",
  slot4: "Digit4",
  slot5: "Digit5",
  slot6: "Digit6",
  inventory: "Tab",
  map: "KeyM",
  pause: "Escape",
  turnLeft: "KeyQ",
  turnRight: "KeyE",
  zoomIn: "WheelUp",
  zoomOut: "WheelDown",
} as const;

export type OwnAction = keyof typeof OWN_BINDINGS;

/** One of content's `inputs` goes by its full name. */
export type Action = OwnAction | `${string}:${string}`;

export const SLOTS: readonly OwnAction[] = ["slot1", "slot2", "slot3", "slot4", "slot5", "slot6"];

export function isOwn(action: Action): action is OwnAction {
  return Object.hasOwn(OWN_BINDINGS, action);
}

/** Each action's code: a `KeyboardEvent.code`, or a name that another device gives, such as `Mouse0`. */
export function defaultBindings(content: Content): ReadonlyMap<Action, string> {
  const added = [...content.all(inputs)].map(([id, { key }]) => [id, key]);
  return new Map([...Object.entries(OWN_BINDINGS), ...added] as [Action, string][]);
}

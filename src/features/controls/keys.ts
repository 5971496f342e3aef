import { advice, Mistake } from "../../script/mistake.ts";
import { text } from "../../script/shapes/scalars.ts";
import { refine, type Shape } from "../../script/shapes/shape.ts";

const NAMED = [
  ..."Space Enter Backspace Delete Insert Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight".split(" "),
  ..."Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal BracketLeft BracketRight".split(" "),
  // F1 opens the workshop.
  ...Array.from({ length: 11 }, (_, index) => `F${index + 2}`),
];

/** The game's own actions, and what each is bound to until the player chooses otherwise. */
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
  previousItem: "",
  nextItem: "",
  inventory: "Tab",
  map: "KeyM",
  crew: "Enter",
  pause: "Escape",
  turnLeft: "KeyQ",
  turnRight: "KeyE",
  firstPerson: "KeyZ",
  zoomIn: "WheelUp",
  zoomOut: "WheelDown",
} as const;

/** A key as a modder writes it, read as the `code` that browsers give it. */
export const keyName: Shape<string> = refine(text, (name, { at }) => {
  if (/^[a-z]$/i.test(name)) return `Key${name.toUpperCase()}`;
  if (/^\d$/.test(name)) return `Digit${name}`;
  const code = NAMED.find((known) => known.toLowerCase() === name.toLowerCase());
  if (code) return code;
  throw new Mistake(
    at,
    `\`${name}\` is not a key. Write a letter, a digit or a name such as \`Space\`.${advice(name, NAMED)}`,
  );
});

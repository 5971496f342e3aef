// The on-screen keyboard.
import { words } from "../../i18n/page-language.ts";
import type { GamepadPicker } from "./picker.tsx";
import { dispatchChange, sendKey, type TextField } from "./screen-navigation.ts";

const COLUMNS = 10;

function write(field: TextField, text: string): void {
  if (field.maxLength >= 0 && text.length > field.maxLength) return;
  field.value = text;
  dispatchChange(field);
}

/** Returns a function that builds the keyboard in its current state. A translation may supply other letters. */
export function keyboardFor(field: TextField, close: () => void): () => GamepadPicker {
  let capitals = false;
  const shift = () => {
    capitals = !capitals;
  };
  const enter = () => {
    close();
    sendKey("Enter");
  };
  return () => {
    const letters = words.say("pad-letters");
    const cells = [...(capitals ? letters.toUpperCase() : letters)];
    return {
      kind: "typing",
      title: field.labels?.[0]?.textContent ?? field.ariaLabel ?? "",
      preview: <span class="written">{field.value}</span>,
      cells,
      columns: COLUMNS,
      buttons: new Map([
        ["PadA", { says: "pad-type", run: (cell: number) => write(field, field.value + (cells[cell] ?? "")) }],
        ["PadX", { says: "pad-erase", run: () => write(field, [...field.value].slice(0, -1).join("")) }],
        ["PadY", { says: "pad-space", run: () => write(field, `${field.value} `) }],
        ["PadLB", { says: "pad-capitals", run: shift }],
        ["PadMenu", { says: "pad-enter", run: enter }],
        ["PadB", { says: "menu-close", run: close }],
      ]),
    };
  };
}

// Which key or button the HUD names for each action.
import type { Keys } from "../hud/sheet.ts";
import { type Action, MOVES, SLOTS } from "./actions.ts";
import { type Bindings, PAD_PAUSE, UNBOUND } from "./bindings.ts";
import type { Labels } from "./labels.ts";

function buttonFor(action: Action, pad: Bindings, labels: Labels): string {
  if (MOVES.includes(action)) return labels.code("PadLeftStick");
  if (action === "pause") return labels.code(PAD_PAUSE);
  const code = pad.codeOf(action);
  if (code !== UNBOUND) return labels.code(code);
  return SLOTS.includes(action) ? "" : labels.code(pad.codeOf("more"));
}

/** `pad` is given if a gamepad was used last. */
export function keysOf(labels: Labels, keyboard: Bindings, pad: Bindings | undefined): Keys {
  const bindings = pad ?? keyboard;
  return {
    onPad: pad !== undefined,
    actions: bindings.actions.filter((action) => bindings.codeOf(action) !== UNBOUND),
    keyFor: (action) => (pad ? buttonFor(action, pad, labels) : labels.code(keyboard.codeOf(action))),
    nameOf: (action) => labels.action(action),
  };
}

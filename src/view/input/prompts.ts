// Which key or button the HUD names for each action.
import type { Keys } from "../hud/sheet.ts";
import { type Action, MOVES, SLOTS } from "./actions.ts";
import { type Bindings, PAD_PAUSE, UNBOUND } from "./bindings.ts";
import type { Input } from "./input.ts";
import type { Labels } from "./labels.ts";

const SHIFTS = ["ShiftLeft", "ShiftRight"];

function buttonFor(action: Action, pad: Bindings, labels: Labels): string {
  if (MOVES.includes(action)) return labels.code("PadLeftStick");
  if (action === "pause") return labels.code(PAD_PAUSE);
  const code = pad.codeOf(action);
  if (code !== UNBOUND) return labels.code(code);
  return SLOTS.includes(action) ? "" : labels.code(pad.codeOf("more"));
}

/** In Firefox a right click does not work together with Shift, so there the HUD teaches an alternative that does. */
export function codeToTeach(action: Action, bindings: Bindings, userAgent: string): string {
  const [alternative] = bindings.alternativesOf(action);
  const clashes =
    alternative && userAgent.includes("Firefox/") && SHIFTS.some((code) => bindings.actionsOn(code).length > 0);
  return clashes ? alternative : bindings.codeOf(action);
}

interface Controls {
  readonly input: Pick<Input, "sticks" | "tried">;
  readonly bindings: Bindings;
  readonly padBindings: Bindings;
}

export function keysOf(labels: Labels, controls: Controls): Keys {
  const { input, bindings: keyboard } = controls;
  const pad = input.sticks && controls.padBindings;
  const bindings = pad ?? keyboard;
  return {
    onPad: pad !== undefined,
    actions: bindings.actions.filter((action) => bindings.codeOf(action) !== UNBOUND),
    tried: input.tried,
    keyFor: (action) =>
      pad ? buttonFor(action, pad, labels) : labels.code(codeToTeach(action, keyboard, navigator.userAgent)),
    nameOf: (action) => labels.action(action),
  };
}

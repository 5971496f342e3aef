// Which key or button the HUD names for each action.
import type { KeyHints } from "../hud/hud-context.ts";
import { type InputAction, MOVE_ACTIONS, SLOT_ACTIONS } from "./actions.ts";
import { type InputBindings, PAD_PAUSE, UNBOUND } from "./bindings.ts";
import type { InputLabels } from "./input-labels.ts";
import type { InputRouter } from "./input-router.ts";

const SHIFTS = ["ShiftLeft", "ShiftRight"];

function buttonFor(action: InputAction, pad: InputBindings, labels: InputLabels): string {
  if (MOVE_ACTIONS.includes(action)) return labels.code("PadLeftStick");
  if (action === "pause") return labels.code(PAD_PAUSE);
  const code = pad.codeOf(action);
  if (code !== UNBOUND) return labels.code(code);
  return SLOT_ACTIONS.includes(action) ? "" : labels.code(pad.codeOf("more"));
}

/** In Firefox a right click does not work together with Shift, so there the HUD teaches an alternative that does. */
export function codeToTeach(action: InputAction, bindings: InputBindings, userAgent: string): string {
  const [alternative] = bindings.alternativesOf(action);
  const clashes =
    alternative && userAgent.includes("Firefox/") && SHIFTS.some((code) => bindings.actionsOn(code).length > 0);
  return clashes ? alternative : bindings.codeOf(action);
}

interface HintSources {
  readonly input: Pick<InputRouter, "sticks" | "tried">;
  readonly bindings: InputBindings;
  readonly padBindings: InputBindings;
}

export function keyHintsOf(labels: InputLabels, controls: HintSources): KeyHints {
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

// The prompt that waits for the key or button that an action should have.

import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
import type { InputAction } from "../../input/actions.ts";
import { ESCAPE, isBindable, PAD_PAUSE } from "../../input/bindings.ts";
import { isPadCode } from "../../input/gamepad/pad-state.ts";
import type { InputLabels } from "../../input/input-labels.ts";
import type { InputRouter } from "../../input/input-router.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

const RIGHT_BUTTON = 2;
/** In every other screen these choose and go back, so a press may be a habit, and is confirmed before it is bound. */
const MENU_BUTTONS = ["PadA", "PadB"];

interface RebindProps {
  readonly labels: InputLabels;
  readonly input: InputRouter;
  readonly action: InputAction;
  readonly forPad: boolean;
  onChoose(code: string): void;
  onCancel(): void;
}

export function RebindPrompt({ labels, input, action, forPad, onChoose, onCancel }: RebindProps) {
  const [unconfirmed, setUnconfirmed] = useState<string>();
  const title = labels.action(action);
  const escapeCancels = action !== "pause";

  useLayoutEffect(() => {
    if (unconfirmed) return;
    input.capture = (code) => {
      if (!isBindable(code)) return;
      if (isPadCode(code) !== forPad || code === PAD_PAUSE || (code === ESCAPE && escapeCancels)) onCancel();
      else if (MENU_BUTTONS.includes(code)) setUnconfirmed(code);
      else onChoose(code);
    };
    return () => {
      input.capture = undefined;
    };
  });

  if (unconfirmed)
    return (
      <Panel kind="asking" title={title} onBack={onCancel}>
        <div class="rows">
          <button type="button" class="row" onClick={onCancel}>
            {words.say("controls-cancel")} <BackKey />
          </button>
          <button type="button" class="row" onClick={() => onChoose(unconfirmed)}>
            {words.say("controls-confirm", { button: labels.code(unconfirmed) })}
          </button>
        </div>
      </Panel>
    );

  // A right click goes back, as it does in every screen, unless it is in the box that takes the mouse's buttons.
  const onMouseDown = ({ button, target }: MouseEvent) => {
    if (button === RIGHT_BUTTON && !(target as Element).closest("[data-captures-mouse]")) onCancel();
  };
  return (
    <div class="screen asking" role="alert" onMouseDown={onMouseDown}>
      <div class="panel">
        <h1>{title}</h1>
        <p>{words.say(forPad ? "controls-waiting-pad" : "controls-waiting")}</p>
        {!forPad && (
          <p class="mouse-target" data-captures-mouse>
            {words.say("controls-mouse-target")}
          </p>
        )}
        <button type="button" onClick={({ detail }) => detail > 1 || onCancel()}>
          {words.say("controls-cancel")}{" "}
          {(escapeCancels || input.sticks) && <kbd>{labels.code(input.sticks ? PAD_PAUSE : ESCAPE)}</kbd>}
        </button>
      </div>
    </div>
  );
}

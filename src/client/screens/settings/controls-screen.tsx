import { useState } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
import { defaultButtons, type InputAction } from "../../input/actions.ts";
import { InputBindings } from "../../input/bindings.ts";
import type { InputLabels } from "../../input/input-labels.ts";
import type { InputRouter } from "../../input/input-router.ts";
import type { ChangeSettings, PlayerSettings } from "../../storage/settings.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { MessageButton } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { RebindPrompt } from "./rebind-prompt.tsx";

const COLUMNS = 3;

export interface ControlsProps {
  readonly labels: InputLabels;
  readonly bindings: InputBindings;
  readonly input: InputRouter;
  readonly settings: PlayerSettings;
  readonly change: ChangeSettings;
  onBack(): void;
}

export function ControlsScreen({ labels, bindings: keys, input, settings, change, onBack }: ControlsProps) {
  const [asked, setAsked] = useState<InputAction>();
  const [forPad, setForPad] = useState(input.sticks !== undefined);
  const bindings = forPad ? new InputBindings(defaultButtons(labels.content), settings.buttons) : keys;
  const kept = forPad ? "buttons" : "keys";

  const rowFor = (action: InputAction) => {
    const code = bindings.codeOf(action);
    const others = bindings.actionsOn(code).filter((other) => other !== action);
    const alternatives = bindings.alternativesOf(action).map((other) => labels.code(other));
    return (
      <button type="button" class="row" key={action} onClick={() => setAsked(action)}>
        <span class="label">
          {labels.action(action)}
          {alternatives.length > 0 && (
            <span class="small">{words.say("controls-also", { keys: alternatives.join(", ") })}</span>
          )}
          {others.length > 0 && (
            <span class="small warning">
              {words.say("controls-shared", { others: others.map((other) => labels.action(other)).join(", ") })}
            </span>
          )}
        </span>
        <kbd>{labels.code(code)}</kbd>
      </button>
    );
  };

  return (
    <>
      <Panel kind="controls" title={words.say("controls-title")} onBack={onBack} inert={asked !== undefined}>
        <div class="rows" style={{ "--rows": Math.ceil(bindings.actions.length / COLUMNS) }}>
          {bindings.actions.map(rowFor)}
        </div>
        <footer>
          <MessageButton
            message={forPad ? "controls-show-keys" : "controls-show-pad"}
            onClick={() => setForPad(!forPad)}
          />
          <MessageButton message="controls-reset" onClick={() => change({ [kept]: {} })} />
          <button type="button" onClick={onBack}>
            {words.say("menu-back")} <BackKey />
          </button>
        </footer>
      </Panel>
      {asked && (
        <RebindPrompt
          labels={labels}
          input={input}
          action={asked}
          forPad={forPad}
          onChoose={(code) => {
            change({ [kept]: bindings.rebind(asked, code) });
            setAsked(undefined);
          }}
          onCancel={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

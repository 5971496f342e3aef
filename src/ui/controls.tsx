import { useLayoutEffect, useState } from "preact/hooks";
import type { Action } from "../view/input/actions.ts";
import { type Bindings, type Choices, ESCAPE, isBindable } from "../view/input/bindings.ts";
import type { Input } from "../view/input/input.ts";
import type { Labels } from "../view/input/labels.ts";
import type { Words } from "../view/text/words.ts";
import { Panel } from "./screen.tsx";

const COLUMNS = 3;

export interface ControlsProps {
  readonly words: Words;
  readonly labels: Labels;
  readonly bindings: Bindings;
  readonly input: Input;
  onChoose(choices: Choices): void;
  onBack(): void;
}

export function Controls({ words, labels, bindings, input, onChoose, onBack }: ControlsProps) {
  const [asked, setAsked] = useState<Action>();

  useLayoutEffect(() => {
    if (!asked) return;
    input.capture = (code) => {
      if (!isBindable(code)) return;
      if (code !== ESCAPE || asked === "pause") onChoose(bindings.choosing(asked, code));
      setAsked(undefined);
    };
    return () => {
      input.capture = undefined;
    };
  });

  const rowFor = (action: Action) => {
    const code = bindings.codeOf(action);
    const others = bindings.actionsOn(code).filter((other) => other !== action);
    return (
      <button type="button" class="row" key={action} onClick={() => setAsked(action)}>
        <span class="label">
          {labels.action(action)}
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
      <Panel kind="controls" title={words.say("controls-title")} onBack={onBack} asleep={asked !== undefined}>
        <div class="rows" style={{ "--rows": Math.ceil(bindings.actions.length / COLUMNS) }}>
          {bindings.actions.map(rowFor)}
        </div>
        <footer>
          <button type="button" onClick={() => onChoose({})}>
            {words.say("controls-reset")}
          </button>
          <button type="button" onClick={onBack}>
            {words.say("menu-back")} <kbd>{labels.code(ESCAPE)}</kbd>
          </button>
        </footer>
      </Panel>
      {asked && (
        <div class="screen asking" role="alert">
          <div class="panel">
            <h1>{labels.action(asked)}</h1>
            <p>{words.say("controls-waiting")}</p>
            {asked !== "pause" && (
              <p class="small">
                {words.say("controls-cancel")} <kbd>{labels.code(ESCAPE)}</kbd>
              </p>
            )}
          </div>
        </div>
      )}
    </>
  );
}

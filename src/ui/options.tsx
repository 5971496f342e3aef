import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Controls, type ControlsProps } from "./controls.tsx";
import { Slider, Stepper } from "./fields.tsx";
import { Panel } from "./screen.tsx";
import { QUALITIES } from "./settings.ts";

/** What every screen with settings needs. */
export type Preferences = Omit<ControlsProps, "onBack">;

interface OptionsProps {
  readonly preferences: Preferences;
  readonly title: string;
  readonly aside?: string;
  /** Rows above the settings. The children come below them. */
  readonly first?: ComponentChildren;
  readonly children: ComponentChildren;
  onBack(): void;
}

export function Options({ preferences, first, children, ...panel }: OptionsProps) {
  const { words, settings, change } = preferences;
  const [rebinding, setRebinding] = useState(false);
  return (
    <>
      <Panel kind="options" asleep={rebinding} {...panel}>
        <div class="rows">
          {first}
          <button type="button" class="row" onClick={() => setRebinding(true)}>
            {words.say("settings-controls")}
          </button>
          <Slider
            words={words}
            label={words.say("settings-volume")}
            value={settings.volume}
            onChange={(volume) => change({ volume })}
          />
          <Slider
            words={words}
            label={words.say("settings-shake")}
            value={settings.shake}
            onChange={(shake) => change({ shake })}
          />
          <Stepper
            label={words.say("settings-quality")}
            options={QUALITIES.map((quality) => words.say(`quality-${quality}`))}
            value={QUALITIES.indexOf(settings.quality)}
            onChange={(index) => change({ quality: QUALITIES[index] ?? settings.quality })}
          />
          {children}
        </div>
      </Panel>
      {rebinding && <Controls {...preferences} onBack={() => setRebinding(false)} />}
    </>
  );
}

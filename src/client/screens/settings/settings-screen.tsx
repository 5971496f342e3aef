import { useState } from "preact/hooks";
import type { Content } from "../../../engine/runtime/content.ts";
import { words } from "../../i18n/page-language.ts";
import { QUALITIES, TEXT_SIZES } from "../../storage/settings.ts";
import { Slider, Stepper } from "../../widgets/fields.tsx";
import { MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { type ControlsProps, ControlsScreen } from "./controls-screen.tsx";
import { LanguageField } from "./language-field.tsx";
import { SkinField } from "./skin-field.tsx";

/** The number of steps in which a slider goes from 0 to 1. */
const SLIDER_STEPS = 10;

/** What every screen with settings needs. */
export interface Preferences extends Omit<ControlsProps, "onBack"> {
  readonly content: Content;
  /** Opens the mod manager. It is given during a match, when the title screen's button is out of reach. */
  readonly onMods: (() => void) | undefined;
}

interface SettingsScreenProps {
  readonly preferences: Preferences;
  onBack(): void;
}

export function SettingsScreen({ preferences, onBack }: SettingsScreenProps) {
  const { settings, change, content, onMods } = preferences;
  const [rebinding, setRebinding] = useState(false);
  const slider = (name: "volume" | "music" | "shake" | "look") => (
    <Slider
      label={words.say(`settings-${name}`)}
      value={Math.round(settings[name] * SLIDER_STEPS)}
      last={SLIDER_STEPS}
      valueText={words.say("settings-share", { percent: Math.round(settings[name] * 100) })}
      onInput={(index) => change({ [name]: index / SLIDER_STEPS })}
    />
  );
  const toggle = (name: "captions" | "flashing", off: string, on: string) => (
    <Stepper
      label={words.say(`settings-${name}`)}
      options={[words.say(off), words.say(on)]}
      value={Number(settings[name])}
      onChange={(index) => change({ [name]: index === 1 })}
    />
  );
  return (
    <>
      <Panel kind="options" inert={rebinding} title={words.say("settings-title")} onBack={onBack}>
        <div class="rows">
          <MessageRow message="settings-controls" onClick={() => setRebinding(true)} />
          {onMods && <MessageRow message="settings-mods" onClick={onMods} />}
          <SkinField content={content} value={settings.skin} onChange={(skin) => change({ skin })} />
          {slider("volume")}
          {slider("music")}
          {toggle("captions", "settings-off", "settings-on")}
          <Stepper
            label={words.say("settings-text-size")}
            options={TEXT_SIZES.map((size) => words.say("settings-share", { percent: 100 * size }))}
            value={TEXT_SIZES.indexOf(settings.textSize)}
            onChange={(index) => change({ textSize: TEXT_SIZES[index] ?? settings.textSize })}
          />
          {slider("shake")}
          {slider("look")}
          {toggle("flashing", "settings-reduced", "settings-full")}
          <Stepper
            label={words.say("settings-quality")}
            options={QUALITIES.map((quality) => words.say(`quality-${quality}`))}
            value={QUALITIES.indexOf(settings.quality)}
            onChange={(index) => change({ quality: QUALITIES[index] ?? settings.quality })}
          />
          <LanguageField value={settings.language} onChange={(language) => change({ language })} />
          <MessageRow message="menu-back" onClick={onBack} />
        </div>
      </Panel>
      {rebinding && <ControlsScreen {...preferences} onBack={() => setRebinding(false)} />}
    </>
  );
}

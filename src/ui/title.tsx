import { useState } from "preact/hooks";
import { MOST_SEATS } from "../features/modes/index.ts";
import { modes, modesInOrder } from "../features/modes/mode.ts";
import type { Content } from "../runtime/content.ts";
import { Stepper } from "./fields.tsx";
import { Logo } from "./logo.tsx";
import { ModsEntry } from "./mods/entry.tsx";
import type { ModsSummary } from "./mods/model.ts";
import { Options, type Preferences } from "./options.tsx";
import { Screen } from "./screen.tsx";

const CREWMATES = Array.from({ length: MOST_SEATS }, (_, count) => String(count));

interface TitleProps {
  readonly content: Content;
  readonly preferences: Preferences;
  readonly mods: ModsSummary;
  /** The save that the first button continues. */
  readonly latest: { readonly headline: string; play(): void } | undefined;
  readonly hasRooms: boolean;
  onSaves(): void;
  onPlay(mode: string): void;
  onCoop(): void;
  onRecordings(): void;
}

export function Title(props: TitleProps) {
  const { content, preferences, mods, latest, hasRooms, onSaves, onPlay, onCoop, onRecordings } = props;
  const { words, settings, change } = preferences;
  const [setting, setSetting] = useState(false);
  const buttonFor = (id: string, index: number) => {
    const { name, about } = content.get(modes, id);
    if (index === 0 && latest) {
      return (
        <button type="button" key={id} class="row first" onClick={latest.play}>
          <span class="label">
            {words.say("saves-continue")}
            <span class="small">{latest.headline}</span>
          </span>
        </button>
      );
    }
    return (
      <button type="button" key={id} class={index === 0 ? "row first" : "row"} onClick={() => onPlay(id)}>
        <span class="label">
          {index === 0 ? words.say("title-play") : words.phrase(name)}
          {index > 0 && <span class="small">{words.phrase(about)}</span>}
        </span>
      </button>
    );
  };
  return (
    <>
      <Screen kind="title" label={words.say("title-name")} asleep={setting}>
        <Logo name={words.say("title-name")} />
        <p class="motto">{words.say("title-motto")}</p>
        <div class="rows">
          {modesInOrder(content).map(buttonFor)}
          <Stepper
            label={words.say("title-crewmates")}
            options={CREWMATES}
            value={settings.crewmates}
            onChange={(crewmates) => change({ crewmates })}
          />
          <button type="button" class="row" onClick={onCoop}>
            <span class="label">{words.say("coop-title")}</span>
            {!hasRooms && <span class="small">{words.say("title-no-rooms")}</span>}
          </button>
          <button type="button" class="row" onClick={onSaves}>
            {words.say(latest ? "saves-or-new" : "saves-title")}
          </button>
          <ModsEntry words={words} mods={mods} />
          <button type="button" class="row" onClick={onRecordings}>
            {words.say("replay-title")}
          </button>
          <button type="button" class="row" onClick={() => setSetting(true)}>
            {words.say("title-settings")}
          </button>
        </div>
      </Screen>
      {setting && (
        <Options preferences={preferences} title={words.say("settings-title")} onBack={() => setSetting(false)}>
          <button type="button" class="row" onClick={() => setSetting(false)}>
            {words.say("menu-back")}
          </button>
        </Options>
      )}
    </>
  );
}

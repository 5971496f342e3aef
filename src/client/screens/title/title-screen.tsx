import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Content } from "../../../engine/runtime/content.ts";
import { modes, modesInOrder } from "../../../features/modes/mode.ts";
import { words } from "../../i18n/page-language.ts";
import { Stepper } from "../../widgets/fields.tsx";
import { MessageRow } from "../../widgets/message-button.tsx";
import { ModalScreen } from "../../widgets/modal-screen.tsx";
import { ModsButton } from "../mods/mods-button.tsx";
import type { ModsSummary } from "../mods/view-model.ts";
import { type Preferences, SettingsScreen } from "../settings/settings-screen.tsx";
import { Logo } from "./logo.tsx";

/** The numbers of bots to choose from, up to what the largest mode that allows bots has room for. */
function crewmateCounts(content: Content): string[] {
  const length = Math.max(1, ...[...content.all(modes).values()].map(({ bots, seats }) => (bots ? seats : 1)));
  return Array.from({ length }, (_, count) => String(count));
}

export interface ResumableSave {
  readonly mode: string;
  readonly headline: string;
  play(): void;
}

export interface TitleNotice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

function Notice({ text, action }: TitleNotice) {
  return (
    <div class="title-notice small">
      <p role="status">{text}</p>
      {action && (
        <button type="button" class="row small" onClick={action.run}>
          {action.label}
        </button>
      )}
    </div>
  );
}

interface TitleProps {
  readonly content: Content;
  readonly preferences: Preferences;
  readonly mods: ModsSummary;
  /** The latest comes first, and the first button continues it. */
  readonly saves: readonly ResumableSave[];
  readonly notices: readonly TitleNotice[];
  readonly hasRooms: boolean;
  /** The panels that mods add. */
  readonly panels: ComponentChildren;
  onSaves(): void;
  onPlay(mode: string): void;
  onCoop(): void;
  onRecordings(): void;
}

export function TitleScreen(props: TitleProps) {
  const { content, preferences, mods, saves, notices, hasRooms, onSaves, onPlay, onCoop, onRecordings } = props;
  const { settings, change } = preferences;
  const [setting, setSetting] = useState(false);
  const [latest] = saves;
  const crewmates = crewmateCounts(content);
  const continueButton = (save: ResumableSave, label: string) => (
    <button type="button" key={save.mode} class={save === latest ? "row first" : "row"} onClick={save.play}>
      <span class="label">
        {label}
        <span class="small">{save.headline}</span>
      </span>
    </button>
  );
  // The first mode is the main game. Its button continues its save, so that nobody starts afresh by mistake.
  const buttonFor = (id: string, index: number) => {
    const { name, about } = content.get(modes, id);
    const mainSave = index === 0 ? saves.find(({ mode }) => mode === id) : undefined;
    if (mainSave)
      return (
        mainSave !== latest && continueButton(mainSave, words.say("saves-continue-mode", { mode: words.phrase(name) }))
      );
    const isPlay = index === 0 && !latest;
    return (
      <button type="button" key={id} class={isPlay ? "row first" : "row"} onClick={() => onPlay(id)}>
        <span class="label">
          {isPlay ? words.say("title-play") : words.phrase(name)}
          {!isPlay && <span class="small">{words.phrase(about)}</span>}
        </span>
      </button>
    );
  };
  return (
    <>
      <ModalScreen kind="title" label={words.say("title-name")} inert={setting}>
        <Logo name={words.say("title-name")} />
        <p class="motto">{words.say("title-motto")}</p>
        <div class="rows">
          {latest && continueButton(latest, words.say("saves-continue"))}
          {modesInOrder(content).map(buttonFor)}
          <Stepper
            label={words.say("title-crewmates")}
            options={crewmates}
            value={Math.min(settings.crewmates, crewmates.length - 1)}
            onChange={(count) => change({ crewmates: count })}
          />
          <button type="button" class="row" onClick={onCoop}>
            <span class="label">{words.say("coop-title")}</span>
            {!hasRooms && <span class="small">{words.say("title-no-rooms")}</span>}
          </button>
          <MessageRow message={latest ? "saves-or-new" : "saves-title"} onClick={onSaves} />
          <ModsButton mods={mods} />
          <MessageRow message="replay-title" onClick={onRecordings} />
          <MessageRow message="title-settings" onClick={() => setSetting(true)} />
        </div>
        {props.panels && <div class="panel">{props.panels}</div>}
        <div class="title-notices">
          {notices.map((notice) => (
            <Notice key={notice.text} {...notice} />
          ))}
        </div>
      </ModalScreen>
      {setting && <SettingsScreen preferences={preferences} onBack={() => setSetting(false)} />}
    </>
  );
}

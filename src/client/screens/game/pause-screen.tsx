import { useState } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
import { MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { type Preferences, SettingsScreen } from "../settings/settings-screen.tsx";

interface PauseProps {
  readonly preferences: Preferences;
  readonly seed: number;
  /** Whether the game is autosaved, so that quitting loses nothing. */
  readonly saved: boolean;
  /** Given in a room, where the game does not stop. */
  readonly onCrew: (() => void) | undefined;
  /** Given in a solo match, which can wait while the replay is watched. */
  readonly onWatch: (() => void) | undefined;
  /** Given if any pack has options. */
  readonly onOptions: (() => void) | undefined;
  onResume(): void;
  onSave(): void;
  onReport(): void;
  onQuit(): void;
}

export function PauseScreen({
  preferences,
  seed,
  saved,
  onCrew,
  onWatch,
  onOptions,
  onResume,
  onSave,
  onReport,
  onQuit,
}: PauseProps) {
  const [quitting, setQuitting] = useState(false);
  const [setting, setSetting] = useState(false);
  const quit = onCrew ? "pause-leave" : "pause-quit";
  return (
    <>
      <Panel
        kind="pause"
        title={words.say(onCrew ? "pause-running" : "pause-title")}
        aside={words.say("pause-seed", { seed })}
        inert={setting}
        onBack={onResume}
      >
        <div class="rows">
          <MessageRow message="pause-resume" onClick={onResume} />
          {onCrew && <MessageRow message="pause-crew" onClick={onCrew} />}
          <MessageRow message="settings-title" onClick={() => setSetting(true)} />
          {onOptions && <MessageRow message="options-title" onClick={onOptions} />}
          {onWatch && <MessageRow message="replay-so-far" onClick={onWatch} />}
          <MessageRow message="pause-save" onClick={onSave} />
          <MessageRow message="pause-report" onClick={onReport} />
          <button
            type="button"
            class={quitting ? "row danger" : "row"}
            onClick={quitting || saved ? onQuit : () => setQuitting(true)}
            onBlur={() => setQuitting(false)}
          >
            {words.say(quitting ? `${quit}-sure` : saved ? "saves-quit" : quit)}
          </button>
        </div>
      </Panel>
      {setting && <SettingsScreen preferences={preferences} onBack={() => setSetting(false)} />}
    </>
  );
}

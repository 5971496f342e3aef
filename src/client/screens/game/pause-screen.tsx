import { useState } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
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
  onResume,
  onSave,
  onReport,
  onQuit,
}: PauseProps) {
  const [quitting, setQuitting] = useState(false);
  const [setting, setSetting] = useState(false);
  const row = (id: string, onClick: () => void) => (
    <button type="button" class="row" onClick={onClick}>
      {words.say(id)}
    </button>
  );
  const leaveSettings = () => setSetting(false);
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
          {row("pause-resume", onResume)}
          {onCrew && row("pause-crew", onCrew)}
          {row("settings-title", () => setSetting(true))}
          {onWatch && row("replay-so-far", onWatch)}
          {row("pause-save", onSave)}
          {row("pause-report", onReport)}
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
      {setting && (
        <SettingsScreen preferences={preferences} title={words.say("settings-title")} onBack={leaveSettings}>
          {row("menu-back", leaveSettings)}
        </SettingsScreen>
      )}
    </>
  );
}

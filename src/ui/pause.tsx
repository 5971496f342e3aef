import { useState } from "preact/hooks";
import { Options, type Preferences } from "./options.tsx";

interface PauseProps {
  readonly preferences: Preferences;
  readonly seed: number;
  /** Given in a room, where the game does not stop. */
  readonly onCrew: (() => void) | undefined;
  /** Given where the game can wait. */
  readonly onWatch: (() => void) | undefined;
  onResume(): void;
  onSave(): void;
  onQuit(): void;
}

export function Pause({ preferences, seed, onCrew, onWatch, onResume, onSave, onQuit }: PauseProps) {
  const { words } = preferences;
  const [quitting, setQuitting] = useState(false);
  const resume = (
    <>
      <button type="button" class="row" onClick={onResume}>
        {words.say("pause-resume")}
      </button>
      {onCrew && (
        <button type="button" class="row" onClick={onCrew}>
          {words.say("pause-crew")}
        </button>
      )}
    </>
  );
  const quit = onCrew ? "pause-leave" : "pause-quit";
  return (
    <Options
      preferences={preferences}
      title={words.say(onCrew ? "pause-running" : "pause-title")}
      aside={words.say("pause-seed", { seed })}
      first={resume}
      onBack={onResume}
    >
      {onWatch && (
        <button type="button" class="row" onClick={onWatch}>
          {words.say("replay-so-far")}
        </button>
      )}
      <button type="button" class="row" onClick={onSave}>
        {words.say("pause-save")}
      </button>
      <button
        type="button"
        class={quitting ? "row danger" : "row"}
        onClick={quitting ? onQuit : () => setQuitting(true)}
        onBlur={() => setQuitting(false)}
      >
        {words.say(quitting ? `${quit}-sure` : quit)}
      </button>
    </Options>
  );
}

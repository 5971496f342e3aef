import { useState } from "preact/hooks";
import { Options, type Preferences } from "./options.tsx";

interface PauseProps {
  readonly preferences: Preferences;
  readonly seed: number;
  onResume(): void;
  onSave(): void;
  onQuit(): void;
}

export function Pause({ preferences, seed, onResume, onSave, onQuit }: PauseProps) {
  const { words } = preferences;
  const [quitting, setQuitting] = useState(false);
  const resume = (
    <button type="button" class="row" onClick={onResume}>
      {words.say("pause-resume")}
    </button>
  );
  return (
    <Options
      preferences={preferences}
      title={words.say("pause-title")}
      aside={words.say("pause-seed", { seed })}
      first={resume}
      onBack={onResume}
    >
      <button type="button" class="row" onClick={onSave}>
        {words.say("pause-save")}
      </button>
      <button
        type="button"
        class={quitting ? "row danger" : "row"}
        onClick={quitting ? onQuit : () => setQuitting(true)}
        onBlur={() => setQuitting(false)}
      >
        {words.say(quitting ? "pause-quit-sure" : "pause-quit")}
      </button>
    </Options>
  );
}

import { words } from "../../i18n/page-language.ts";
import { Panel } from "../../widgets/modal-screen.tsx";

interface RecordingsProps {
  /** The last game on this page, if there has been one. */
  readonly last: { watch(): void; save(): void } | undefined;
  onOpen(): void;
  onBack(): void;
}

export function RecordingsScreen({ last, onOpen, onBack }: RecordingsProps) {
  const row = (label: string, onClick: () => void) => (
    <button type="button" class="row" onClick={onClick}>
      {words.say(label)}
    </button>
  );
  return (
    <Panel kind="recordings" title={words.say("replay-title")} onBack={onBack}>
      <p>{words.say("replay-hint")}</p>
      <div class="rows">
        {last && row("replay-watch-last", last.watch)}
        {last && row("replay-save-last", last.save)}
        {row("replay-open", onOpen)}
        {row("menu-back", onBack)}
      </div>
    </Panel>
  );
}

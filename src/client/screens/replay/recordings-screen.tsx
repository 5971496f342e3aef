import { words } from "../../i18n/page-language.ts";
import { MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

interface RecordingsProps {
  /** The last game on this page, if there has been one. */
  readonly last: { watch(): void; save(): void } | undefined;
  onOpen(): void;
  onBack(): void;
}

export function RecordingsScreen({ last, onOpen, onBack }: RecordingsProps) {
  return (
    <Panel kind="recordings" title={words.say("replay-title")} onBack={onBack}>
      <p>{words.say("replay-hint")}</p>
      <div class="rows">
        {last && <MessageRow message="replay-watch-last" onClick={last.watch} />}
        {last && <MessageRow message="replay-save-last" onClick={last.save} />}
        <MessageRow message="replay-open" onClick={onOpen} />
        <MessageRow message="menu-back" onClick={onBack} />
      </div>
    </Panel>
  );
}

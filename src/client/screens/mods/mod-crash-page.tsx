import { words } from "../../i18n/page-language.ts";
import { MessageButton } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

interface CrashProps {
  readonly details: string;
  onWithoutMods(): void;
}

/** The error page for a crash with mods on, where a plain reload may only crash again. */
export function ModCrashPage({ details, onWithoutMods }: CrashProps) {
  return (
    <Panel kind="trouble" title={words.say("trouble-crash")}>
      <p>{words.say("mods-crash-advice")}</p>
      <pre>{details}</pre>
      <footer>
        <MessageButton message="mods-without" onClick={onWithoutMods} />
        <MessageButton message="trouble-reload" onClick={() => location.reload()} />
      </footer>
    </Panel>
  );
}

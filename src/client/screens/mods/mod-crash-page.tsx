import { words } from "../../i18n/page-language.ts";
import { MessageButton } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { restartWithMods } from "./safe-mode.ts";

/** The error page for a crash with mods on, where a plain reload may only crash again. */
export function ModCrashPage({ details }: { readonly details: string }) {
  return (
    <Panel kind="trouble" title={words.say("trouble-crash")}>
      <p>{words.say("mods-crash-advice")}</p>
      <pre>{details}</pre>
      <footer>
        <MessageButton message="mods-without" onClick={() => restartWithMods("off")} />
        <MessageButton message="trouble-reload" onClick={() => location.reload()} />
      </footer>
    </Panel>
  );
}

import { words } from "../../i18n/page-language.ts";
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
        <button type="button" onClick={onWithoutMods}>
          {words.say("mods-without")}
        </button>
        <button type="button" onClick={() => location.reload()}>
          {words.say("trouble-reload")}
        </button>
      </footer>
    </Panel>
  );
}

import { words } from "../i18n/page-language.ts";
import { MessageButton } from "../widgets/message-button.tsx";
import { Panel } from "../widgets/modal-screen.tsx";
import type { UserFacingError } from "./user-facing-error.ts";

interface ErrorPageProps {
  readonly error: UserFacingError;
  /** If this is omitted, the page offers only a reload. */
  readonly onBack?: () => void;
}

export function ErrorPage({ error: { kind, message }, onBack }: ErrorPageProps) {
  // The same address would give the same bad seed.
  const reload = () => (kind === "seed" ? location.assign(location.pathname) : location.reload());
  return (
    <Panel kind="trouble" title={words.say(`trouble-${kind}`)} onBack={onBack}>
      <p>{words.say(`trouble-${kind}-advice`)}</p>
      {message && <pre>{message}</pre>}
      <footer>
        <MessageButton message={onBack ? "menu-back" : "trouble-reload"} onClick={onBack ?? reload} />
      </footer>
    </Panel>
  );
}

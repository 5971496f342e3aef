import type { ComponentChildren } from "preact";
import { words } from "../i18n/page-language.ts";
import { Panel } from "./modal-screen.tsx";

interface ConfirmLossProps {
  /** The dialog's CSS class. */
  readonly kind: string;
  /** The prefix of the ids of its messages, which end in `-title`, `-no` and `-yes`. */
  readonly messages: string;
  readonly children: ComponentChildren;
  onAnswer(yes: boolean): void;
}

/** Asks before something is lost for good. The answer that loses nothing comes first, and has the focus. */
export function ConfirmLossDialog({ kind, messages, children, onAnswer }: ConfirmLossProps) {
  return (
    <Panel kind={kind} title={words.say(`${messages}-title`)} onBack={() => onAnswer(false)}>
      {children}
      <div class="rows">
        <button type="button" class="row" onClick={() => onAnswer(false)}>
          {words.say(`${messages}-no`)}
        </button>
        <button type="button" class="row danger" onClick={() => onAnswer(true)}>
          {words.say(`${messages}-yes`)}
        </button>
      </div>
    </Panel>
  );
}

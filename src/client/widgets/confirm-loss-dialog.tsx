import type { ComponentChildren } from "preact";
import { words } from "../i18n/page-language.ts";
import { MessageButton, MessageRow } from "./message-button.tsx";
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
        <MessageRow message={`${messages}-no`} onClick={() => onAnswer(false)} />
        <MessageButton class="row danger" message={`${messages}-yes`} onClick={() => onAnswer(true)} />
      </div>
    </Panel>
  );
}

import { words } from "../../i18n/page-language.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import type { ChatQuestion } from "./view-model.ts";

interface ChatQuestionProps {
  readonly question: ChatQuestion;
}

/** Leaving the chat out comes first, and has the focus. */
export function ChatQuestionPage({ question: { file, progress, answer, cancel } }: ChatQuestionProps) {
  // The second click of a double click on the button that opened this page is no answer.
  const choice = (label: string, choose: () => void) => (
    <MessageRow message={label} onClick={({ detail }) => detail > 1 || choose()} />
  );
  const cancelButton = (
    <footer>
      <button type="button" onClick={({ detail }) => detail > 1 || cancel()}>
        {words.say("share-cancel")} <BackKey />
      </button>
    </footer>
  );
  if (progress !== undefined)
    return (
      <Panel kind="chat-question" title={words.say("share-working")} onBack={cancel}>
        <p>{words.say("share-progress", { percent: Math.floor(progress * 100) })}</p>
        {cancelButton}
      </Panel>
    );
  return (
    <Panel kind="chat-question" title={words.say("share-title")} onBack={cancel}>
      <p>{words.say(`share-${file}-advice`)}</p>
      <div class="rows">
        {choice("share-without", () => answer(false))}
        {choice("share-with", () => answer(true))}
      </div>
      {cancelButton}
    </Panel>
  );
}

import { words } from "../../i18n/page-language.ts";
import { ConfirmLossDialog } from "../../widgets/confirm-loss-dialog.tsx";
import { displayName } from "./mod-notices.tsx";
import { ProblemText } from "./problem-text.tsx";
import type { ModQuestion } from "./view-model.ts";

export function ModQuestionDialog({ question }: { readonly question: ModQuestion }) {
  const { kind, name, values, problem, answer } = question;
  return (
    <ConfirmLossDialog kind="mod-question" messages={`mods-${kind}`} onAnswer={answer}>
      <p>{words.say(`mods-${kind}-advice`, { ...values, name: displayName(name) })}</p>
      {problem && (
        <pre class="mod-problem">
          <ProblemText problem={problem} />
        </pre>
      )}
    </ConfirmLossDialog>
  );
}

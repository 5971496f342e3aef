import type { Localizer } from "../../i18n/localizer.ts";
import { Panel } from "../../widgets/modal-screen.tsx";
import { displayName } from "./mod-notices.tsx";
import { ProblemText } from "./problem-text.tsx";
import type { ModQuestion } from "./view-model.ts";

/** The answer that loses nothing comes first, and has the focus. */
export function ModQuestionDialog({ words, question }: { readonly words: Localizer; readonly question: ModQuestion }) {
  const { kind, name, values, problem, answer } = question;
  return (
    <Panel kind="mod-question" title={words.say(`mods-${kind}-title`)} onBack={() => answer(false)}>
      <p>{words.say(`mods-${kind}-advice`, { ...values, name: displayName(name) })}</p>
      {problem && (
        <pre class="mod-problem">
          <ProblemText problem={problem} />
        </pre>
      )}
      <div class="rows">
        <button type="button" class="row" onClick={() => answer(false)}>
          {words.say(`mods-${kind}-no`)}
        </button>
        <button type="button" class="row danger" onClick={() => answer(true)}>
          {words.say(`mods-${kind}-yes`)}
        </button>
      </div>
    </Panel>
  );
}

import type { Localizer } from "../../view/text/words.ts";
import { Panel } from "../screen.tsx";
import type { ModQuestion } from "./model.ts";
import { displayName } from "./news.tsx";
import { ProblemText } from "./problem.tsx";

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

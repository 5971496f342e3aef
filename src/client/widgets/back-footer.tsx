import type { Localizer } from "../i18n/localizer.ts";

/** The footer of a panel whose only action is to go back. */
export function BackFooter({ words, onBack }: { readonly words: Localizer; onBack(): void }) {
  return (
    <footer>
      <button type="button" onClick={onBack}>
        {words.say("menu-back")}
      </button>
    </footer>
  );
}

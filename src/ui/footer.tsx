import type { Words } from "../view/text/words.ts";

/** For a panel that can only be left. */
export function BackFooter({ words, onBack }: { readonly words: Words; onBack(): void }) {
  return (
    <footer>
      <button type="button" onClick={onBack}>
        {words.say("menu-back")}
      </button>
    </footer>
  );
}

import type { ComponentChildren } from "preact";
import { words } from "../i18n/page-language.ts";

/** A panel's footer, which ends with a button that goes back. */
export function BackFooter({ onBack, children }: { readonly children?: ComponentChildren; onBack(): void }) {
  return (
    <footer>
      {children}
      <button type="button" onClick={onBack}>
        {words.say("menu-back")}
      </button>
    </footer>
  );
}

import type { ComponentChildren } from "preact";
import { MessageButton } from "./message-button.tsx";

/** A panel's footer, which ends with a button that goes back. */
export function BackFooter({ onBack, children }: { readonly children?: ComponentChildren; onBack(): void }) {
  return (
    <footer>
      {children}
      <MessageButton message="menu-back" onClick={onBack} />
    </footer>
  );
}

import { words } from "../i18n/page-language.ts";
import { ESCAPE } from "../input/bindings.ts";

/** The key that closes a screen, or the pad's button if that was used last. */
export function BackKey({ label }: { readonly label?: string }) {
  return (
    <>
      <kbd class="for-keys">{label ?? words.say(`key-${ESCAPE}`)}</kbd>
      <kbd class="for-pad">{words.say("key-PadB")}</kbd>
    </>
  );
}

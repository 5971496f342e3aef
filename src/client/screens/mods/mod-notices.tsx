import { printable } from "../../../engine/packs/problems.ts";
import { words } from "../../i18n/page-language.ts";
import type { ModNotice } from "./view-model.ts";

const MAX_NAME_CHARACTERS = 60;

/**
 * Truncates and sanitises an untrusted name, which may be very long or hold control characters that reverse the text
 * around it.
 */
export function displayName(name: string): string {
  return printable(name.length > MAX_NAME_CHARACTERS ? `${name.slice(0, MAX_NAME_CHARACTERS)}…` : name);
}

interface ModNoticesProps {
  readonly notices: readonly ModNotice[];
}

export function ModNoticeList({ notices }: ModNoticesProps) {
  return (
    <div class="mod-news" role="status">
      {notices.map(({ id, values, bad }, index) => (
        <p key={index} class={bad ? "bad" : undefined}>
          {words.say(id, { ...values, name: displayName(values.name ?? ""), other: displayName(values.other ?? "") })}
        </p>
      ))}
    </div>
  );
}

/** The toast takes no keys or clicks, because a game may be running beneath it. */
export function ModToast(props: ModNoticesProps) {
  return (
    <div class="mod-toast">
      <ModNoticeList {...props} />
    </div>
  );
}

export function DropHint() {
  return <p class="mod-drop">{words.say("mods-drop")}</p>;
}

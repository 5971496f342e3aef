import type { Content } from "../../../engine/runtime/content.ts";
import { optionsIn } from "../../../session/option-choices.ts";
import { words } from "../../i18n/page-language.ts";

/** The lobby's row that opens the options page. It says how many game options are not at their defaults. */
export function OptionsEntry({ content, onOpen }: { readonly content: Content; onOpen(): void }) {
  const count = optionsIn(content, "game").filter(({ value, field }) => value !== field.default).length;
  return (
    <button type="button" class="row" onClick={onOpen}>
      <span class="label">{words.say("options-title")}</span>
      {count > 0 && <span class="small">{words.say("options-changed", { count })}</span>}
    </button>
  );
}

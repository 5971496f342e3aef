import { words } from "../../i18n/page-language.ts";
import { displayName } from "./mod-notices.tsx";
import type { ModsSummary } from "./view-model.ts";

/** The title screen's button that opens the mods screen. */
export function ModsButton({ mods }: { readonly mods: ModsSummary }) {
  const { loaded, leftOut, modsDisabled, open } = mods;
  const [first] = leftOut;
  return (
    <button type="button" class="row mod-entry" onClick={open}>
      <span class="label">
        {words.say("mods-title")}
        {modsDisabled && <span class="small bad">{words.say("mods-entry-held")}</span>}
        {first !== undefined && (
          <span class="small bad">
            {words.say("mods-entry-left-out", { count: leftOut.length, name: displayName(first) })}
          </span>
        )}
      </span>
      {loaded > 0 && <span class="small">{words.say("mods-entry-on", { loaded })}</span>}
    </button>
  );
}

import type { Words } from "../../view/text/words.ts";
import type { ModsSummary } from "./model.ts";
import { shortName } from "./news.tsx";

/** The title screen's button that opens the mods screen. */
export function ModsEntry({ words, mods }: { readonly words: Words; readonly mods: ModsSummary }) {
  const { loaded, leftOut, held, open } = mods;
  const [first] = leftOut;
  return (
    <button type="button" class="row mod-entry" onClick={open}>
      <span class="label">
        {words.say("mods-title")}
        {held && <span class="small bad">{words.say("mods-entry-held")}</span>}
        {first !== undefined && (
          <span class="small bad">
            {words.say("mods-entry-left-out", { count: leftOut.length, name: shortName(first) })}
          </span>
        )}
      </span>
      {loaded > 0 && <span class="small">{words.say("mods-entry-on", { loaded })}</span>}
    </button>
  );
}

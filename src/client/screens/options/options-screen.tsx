import { useState } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { MessageButton } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { displayName } from "../mods/mod-notices.tsx";
import { OptionControl, valueText } from "./option-controls.tsx";
import type { OptionRow, OptionsModel } from "./view-model.ts";

function descriptionOf({ option }: OptionRow): string {
  const value = valueText(option, option.field.default);
  return `${words.phrase(option.about)} ${value && words.say("options-default", { value })}`.trim();
}

/** The page of mods' options, which is generated from their declarations. */
export function OptionsScreen({ model }: { readonly model: OptionsModel }) {
  const { groups, target } = model;
  const rows = groups.flatMap((group) => group.rows);
  const [focusedId, setFocusedId] = useState<string>();
  const focused = rows.find(({ option }) => option.id === focusedId) ?? rows[0];
  const hasGameOptions = groups.some(({ scope }) => scope === "game");
  const close = () => model.close();
  return (
    <Panel
      kind="mod-options"
      title={words.say("options-title")}
      aside={hasGameOptions ? words.say("options-target", { target }) : ""}
      onBack={close}
    >
      <div class="rows">
        {groups.map((group) => (
          <section key={group.rows[0]?.option.id}>
            <h2 class="small">
              {words.say("options-scope", { pack: displayName(group.packName), scope: group.scope })}
            </h2>
            {group.rows.map((row) => (
              <div
                key={row.option.id}
                class={row.value === row.option.field.default ? "option" : "option changed"}
                onFocusIn={() => setFocusedId(row.option.id)}
              >
                <OptionControl row={row} model={model} />
                {row.refused !== undefined && (
                  <p class="small refused" role="alert">
                    {words.say("options-refused", { value: valueText(row.option, row.refused) })}
                  </p>
                )}
              </div>
            ))}
          </section>
        ))}
      </div>
      <p class="small description" role="status">
        {focused && descriptionOf(focused)}
      </p>
      <BackFooter onBack={close}>
        {rows.some(({ isEditable }) => isEditable) && (
          <MessageButton message="options-reset" onClick={() => model.reset()} />
        )}
      </BackFooter>
    </Panel>
  );
}

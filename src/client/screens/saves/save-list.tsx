import { useState } from "preact/hooks";
import type { SaveOpenError } from "../../../session/saves/save-open-error.ts";
import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { ConfirmLossDialog } from "../../widgets/confirm-loss-dialog.tsx";
import { MessageButton, MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

export interface SaveRow {
  readonly key: string;
  readonly headline: string;
  readonly details: string;
  readonly stored: boolean;
  /** The names of the packs that the save was played with and that are now off. */
  readonly missing: readonly string[];
  load(): void;
  export(): void;
  showBackups(): void;
  /** Absent if the save cannot be deleted here. */
  readonly remove: (() => void) | undefined;
}

interface SaveListProps {
  readonly hint: string;
  readonly rows: readonly SaveRow[];
  readonly fresh: readonly { readonly id: string; readonly name: string; start(): void }[];
  onImport(): void;
  onBack(): void;
}

export function SaveList({ hint, rows, fresh, onImport, onBack }: SaveListProps) {
  const [toDelete, setToDelete] = useState<SaveRow>();
  if (toDelete) {
    const { headline, details, remove } = toDelete;
    const answer = (yes: boolean) => {
      if (yes) remove?.();
      setToDelete(undefined);
    };
    return (
      <ConfirmLossDialog kind="save-question" messages="saves-delete" onAnswer={answer}>
        <p>{words.say("saves-delete-advice", { headline, details })}</p>
      </ConfirmLossDialog>
    );
  }
  return (
    <Panel kind="saves" title={words.say("saves-title")} onBack={onBack}>
      <p>{hint}</p>
      <div class="rows">
        {fresh.map(({ id, name, start }) => (
          <button type="button" key={id} class="row" onClick={start}>
            {words.say("saves-new", { mode: name })}
          </button>
        ))}
        {rows.map((row) => (
          <div class="slot" key={row.key}>
            <button type="button" class="row" onClick={row.load}>
              <span class="label">
                {row.headline}
                <span class="small">{row.details}</span>
                {row.missing.length > 0 && (
                  <span class="small">{words.say("saves-asleep", { mods: row.missing.join(", ") })}</span>
                )}
                {!row.stored && <span class="small">{words.say("saves-unstored")}</span>}
              </span>
            </button>
            <MessageButton class="row small" message="saves-export" onClick={row.export} />
            <MessageButton class="row small" message="saves-backups" onClick={row.showBackups} />
            {row.remove && (
              <MessageButton class="row small danger" message="saves-delete" onClick={() => setToDelete(row)} />
            )}
          </div>
        ))}
      </div>
      <BackFooter onBack={onBack}>
        <MessageButton message="saves-import" onClick={onImport} />
      </BackFooter>
    </Panel>
  );
}

export function SaveErrorPage({ refusal, onBack }: { readonly refusal: SaveOpenError; onBack(): void }) {
  return (
    <Panel kind="trouble" title={words.say(`saves-${refusal.kind}`)} onBack={onBack}>
      <p>{words.say(`saves-${refusal.kind}-advice`)}</p>
      <pre>{refusal.message}</pre>
      <div class="rows">
        <MessageRow message="menu-back" onClick={onBack} />
      </div>
    </Panel>
  );
}

export function SaveNote({ text }: { readonly text: string }) {
  return (
    <p class="save-note small" role="alert">
      {text}
    </p>
  );
}

import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

export interface BackupRow {
  readonly key: string;
  readonly headline: string;
  readonly details: string;
  restore(): void;
}

interface BackupListProps {
  readonly rows: readonly BackupRow[];
  onBack(): void;
}

/** The earlier saves of one slot. */
export function BackupList({ rows, onBack }: BackupListProps) {
  return (
    <Panel kind="saves" title={words.say("saves-backups-title")} onBack={onBack}>
      <p>{words.say(rows.length > 0 ? "saves-backups-hint" : "saves-backups-none")}</p>
      <div class="rows">
        {rows.map(({ key, headline, details, restore }) => (
          <button type="button" key={key} class="row" onClick={restore}>
            <span class="label">
              {headline}
              <span class="small">{details}</span>
            </span>
            <span class="small">{words.say("saves-restore")}</span>
          </button>
        ))}
      </div>
      <BackFooter onBack={onBack} />
    </Panel>
  );
}

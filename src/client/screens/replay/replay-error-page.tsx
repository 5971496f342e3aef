import type { PackLabel } from "../../../engine/runtime/content.ts";
import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { displayName } from "../mods/mod-notices.tsx";
import type { ReplayOpenError } from "./view-model.ts";

const same = (one: PackLabel, other: PackLabel | undefined) => one.id === other?.id && one.version === other.version;

interface PacksProps {
  readonly title: string;
  readonly packs: readonly PackLabel[];
  /** Packs that are missing from this list are highlighted. */
  readonly others: readonly PackLabel[];
}

function Packs({ title, packs, others }: PacksProps) {
  return (
    <ul aria-label={title}>
      <li class="small">{title}</li>
      {packs.map((pack, index) => (
        <li key={index} class={others.some((other) => same(pack, other)) ? undefined : "warning"}>
          {displayName(pack.name)} {displayName(pack.version)}
        </li>
      ))}
    </ul>
  );
}

interface ReplayErrorPageProps {
  readonly error: ReplayOpenError;
  onBack(): void;
}

export function ReplayErrorPage({ error: { reason, details, mismatch }, onBack }: ReplayErrorPageProps) {
  const { wanted, loaded = [] } = mismatch ?? {};
  const edited = wanted?.length === loaded.length && wanted.every((pack, index) => same(pack, loaded[index]));
  return (
    <Panel kind="trouble" title={words.say(`replay-${reason}`)} onBack={onBack}>
      <p>{words.say(edited ? "replay-edited-advice" : `replay-${reason}-advice`)}</p>
      {wanted ? (
        <div class="pack-lists">
          <Packs title={words.say("replay-wanted")} packs={wanted} others={loaded} />
          <Packs title={words.say("replay-loaded")} packs={loaded} others={wanted} />
        </div>
      ) : (
        reason !== "foreign" && details && <pre>{details}</pre>
      )}
      <BackFooter onBack={onBack} />
    </Panel>
  );
}

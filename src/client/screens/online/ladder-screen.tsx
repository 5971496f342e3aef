import type { LadderRow } from "../../../net/transport.ts";
import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

interface LadderProps {
  readonly rungs: readonly LadderRow[];
  onBack(): void;
}

export function LadderScreen({ rungs, onBack }: LadderProps) {
  const rowFor = ({ rank, name, rating, wins, losses, own }: LadderRow) => (
    <li key={rank} class={own ? "rung own" : "rung"}>
      <span class="small">{rank}</span>
      <span class="label">{own ? words.say("ladder-own", { name }) : name}</span>
      <span class="small">{words.say("ladder-record", { wins, losses })}</span>
      <span>{rating}</span>
    </li>
  );
  return (
    <Panel kind="coop" title={words.say("ladder-title")} onBack={onBack}>
      {rungs.length > 0 ? <ol class="rows">{rungs.map(rowFor)}</ol> : <p>{words.say("ladder-empty")}</p>}
      <BackFooter onBack={onBack} />
    </Panel>
  );
}

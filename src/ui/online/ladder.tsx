import type { Rung } from "../../session/coop/transport.ts";
import type { Words } from "../../view/text/words.ts";
import { BackFooter } from "../footer.tsx";
import { Panel } from "../screen.tsx";

interface LadderProps {
  readonly rungs: readonly Rung[];
  readonly words: Words;
  onBack(): void;
}

export function Ladder({ rungs, words, onBack }: LadderProps) {
  const rowFor = ({ rank, name, rating, wins, losses, own }: Rung) => (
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
      <BackFooter words={words} onBack={onBack} />
    </Panel>
  );
}

import { useState } from "preact/hooks";
import { Graph } from "./graph.tsx";
import { ANY, type Mind } from "./model.ts";
import { Chooser, Hint, Value, Where } from "./parts.tsx";

function MindView({ mind: { chart, state, injected, fields }, running }: { mind: Mind; running: boolean }) {
  const [pinned, setPinned] = useState("");
  const shown = chart.states.find(({ name }) => name === (pinned || state));
  const chosen = shown?.name ?? state;
  const ways = chart.arrows.filter(({ from, to }) => from === chosen || (from === ANY && to !== chosen));
  return (
    <section class={running ? "ws-mind" : "ws-mind ws-interrupted"}>
      <h3 class="ws-row">
        <span>
          {chart.name} {injected && <span class="ws-tag">injected</span>}{" "}
          {!running && <span class="ws-tag">interrupted</span>}
        </span>
        <Where origin={chart.origin} />
      </h3>
      {fields.map(([name, value]) => (
        <div key={name} class="ws-row ws-state">
          <span class="ws-name">{name}</span>
          <span class="ws-value">
            <Value value={value} />
          </span>
        </div>
      ))}
      <Graph chart={chart} current={state} chosen={chosen} />
      <p class="ws-wrap">
        Ways out of
        <Chooser
          label="Ways out of"
          value={pinned}
          options={[["", "the current state"], ...chart.states.map(({ name }) => [name, name] as const)]}
          onChoose={setPinned}
        />
      </p>
      {shown?.end ? (
        <Hint>It ends here.</Hint>
      ) : (
        ways.map(({ from, to, conditions, origin }) => (
          <div class="ws-row">
            <span>
              <b>→ {to}</b> {from === ANY && <span class="ws-tag">any</span>} {conditions.join(", ") || "always"}
            </span>
            <Where origin={origin} />
          </div>
        ))
      )}
    </section>
  );
}

export function Minds({ minds }: { minds: readonly Mind[] }) {
  if (minds.length === 0) return <Hint>This agent runs no behaviour.</Hint>;
  return (
    <>
      {minds.map((mind, index) => (
        <MindView key={mind.chart.name} mind={mind} running={index === 0} />
      ))}
    </>
  );
}

import { useState } from "preact/hooks";
import { ANY_STATE, type InspectedBehaviour } from "../view-model.ts";
import { StateGraph } from "./state-graph.tsx";
import { Dropdown, Hint, OriginLabel, ValueView } from "./widgets.tsx";

function BehaviourView({
  mind: { chart, state, injected, fields },
  running,
}: {
  mind: InspectedBehaviour;
  running: boolean;
}) {
  const [pinned, setPinned] = useState("");
  const shown = chart.states.find(({ name }) => name === (pinned || state));
  const chosen = shown?.name ?? state;
  const transitions = chart.arrows.filter(({ from, to }) => from === chosen || (from === ANY_STATE && to !== chosen));
  return (
    <section class={running ? "ws-mind" : "ws-mind ws-interrupted"}>
      <h3 class="ws-row">
        <span>
          {chart.name} {injected && <span class="ws-tag">injected</span>}{" "}
          {!running && <span class="ws-tag">interrupted</span>}
        </span>
        <OriginLabel origin={chart.origin} />
      </h3>
      {fields.map(([name, value]) => (
        <div key={name} class="ws-row ws-state">
          <span class="ws-name">{name}</span>
          <span class="ws-value">
            <ValueView value={value} />
          </span>
        </div>
      ))}
      <StateGraph chart={chart} current={state} chosen={chosen} />
      <p class="ws-wrap">
        Ways out of
        <Dropdown
          label="Ways out of"
          value={pinned}
          options={[["", "the current state"], ...chart.states.map(({ name }) => [name, name] as const)]}
          onChoose={setPinned}
        />
      </p>
      {shown?.end ? (
        <Hint>It ends here.</Hint>
      ) : (
        transitions.map(({ from, to, conditions, origin }) => (
          <div class="ws-row">
            <span>
              <b>→ {to}</b> {from === ANY_STATE && <span class="ws-tag">any</span>} {conditions.join(", ") || "always"}
            </span>
            <OriginLabel origin={origin} />
          </div>
        ))
      )}
    </section>
  );
}

export function BehaviourTab({ minds }: { minds: readonly InspectedBehaviour[] }) {
  if (minds.length === 0) return <Hint>This agent runs no behaviour.</Hint>;
  return (
    <>
      {minds.map((mind, index) => (
        <BehaviourView key={mind.chart.name} mind={mind} running={index === 0} />
      ))}
    </>
  );
}

import { useMemo } from "preact/hooks";
import {
  ALL_BUT_NOISY,
  EVERY_EVENT,
  type EventTrace,
  type HandlerTrace,
  NO_EVENT,
  type TraceEntry,
  type TraceStep,
  type WorkshopModel,
  type WorkshopTools,
} from "../view-model.ts";
import { AgentLinkButton, Button, Dropdown, Hint, OriginLabel, ValueView } from "./widgets.tsx";

/** `owner` is the agent that the parent line names, so the steps do not name it again. */
function Steps({ steps, owner }: { steps: readonly TraceStep[]; owner: number }) {
  return (
    <div class="ws-steps">
      {steps.map((step) => (
        <StepView step={step} owner={owner} />
      ))}
    </div>
  );
}

function EventView({ event: { name, target, fields, outcome, steps } }: { event: EventTrace }) {
  return (
    <>
      <div>
        <b class="ws-event">{name}</b> to <AgentLinkButton agent={target} />{" "}
        {outcome !== "passed" && <span class="ws-tag ws-bad">{outcome}</span>}
        {fields.map(([field, value]) => (
          <span key={field}>
            <span class="ws-quiet"> {field}:</span>&nbsp;
            <ValueView value={value} />
          </span>
        ))}
      </div>
      <Steps steps={steps} owner={target.id} />
    </>
  );
}

function HandlerView({ handler, target }: { handler: HandlerTrace; target: number | undefined }) {
  const { component, agent, priority, origin, cancelled, steps } = handler;
  return (
    <>
      <div class="ws-row ws-handler">
        <span>
          {component} {agent.id !== target && <AgentLinkButton agent={agent} />}{" "}
          <span class="ws-quiet" title="Its priority">
            ({priority})
          </span>{" "}
          {cancelled && <span class="ws-tag ws-bad">cancels it</span>}
        </span>
        <OriginLabel origin={origin} />
      </div>
      <Steps steps={steps} owner={agent.id} />
    </>
  );
}

function StepView({ step, owner }: { step: TraceStep; owner?: number }) {
  if (step.kind === "event") return <EventView event={step} />;
  if (step.kind === "handler") return <HandlerView handler={step} target={owner} />;
  if (step.kind !== "change")
    return <div class={step.kind === "fault" ? "ws-bad" : ""}>{`${step.kind}: ${step.text}`}</div>;
  return (
    <div class="ws-change">
      {step.agent && step.agent.id !== owner && <AgentLinkButton agent={step.agent} />} {step.path}{" "}
      <ValueView value={step.from} /> → <ValueView value={step.to} />
    </div>
  );
}

function Entry({ entry }: { entry: TraceEntry }) {
  // An entry is complete before it is first shown, so it never needs to render again.
  return useMemo(
    () => (
      <div class="ws-entry">
        <span class="ws-tick" title="The tick">
          {entry.tick}
        </span>
        <StepView step={entry.step} />
        {entry.leftOut > 0 && <Hint>And {entry.leftOut} more steps.</Hint>}
      </div>
    ),
    [entry],
  );
}

export function TraceTab({ studio, tools }: { studio: WorkshopModel; tools: WorkshopTools }) {
  const { event, everyone } = studio.choices;
  const { selected, trace } = tools;
  return (
    <>
      <div class="ws-wrap">
        <Dropdown
          label="Event"
          value={event}
          options={[
            [ALL_BUT_NOISY, "all but the noisy"],
            [EVERY_EVENT, "every event"],
            [NO_EVENT, "only faults and logs"],
            ...tools.names("events"),
          ]}
          onChoose={(chosen) => studio.choose({ event: chosen })}
        />
        <Button on={!everyone} onClick={() => studio.choose({ everyone: false })}>
          Selected
        </Button>
        <Button on={everyone} onClick={() => studio.choose({ everyone: true })}>
          Everyone
        </Button>
        <Button onClick={() => tools.clearTrace()}>Clear</Button>
      </div>
      {!everyone && !selected && <Hint>Select an agent, or trace everyone.</Hint>}
      {trace.length === 0 && <Hint>Nothing yet. The newest will be at the top.</Hint>}
      {[...trace].reverse().map((entry) => (
        <Entry key={entry.key} entry={entry} />
      ))}
    </>
  );
}

// The built-in component `behaviour`, which runs a state machine on an agent, and the action `inject`.
import { hold } from "../../runtime/attach.ts";
import { defineComponent } from "../../runtime/component.ts";
import { died, type EventType } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import { form } from "../../runtime/forms.ts";
import { isTimerRunning, startTimer, stopTimer } from "../../runtime/timers.ts";
import { type ActionType, argument } from "../actions/action.ts";
import { given } from "../actions/arguments.ts";
import type { Assembler } from "../actions/program.ts";
import { fieldsFrom, values } from "../actions/with.ts";
import { optional, record, required, shorthand } from "../shapes/record.ts";
import { definitionIn } from "../shapes/scalars.ts";
import { refine } from "../shapes/shape.ts";
import { halt, heed, INJECTED, type Machine, push, type Run, refit, revoke, type Visit, wake } from "./machine.ts";
import { behaviours } from "./section.ts";

function isBehind({ settings, state }: Pick<Machine, "settings" | "state">): boolean {
  return settings.use !== null && !state.stopped && state.runs[0]?.behaviour !== settings.use;
}

/**
 * Starts the agent's own behaviour, or switches to it if `use` has changed. The `begin` timer stays set until this
 * finishes, so an attempt that a limit interrupts is retried on the same tick whether or not the game is restored.
 */
function begin(machine: Machine): void {
  if (isBehind(machine)) {
    startTimer(machine, "begin", 1);
    halt(machine);
    push(machine, machine.self.world.game.content.get(behaviours, machine.settings.use));
  }
  stopTimer(machine, "begin");
}

const runForm = form.record<Run>({ behaviour: form.text, fields: form.map(form.anything), state: form.text });

const visitForm = form.record<Visit>({
  fingerprint: form.text,
  locals: form.list(form.anything),
  step: form.whole(),
  done: form.boolean,
  delays: form.list(form.whole()),
  passed: form.whole(),
});

export const behaviour = defineComponent("behaviour", {
  about: "Runs a behaviour, from the moment the agent spawns until it has died.",
  settings: { use: field.ref("behaviours", "Which one.", { required: true }) },
  state: {
    state: field.text("The name of the running state. Empty once it has stopped.", {
      readOnly: true,
      namesFrom: behaviours.name,
    }),
    runs: field.internal<readonly Run[]>([], form.list(runForm)),
    visit: field.internal<Visit | null>(null, form.orNull(visitForm)),
    beat: field.internal<number>(0, form.whole()),
    granted: field.internal<readonly string[]>([], form.list(form.text)),
    stopped: field.internal<boolean>(false, form.boolean),
  },
  first(machine) {
    if (!isBehind(machine) || machine.state.runs.length > 0) return;
    machine.state.state = machine.self.world.game.content.get(behaviours, machine.settings.use).start;
    startTimer(machine, "begin", 1);
  },
  start: begin,
  changed: begin,
  restored(machine) {
    refit(machine);
    if (!isBehind(machine) || isTimerRunning(machine, "begin")) return;
    if (machine.self.present) begin(machine);
    else startTimer(machine, "begin", 1);
  },
  stop(machine) {
    halt(machine);
    // The last behaviour may have ended or lost its definition, in which case `stopBehaviours` does not revoke the
    // grants.
    revoke(machine);
  },
  follow(machine, dispatch) {
    if (dispatch.target !== machine.self) return;
    heed(machine, dispatch);
    if (dispatch.type !== (died as EventType<unknown>)) return;
    machine.state.stopped = true;
    halt(machine);
  },
  timers: {
    begin: { run: begin },
    resume: { run: (machine) => wake(machine, "resume") },
    after: { run: (machine) => wake(machine, "after") },
    think: { run: (machine) => wake(machine, "think") },
  },
});

const injecting = record({
  behaviour: required(definitionIn(behaviours), "Which behaviour."),
  into: argument(given.agentOrSelf("Who runs it.")),
  with: optional(values, "Its state."),
});

export const inject: ActionType = {
  name: "inject",
  about:
    "Interrupts an agent's behaviour with another, until that reaches an end state. No effect if it is running already.",
  shape: refine(shorthand("behaviour", injecting), (read, node, scope) => {
    const fields = fieldsFrom(read.with, read.behaviour.id, read.behaviour.fields, scope);
    return (code: Assembler) =>
      code.add(node.keyAt, (frame) => {
        const agent = read.into(frame);
        const state = fields(frame);
        const machine = agent.get(behaviour) ?? hold(agent, behaviour, INJECTED, {});
        begin(machine);
        push(machine, read.behaviour, state);
      });
  }),
};

// The built-in component `behaviour`, which runs a state machine on an agent, and the action `inject`.
import { addHold } from "../../runtime/attach.ts";
import { defineComponent } from "../../runtime/component.ts";
import { died, type EventType } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import { isTimerRunning, startTimer, stopTimer } from "../../runtime/timers.ts";
import { type ActionType, argument } from "../actions/action.ts";
import { argumentField } from "../actions/arguments.ts";
import { compileWith, namedDefinition } from "../actions/named-definition.ts";
import type { ProgramBuilder } from "../actions/program.ts";
import { valueMapShape } from "../actions/with.ts";
import { optional, record, required, shorthand } from "../shapes/record.ts";
import { refine } from "../shapes/shape.ts";
import { reconcileBehaviours } from "./reconcile.ts";
import { behaviours, eventsHeardAnywhere } from "./section.ts";
import {
  type BehaviourComponent,
  behaviourState,
  HELD_BY_INJECT,
  onBehaviourTimer,
  pushBehaviour,
  revokeGrants,
  stopBehaviours,
  tryEventTransitions,
} from "./state-machine.ts";

function needsToBegin({ settings, state }: Pick<BehaviourComponent, "settings" | "state">): boolean {
  return settings.use !== null && !state.stopped && state.runs[0]?.behaviour !== settings.use;
}

/**
 * Starts the agent's own behaviour, or switches to it if `use` has changed. The `begin` timer stays set until this
 * finishes, so an attempt that a limit interrupts is retried on the same tick whether or not the game is restored.
 */
function begin(machine: BehaviourComponent): void {
  if (needsToBegin(machine)) {
    startTimer(machine, "begin", 1);
    stopBehaviours(machine);
    pushBehaviour(machine, machine.self.world.game.content.get(behaviours, machine.settings.use));
  }
  stopTimer(machine, "begin");
}

export const behaviour = defineComponent("behaviour", {
  about: "Runs a behaviour, from the moment the agent spawns until it has died.",
  settings: { use: field.ref("behaviours", "Which one.", { required: true }) },
  state: behaviourState,
  initState(machine) {
    if (!needsToBegin(machine) || machine.state.runs.length > 0) return;
    machine.state.state = machine.self.world.game.content.get(behaviours, machine.settings.use).start;
    startTimer(machine, "begin", 1);
  },
  start: begin,
  changed: begin,
  restored(machine) {
    reconcileBehaviours(machine);
    if (!needsToBegin(machine) || isTimerRunning(machine, "begin")) return;
    if (machine.self.present) begin(machine);
    else startTimer(machine, "begin", 1);
  },
  stop(machine) {
    stopBehaviours(machine);
    // The last behaviour may have ended or lost its definition, in which case `stopBehaviours` does not revoke the
    // grants.
    revokeGrants(machine);
  },
  worldEvents: eventsHeardAnywhere,
  afterEvent(machine, dispatch) {
    tryEventTransitions(machine, dispatch);
    if (dispatch.type !== (died as EventType<unknown>) || dispatch.target !== machine.self) return;
    machine.state.stopped = true;
    stopBehaviours(machine);
  },
  timers: {
    begin: { run: begin },
    resume: { run: (machine) => onBehaviourTimer(machine, "resume") },
    after: { run: (machine) => onBehaviourTimer(machine, "after") },
    think: { run: (machine) => onBehaviourTimer(machine, "think") },
  },
});

const injecting = record({
  behaviour: required(namedDefinition(behaviours), "Which behaviour."),
  into: argument(argumentField.agentOrSelf("Who runs it.")),
  with: optional(valueMapShape, "Its state."),
});

export const inject: ActionType = {
  name: "inject",
  about:
    "Interrupts an agent's behaviour with another, until that reaches an end state. No effect if it is running already.",
  shape: refine(shorthand("behaviour", injecting), (read, node, scope) => {
    const stateOf = compileWith(read.with, read.behaviour, ({ fields }) => ({ fields }), scope);
    return (code: ProgramBuilder) =>
      code.add(node.keyAt, (frame) => {
        const agent = read.into(frame);
        const injected = read.behaviour.get(frame);
        const state = stateOf(frame, injected);
        const machine = agent.get(behaviour) ?? addHold(agent, behaviour, HELD_BY_INJECT, {});
        begin(machine);
        pushBehaviour(machine, injected, state);
      });
  }),
};

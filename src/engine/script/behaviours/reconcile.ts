// Adapts a state machine that was saved, or whose content was reloaded, to the current definitions of its behaviours.

import { removeHold } from "../../runtime/attach.ts";
import { components } from "../../runtime/content.ts";
import { defaultsOf } from "../../runtime/field.ts";
import { compatibleValues } from "../../runtime/reconcile.ts";
import { isTimerRunning, stopTimer } from "../../runtime/timers.ts";
import type { FieldValues } from "../../runtime/value.ts";
import { matchesType } from "../../runtime/value-checks.ts";
import { type BehaviourState, behaviours } from "./section.ts";
import {
  type BehaviourComponent,
  behaviourOf,
  endVisit,
  enterPendingState,
  HELD_BY_INJECT,
  nextDelay,
  OUTDATED,
  restartState,
  type StateVisit,
  stateOf,
} from "./state-machine.ts";

/**
 * Whether a restored visit matches the state's current definition, and has the delays and locals that its timers rely
 * on.
 */
function canResume(
  machine: BehaviourComponent,
  { fingerprint, do: program }: BehaviourState,
  visit: StateVisit,
): boolean {
  if (fingerprint !== visit.fingerprint) return false;
  if (isTimerRunning(machine, "after") && nextDelay(visit) === Infinity) return false;
  if (!program || !isTimerRunning(machine, "resume") || visit.step >= program.steps.length) return true;
  const { content } = machine.self.world.game;
  return (
    program.resumePoints.get(visit.step)?.every(({ slot, type }) => matchesType(visit.locals[slot], type, content)) ??
    false
  );
}

/**
 * Adapts a restored machine to the current definitions of its behaviours. A state whose script has changed is left,
 * and entered again from the start.
 */
export function reconcileBehaviours(machine: BehaviourComponent): void {
  const { state, self } = machine;
  const { content } = self.world.game;
  const last = state.runs.at(-1);
  machine.memo = undefined;
  state.granted = state.granted.filter((id) => content.all(components).has(id));
  state.runs = state.runs.filter(({ behaviour }) => content.all(behaviours).has(behaviour));
  for (const running of state.runs) {
    const { fields, initFields } = behaviourOf(machine, running);
    const kept = compatibleValues(running.fields, fields, content);
    running.fields = { ...defaultsOf(fields), ...kept } as FieldValues;
    if (Object.keys(kept).length < fields.size) initFields?.(self, { settings: {}, state: running.fields }, kept);
  }
  const running = state.runs.at(-1);
  const current = running && running === last ? stateOf(machine, running) : undefined;
  if (!state.visit) return;
  if (running && current?.name === running.state) {
    if (canResume(machine, current, state.visit)) return;
    // The state's `exit` must still run, to release whatever its `do` has claimed.
    stopTimer(machine, "resume");
    stopTimer(machine, "after");
    state.visit = { ...state.visit, fingerprint: OUTDATED, locals: [], step: 0, done: false, delays: [], passed: 0 };
    if (self.present) restartState(machine, running);
    return;
  }
  endVisit(machine);
  if (!running) removeHold(self, machine.type, HELD_BY_INJECT);
  // In a stored world, the state is entered at the next think instead.
  else if (self.present) enterPendingState(machine);
}

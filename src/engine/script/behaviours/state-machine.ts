// Runs behaviours, which are state machines. All progress is plain data in the component's state, so it is saved like
// any other state.

import { secondsToTicks } from "../../core/time.ts";
import { addHold, removeHold } from "../../runtime/attach.ts";
import type { Component } from "../../runtime/component.ts";
import { components } from "../../runtime/content.ts";
import { emit } from "../../runtime/dispatch.ts";
import { type Dispatch, defineEvent } from "../../runtime/event.ts";
import { defaultsOf, field, type ValuesOf } from "../../runtime/field.ts";
import { isTimerRunning, startTimer, stopTimer, takeIfDue } from "../../runtime/timers.ts";
import { type FieldValues, type Infer, Types, type Value } from "../../runtime/value.ts";
import { stopCoasting } from "../../space/momentum.ts";
import { type Program, runProgram } from "../actions/program.ts";
import { createFrame, evaluateOr, type ScriptFrame } from "../frame.ts";
import { type Behaviour, type BehaviourState, type BehaviourTransition, behaviours } from "./section.ts";

export const think = defineEvent("think", "The agent's behaviour is about to try its transitions.", {});

/** A behaviour that is running, or that an injected behaviour has interrupted. */
export type BehaviourRun = Infer<typeof behaviourRunType>;
const behaviourRunType = Types.mutable(
  Types.record({
    behaviour: Types.text,
    fields: Types.map(Types.anyValue),
    state: Types.text,
  }),
);

/** The progress of one stay in a state, from entry to exit. */
export type StateVisit = Infer<typeof stateVisitType>;
const stateVisitType = Types.mutable(
  Types.record({
    fingerprint: Types.text,
    locals: Types.list(Types.anyValue),
    step: Types.count,
    done: Types.boolean,
    /** For each transition, the delay in ticks that its `after` requires. */
    delays: Types.list(Types.count),
    /** The longest of the `delays` that has elapsed. */
    passed: Types.count,
  }),
);

export const behaviourState = {
  state: field.text("The name of the running state. Empty once it has stopped.", {
    readOnly: true,
    namesFrom: behaviours.name,
  }),
  /** The stack of behaviours. The last one is running. */
  runs: field.internal([], Types.list(behaviourRunType)),
  /** Null between two states. */
  visit: field.internal(null, Types.nullable(stateVisitType)),
  /** The period of the running `think` timer, in ticks. */
  beat: field.internal(0, Types.count),
  granted: field.internal([], Types.list(Types.text)),
  stopped: field.internal(false, Types.boolean),
};

type BehaviourComponentState = ValuesOf<typeof behaviourState>;

export type BehaviourComponent = Component<{ use: string | null }, BehaviourComponentState>;
type BehaviourTimerName = "resume" | "after" | "think";

/** Names the hold on the components that the current state `grants`. */
export const HELD_BY_STATE = "state";
/** Names the hold that keeps the component `behaviour` on an agent that has no behaviour of its own. */
export const HELD_BY_INJECT = "inject";

export function behaviourOf({ self }: BehaviourComponent, { behaviour }: BehaviourRun): Behaviour {
  return self.world.game.content.get(behaviours, behaviour);
}

/** Looks up a run's state. If the content no longer has that state, returns the behaviour's `start` state. */
export function stateOf(machine: BehaviourComponent, running: BehaviourRun): BehaviourState {
  const { states, start } = behaviourOf(machine, running);
  return states.get(running.state) ?? (states.get(start) as BehaviourState);
}

/** Like `stateOf`, but cached in the component's `memo`. */
function currentState(machine: BehaviourComponent, running: BehaviourRun): BehaviourState {
  machine.memo ??= stateOf(machine, running);
  return machine.memo as BehaviourState;
}

/** The fingerprint of a visit in a stored world whose state has changed. The state is restarted at the next think. */
export const OUTDATED = "";
const NO_SETTINGS = {};
const NOTHING: readonly never[] = [];

function frameFor(
  { self }: BehaviourComponent,
  { fields }: BehaviourRun,
  locals: Value[] = [],
  dispatch?: Dispatch,
): ScriptFrame {
  return createFrame(self, locals, { settings: NO_SETTINGS, state: fields }, dispatch);
}

function runImmediately(program: Program, frame: ScriptFrame): void {
  evaluateOr((inner) => runProgram(program, inner), frame, undefined);
}

/** Removes the holds on granted components, except for those in `kept`. */
export function revokeGrants({ self, state }: BehaviourComponent, kept: readonly string[] = NOTHING): void {
  const before = state.granted;
  state.granted = kept;
  for (const id of before)
    if (!state.granted.includes(id)) removeHold(self, self.world.game.content.get(components, id), HELD_BY_STATE);
}

function applyGrants(machine: BehaviourComponent, grants: BehaviourState["grants"], frame: ScriptFrame): void {
  const { self, state } = machine;
  if (grants.size === 0 && state.granted.length === 0) return;
  const kept = [...grants.keys()].map(({ id }) => id);
  revokeGrants(machine, kept);
  for (const [type, given] of grants) {
    if (self.present) addHold(self, type, HELD_BY_STATE, evaluateOr(given, frame, {}));
  }
}

/** The shortest delay that has not yet elapsed, or Infinity. */
export function nextDelay({ delays, passed }: StateVisit): number {
  let next = Infinity;
  for (const ticks of delays) if (ticks > passed && ticks < next) next = ticks;
  return next;
}

function scheduleNextDelay(machine: BehaviourComponent, visit: StateVisit): void {
  const next = nextDelay(visit);
  if (next < Infinity) startTimer(machine, "after", next - visit.passed);
}

/** Continues the state's `do`, and returns whether it has just ended. */
function continueProgram(machine: BehaviourComponent, running: BehaviourRun, visit: StateVisit): boolean {
  const { do: program } = currentState(machine, running);
  const frame = frameFor(machine, running, visit.locals);
  frame.step = visit.step;
  try {
    if (program) runProgram(program, frame, () => machine.state.visit === visit);
  } catch (error) {
    // The `do` counts as done from the next think, so that the agent neither gets stuck nor fails on every tick.
    visit.done = true;
    frame.world.game.reportScriptError(error);
    return false;
  }
  if (machine.state.visit !== visit) return false;
  visit.step = frame.step;
  if (frame.pause !== undefined) startTimer(machine, "resume", frame.pause);
  visit.done = frame.pause === undefined;
  return visit.done;
}

/**
 * `seen` lists the states that were entered with no time passing. Entering one of them again waits a tick, which breaks
 * loops.
 */
function enterState(
  machine: BehaviourComponent,
  running: BehaviourRun,
  seen: readonly BehaviourState[] = NOTHING,
): void {
  const { state } = machine;
  const entered = stateOf(machine, running);
  const frame = frameFor(machine, running);
  const delays = entered.next.map(({ after }) =>
    after ? Math.max(1, secondsToTicks(evaluateOr(after, frame, 0))) : 0,
  );
  const locals = entered.do?.slots ? new Array(entered.do.slots).fill(null) : [];
  const visit: StateVisit = { fingerprint: entered.fingerprint, locals, step: 0, done: false, delays, passed: 0 };
  running.state = entered.name;
  state.state = entered.name;
  state.visit = visit;
  machine.memo = entered;
  if (state.beat !== entered.think || !isTimerRunning(machine, "think")) startTimer(machine, "think", entered.think);
  state.beat = entered.think;
  scheduleNextDelay(machine, visit);
  applyGrants(machine, entered.grants, frame);
  if (state.visit !== visit || !continueProgram(machine, running, visit)) return;
  if (seen.includes(entered)) startTimer(machine, "resume", 1);
  else if (entered.end) finishBehaviour(machine, running);
  else tryPolledTransitions(machine, TransitionTrigger.ended, seen);
}

export function endVisit(machine: BehaviourComponent): void {
  machine.state.visit = null;
  stopTimer(machine, "resume");
  stopTimer(machine, "after");
  stopCoasting(machine.self);
}

/** Abandons the running state's `do`, and runs its `exit`. */
function exitState(machine: BehaviourComponent, running: BehaviourRun, next = running.state): void {
  if (!machine.state.visit) return;
  const { exit } = currentState(machine, running);
  endVisit(machine);
  running.state = next;
  if (exit) runImmediately(exit, frameFor(machine, running));
}

/** Enters the state of the top behaviour, unless an exit or transition script has already entered a state. */
export function enterPendingState(machine: BehaviourComponent, seen?: readonly BehaviourState[]): void {
  const { state, self, holds } = machine;
  const running = state.runs.at(-1);
  if (!running || state.visit || holds.length === 0) return;
  const { budget } = self.world.game;
  budget.pushNesting(running.behaviour);
  try {
    enterState(machine, running, seen);
  } finally {
    budget.popNesting();
  }
}

export function restartState(machine: BehaviourComponent, running: BehaviourRun): void {
  exitState(machine, running);
  enterPendingState(machine);
}

/**
 * Handles an end state. An injected behaviour returns to the one that it interrupted, and the agent's own behaviour
 * stays in its end state.
 */
function finishBehaviour(machine: BehaviourComponent, running: BehaviourRun): void {
  const { state, settings, self, type } = machine;
  if (running.behaviour === settings.use) return;
  state.runs = state.runs.filter((other) => other !== running);
  exitState(machine, running);
  if (state.runs.length === 0) removeHold(self, type, HELD_BY_INJECT);
  enterPendingState(machine);
}

function canTransition({ index, done, when }: BehaviourTransition, visit: StateVisit, frame: ScriptFrame): boolean {
  if ((visit.delays[index] as number) > visit.passed || (done && !visit.done)) return false;
  return !when || evaluateOr(when, frame, false);
}

function takeTransition(
  machine: BehaviourComponent,
  running: BehaviourRun,
  chosen: BehaviourTransition,
  dispatch?: Dispatch,
  seen?: readonly BehaviourState[],
): void {
  exitState(machine, running, chosen.to);
  if (chosen.do) runImmediately(chosen.do, frameFor(machine, running, [], dispatch));
  enterPendingState(machine, seen);
}

/** Tries the transitions that are `on` an event. */
export function tryEventTransitions(machine: BehaviourComponent, dispatch: Dispatch): void {
  const { visit, runs } = machine.state;
  const running = runs[runs.length - 1];
  if (!visit || !running) return;
  for (const transition of currentState(machine, running).eventTransitions) {
    if (transition.on !== dispatch.type || (transition.scope === "self" && dispatch.target !== machine.self)) continue;
    if (!canTransition(transition, visit, frameFor(machine, running, [], dispatch))) continue;
    takeTransition(machine, running, transition, dispatch);
    return;
  }
}

/**
 * Bit flags for why transitions are being tried. A think tries all of them. The other triggers try only those whose
 * `done` or `after` has just become true.
 */
const TransitionTrigger = { thinking: 1, ended: 2, ripened: 4 } as const;

function tryPolledTransitions(
  machine: BehaviourComponent,
  triggers: number,
  seen: readonly BehaviourState[] = NOTHING,
): void {
  const { visit, runs } = machine.state;
  const running = runs[runs.length - 1];
  if (!visit || !running || machine.holds.length === 0) return;
  const current = currentState(machine, running);
  const frame = frameFor(machine, running);
  for (const transition of current.polledTransitions) {
    const worthTrying =
      triggers & TransitionTrigger.thinking ||
      (triggers & TransitionTrigger.ended && transition.done) ||
      (triggers & TransitionTrigger.ripened && visit.delays[transition.index] === visit.passed);
    if (!worthTrying || !canTransition(transition, visit, frame)) continue;
    takeTransition(
      machine,
      running,
      transition,
      undefined,
      triggers & TransitionTrigger.ended ? [...seen, current] : seen,
    );
    return;
  }
}

/**
 * Handles all of the machine's timers that are due on this tick together, so that only the order of transitions decides
 * the outcome.
 */
export function onBehaviourTimer(machine: BehaviourComponent, timerName: BehaviourTimerName): void {
  const { state, self } = machine;
  const running = state.runs.at(-1);
  if (!running) return;
  const { visit } = state;
  if (!visit) {
    // The machine was interrupted between two states.
    enterPendingState(machine);
    return;
  }
  if (visit.fingerprint === OUTDATED) {
    restartState(machine, running);
    return;
  }
  const current = currentState(machine, running);
  const resuming = timerName === "resume" || takeIfDue(machine, "resume");
  const delayElapsed = timerName === "after" || takeIfDue(machine, "after");
  const thinking = timerName === "think" || takeIfDue(machine, "think");
  if (thinking) startTimer(machine, "think", state.beat);
  if (delayElapsed) {
    visit.passed = nextDelay(visit);
    scheduleNextDelay(machine, visit);
  }
  const ended = resuming && continueProgram(machine, running, visit);
  if (thinking && state.visit === visit) emit(self, think);
  if (state.visit !== visit) return;
  const triggers =
    (thinking ? TransitionTrigger.thinking : 0) |
    (ended ? TransitionTrigger.ended : 0) |
    (delayElapsed ? TransitionTrigger.ripened : 0);
  if (current.end && visit.done) finishBehaviour(machine, running);
  else if (triggers) tryPolledTransitions(machine, triggers);
}

/** Exits the current state, and starts a behaviour on top of the stack. */
export function pushBehaviour(machine: BehaviourComponent, behaviour: Behaviour, given: FieldValues = {}): void {
  const { state, self } = machine;
  if (state.stopped || state.runs.some((other) => other.behaviour === behaviour.id)) return;
  const fields = { ...defaultsOf(behaviour.fields), ...given } as FieldValues;
  behaviour.initFields?.(self, { settings: {}, state: fields }, given);
  const interrupted = state.runs.at(-1);
  state.runs = [...state.runs, { behaviour: behaviour.id, fields, state: behaviour.start }];
  if (interrupted) exitState(machine, interrupted);
  enterPendingState(machine);
}

/** Exits the current state, and clears the stack of behaviours. */
export function stopBehaviours(machine: BehaviourComponent): void {
  const { state } = machine;
  const running = state.runs.at(-1);
  if (!running) return;
  state.runs = [];
  exitState(machine, running);
  if (state.runs.length > 0) return;
  state.state = "";
  stopTimer(machine, "think");
  revokeGrants(machine);
}

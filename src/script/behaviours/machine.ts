// Runs behaviours, which are state machines. All progress is plain data in the component's state, so it is saved like
// any other state.
import { ticksIn } from "../../core/time.ts";
import { hold, letGo } from "../../runtime/attach.ts";
import type { Component } from "../../runtime/component.ts";
import { components } from "../../runtime/content.ts";
import { emit } from "../../runtime/dispatch.ts";
import { type Dispatch, defineEvent } from "../../runtime/event.ts";
import { defaultsOf } from "../../runtime/field.ts";
import { fitting } from "../../runtime/reconcile.ts";
import { isTimerRunning, startTimer, stopTimer, takeIfDue } from "../../runtime/timers.ts";
import type { Fields, Value } from "../../runtime/value.ts";
import { stopCoasting } from "../../space/momentum.ts";
import { type Program, run } from "../actions/program.ts";
import { ask, type Frame, frameOf } from "../frame.ts";
import { type Behaviour, behaviours, type State, type Transition } from "./section.ts";

export const think = defineEvent("think", "The agent's behaviour is about to try its transitions.", {});

/** A behaviour that is running, or that an injected behaviour has interrupted. */
export type Run = { readonly behaviour: string; fields: Fields; state: string };

/** The progress of one stay in a state, from entry to exit. */
export type Visit = {
  readonly fingerprint: string;
  readonly locals: Value[];
  step: number;
  done: boolean;
  /** For each transition, the delay in ticks that its `after` requires. */
  readonly delays: readonly number[];
  /** The longest of the `delays` that has elapsed. */
  passed: number;
};

export type MachineState = {
  state: string;
  /** The stack of behaviours. The last one is running. */
  runs: readonly Run[];
  /** Null between two states. */
  visit: Visit | null;
  /** The period of the running `think` timer, in ticks. */
  beat: number;
  granted: readonly string[];
  stopped: boolean;
};

export type Machine = Component<{ use: string | null }, MachineState>;
type Wakening = "resume" | "after" | "think";

/** Names the hold on the components that the current state `grants`. */
export const GRANTED = "state";
/** Names the hold that keeps the component `behaviour` on an agent that has no behaviour of its own. */
export const INJECTED = "inject";

function behaviourOf({ self }: Machine, { behaviour }: Run): Behaviour {
  return self.world.game.content.get(behaviours, behaviour);
}

/** Looks up a run's state. If the content no longer has that state, returns the behaviour's `start` state. */
function stateOf(machine: Machine, running: Run): State {
  const { states, start } = behaviourOf(machine, running);
  return states.get(running.state) ?? (states.get(start) as State);
}

/** Like `stateOf`, but cached in the component's `memo`. */
function visited(machine: Machine, running: Run): State {
  machine.memo ??= stateOf(machine, running);
  return machine.memo as State;
}

const NO_SETTINGS = {};
const NOTHING: readonly never[] = [];

function frameFor({ self }: Machine, { fields }: Run, locals: Value[] = [], dispatch?: Dispatch): Frame {
  return frameOf(self, locals, { settings: NO_SETTINGS, state: fields }, dispatch);
}

function perform(program: Program, frame: Frame): void {
  ask((inner) => run(program, inner), frame, undefined);
}

/** Removes the holds on granted components, except for those in `kept`. */
export function revoke({ self, state }: Machine, kept: readonly string[] = NOTHING): void {
  const before = state.granted;
  state.granted = kept;
  for (const id of before)
    if (!state.granted.includes(id)) letGo(self, self.world.game.content.get(components, id), GRANTED);
}

function grant(machine: Machine, grants: State["grants"], frame: Frame): void {
  const { self, state } = machine;
  if (grants.size === 0 && state.granted.length === 0) return;
  const kept = [...grants.keys()].map(({ id }) => id);
  revoke(machine, kept);
  for (const [type, given] of grants) {
    if (self.present) hold(self, type, GRANTED, ask(given, frame, {}));
  }
}

/** The shortest delay that has not yet elapsed, or Infinity. */
function nextDelay({ delays, passed }: Visit): number {
  let next = Infinity;
  for (const ticks of delays) if (ticks > passed && ticks < next) next = ticks;
  return next;
}

function awaitNextDelay(machine: Machine, visit: Visit): void {
  const next = nextDelay(visit);
  if (next < Infinity) startTimer(machine, "after", next - visit.passed);
}

/** Continues the state's `do`, and returns whether it has just ended. */
function proceed(machine: Machine, running: Run, visit: Visit): boolean {
  const { do: program } = visited(machine, running);
  const frame = frameFor(machine, running, visit.locals);
  frame.step = visit.step;
  try {
    if (program) run(program, frame, () => machine.state.visit === visit);
  } catch (error) {
    // The `do` counts as done from the next think, so that the agent neither gets stuck nor fails on every tick.
    visit.done = true;
    frame.world.game.absorb(error);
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
function enter(machine: Machine, running: Run, seen: readonly State[] = NOTHING): void {
  const { state } = machine;
  const entered = stateOf(machine, running);
  const frame = frameFor(machine, running);
  const delays = entered.next.map(({ after }) => (after ? Math.max(1, ticksIn(ask(after, frame, 0))) : 0));
  const locals = entered.do?.slots ? new Array(entered.do.slots).fill(null) : [];
  const visit: Visit = { fingerprint: entered.fingerprint, locals, step: 0, done: false, delays, passed: 0 };
  running.state = entered.name;
  state.state = entered.name;
  state.visit = visit;
  machine.memo = entered;
  if (state.beat !== entered.think || !isTimerRunning(machine, "think")) startTimer(machine, "think", entered.think);
  state.beat = entered.think;
  awaitNextDelay(machine, visit);
  grant(machine, entered.grants, frame);
  if (state.visit !== visit || !proceed(machine, running, visit)) return;
  if (seen.includes(entered)) startTimer(machine, "resume", 1);
  else if (entered.end) finish(machine, running);
  else ponder(machine, Occasion.ended, seen);
}

function endVisit(machine: Machine): void {
  machine.state.visit = null;
  stopTimer(machine, "resume");
  stopTimer(machine, "after");
  stopCoasting(machine.self);
}

/** Abandons the running state's `do`, and runs its `exit`. */
function leave(machine: Machine, running: Run, next = running.state): void {
  if (!machine.state.visit) return;
  const { exit } = visited(machine, running);
  endVisit(machine);
  running.state = next;
  if (exit) perform(exit, frameFor(machine, running));
}

/** Enters the state of the top behaviour, unless an exit or transition script has already entered a state. */
function arrive(machine: Machine, seen?: readonly State[]): void {
  const { state, self, holds } = machine;
  const running = state.runs.at(-1);
  if (!running || state.visit || holds.length === 0) return;
  const { budget } = self.world.game;
  budget.descend(running.behaviour);
  try {
    enter(machine, running, seen);
  } finally {
    budget.ascend();
  }
}

/**
 * Handles an end state. An injected behaviour returns to the one that it interrupted, and the agent's own behaviour
 * stays in its end state.
 */
function finish(machine: Machine, running: Run): void {
  const { state, settings, self, type } = machine;
  if (running.behaviour === settings.use) return;
  state.runs = state.runs.filter((other) => other !== running);
  leave(machine, running);
  if (state.runs.length === 0) letGo(self, type, INJECTED);
  arrive(machine);
}

function isOpen({ index, done, when }: Transition, visit: Visit, frame: Frame): boolean {
  if ((visit.delays[index] as number) > visit.passed || (done && !visit.done)) return false;
  return !when || ask(when, frame, false);
}

function take(machine: Machine, running: Run, chosen: Transition, dispatch?: Dispatch, seen?: readonly State[]): void {
  leave(machine, running, chosen.to);
  if (chosen.do) perform(chosen.do, frameFor(machine, running, [], dispatch));
  arrive(machine, seen);
}

/** Tries the transitions that are `on` an event. */
export function heed(machine: Machine, dispatch: Dispatch): void {
  const { visit, runs } = machine.state;
  const running = runs[runs.length - 1];
  if (!visit || !running) return;
  for (const transition of visited(machine, running).heeding) {
    if (transition.on !== dispatch.type || !isOpen(transition, visit, frameFor(machine, running, [], dispatch)))
      continue;
    take(machine, running, transition, dispatch);
    return;
  }
}

/**
 * Bit flags for why transitions are being tried. A think tries all of them. The other triggers try only those whose
 * `done` or `after` has just become true.
 */
const Occasion = { thinking: 1, ended: 2, ripened: 4 } as const;

function ponder(machine: Machine, occasions: number, seen: readonly State[] = NOTHING): void {
  const { visit, runs } = machine.state;
  const running = runs[runs.length - 1];
  if (!visit || !running || machine.holds.length === 0) return;
  const current = visited(machine, running);
  const frame = frameFor(machine, running);
  for (const transition of current.pondered) {
    const worthTrying =
      occasions & Occasion.thinking ||
      (occasions & Occasion.ended && transition.done) ||
      (occasions & Occasion.ripened && visit.delays[transition.index] === visit.passed);
    if (!worthTrying || !isOpen(transition, visit, frame)) continue;
    take(machine, running, transition, undefined, occasions & Occasion.ended ? [...seen, current] : seen);
    return;
  }
}

/**
 * Handles all of the machine's timers that are due on this tick together, so that only the order of transitions decides
 * the outcome.
 */
export function wake(machine: Machine, alarm: Wakening): void {
  const { state, self } = machine;
  const running = state.runs.at(-1);
  if (!running) return;
  const { visit } = state;
  if (!visit) {
    // The machine was interrupted between two states.
    arrive(machine);
    return;
  }
  const current = visited(machine, running);
  const resuming = alarm === "resume" || takeIfDue(machine, "resume");
  const ripening = alarm === "after" || takeIfDue(machine, "after");
  const thinking = alarm === "think" || takeIfDue(machine, "think");
  if (thinking) startTimer(machine, "think", state.beat);
  if (ripening) {
    visit.passed = nextDelay(visit);
    awaitNextDelay(machine, visit);
  }
  const ended = resuming && proceed(machine, running, visit);
  if (thinking && state.visit === visit) emit(self, think);
  if (state.visit !== visit) return;
  const occasions =
    (thinking ? Occasion.thinking : 0) | (ended ? Occasion.ended : 0) | (ripening ? Occasion.ripened : 0);
  if (current.end && visit.done) finish(machine, running);
  else if (occasions) ponder(machine, occasions);
}

/**
 * Whether a restored visit matches the state's current definition, and has the delays and locals that its timers rely
 * on.
 */
function canGoOn(machine: Machine, { fingerprint, do: program }: State, visit: Visit): boolean {
  if (fingerprint !== visit.fingerprint) return false;
  if (isTimerRunning(machine, "after") && nextDelay(visit) === Infinity) return false;
  if (!program || !isTimerRunning(machine, "resume") || visit.step >= program.steps.length) return true;
  const { content } = machine.self.world.game;
  return program.resumptions.get(visit.step)?.every(({ slot, form }) => form(visit.locals[slot], content)) ?? false;
}

/**
 * Adapts a restored machine to the current definitions of its behaviours. A state whose script has changed is entered
 * again from the start.
 */
export function refit(machine: Machine): void {
  const { state, self } = machine;
  const { content } = self.world.game;
  const last = state.runs.at(-1);
  machine.memo = undefined;
  state.granted = state.granted.filter((id) => content.all(components).has(id));
  state.runs = state.runs.filter(({ behaviour }) => content.all(behaviours).has(behaviour));
  for (const running of state.runs) {
    const { fields, starter } = behaviourOf(machine, running);
    const kept = fitting(running.fields, fields, content);
    running.fields = { ...defaultsOf(fields), ...kept } as Fields;
    if (Object.keys(kept).length < fields.size) starter?.(self, { settings: {}, state: running.fields }, kept);
  }
  const running = state.runs.at(-1);
  const current = running && running === last ? stateOf(machine, running) : undefined;
  if (!state.visit || (current && current.name === last?.state && canGoOn(machine, current, state.visit))) return;
  endVisit(machine);
  if (!running) letGo(self, machine.type, INJECTED);
  // In a stored world, the state is entered at the next think instead.
  else if (self.present) arrive(machine);
}

/** Exits the current state, and starts a behaviour on top of the stack. */
export function push(machine: Machine, behaviour: Behaviour, given: Fields = {}): void {
  const { state, self } = machine;
  if (state.stopped || state.runs.some((other) => other.behaviour === behaviour.id)) return;
  const fields = { ...defaultsOf(behaviour.fields), ...given } as Fields;
  behaviour.starter?.(self, { settings: {}, state: fields }, given);
  const interrupted = state.runs.at(-1);
  state.runs = [...state.runs, { behaviour: behaviour.id, fields, state: behaviour.start }];
  if (interrupted) leave(machine, interrupted);
  arrive(machine);
}

/** Exits the current state, and clears the stack of behaviours. */
export function halt(machine: Machine): void {
  const { state } = machine;
  const running = state.runs.at(-1);
  if (!running) return;
  state.runs = [];
  leave(machine, running);
  if (state.runs.length > 0) return;
  state.state = "";
  stopTimer(machine, "think");
  revoke(machine);
}

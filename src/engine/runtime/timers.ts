import type { Agent } from "./agent.ts";
import type { Component, TimerHandler } from "./component.ts";
import type { EventType } from "./event.ts";
import type { FieldValues } from "./value.ts";
import { RUNTIME_LIMITS } from "./work-budget.ts";

/** The timers that are due on one tick, linked in the order they were set. */
interface TickQueue {
  readonly due: number;
  first: Timer | undefined;
  last: Timer | undefined;
}

/** The base class of timers: a node in the doubly linked list of one tick's timers. */
abstract class QueuedTimer {
  /** Undefined while the timer is stopped. */
  queue: TickQueue | undefined = undefined;
  previous: Timer | undefined = undefined;
  next: Timer | undefined = undefined;

  constructor(readonly agent: Agent) {}
}

/**
 * A named timer that belongs to a component. The object is reused each time the timer starts, so that a busy tick
 * allocates nothing.
 */
export class ComponentTimer extends QueuedTimer {
  /** Undefined for the runtime's own timers, and for a timer that the content no longer defines. */
  readonly handler: TimerHandler | undefined;

  constructor(
    readonly component: Component,
    readonly name: string,
  ) {
    super(component.self);
    this.handler = component.type.timers.get(name);
  }
}

/** A timer that sends an event to an agent when it fires. */
export class DelayedEvent extends QueuedTimer {
  constructor(
    target: Agent,
    readonly event: EventType,
    readonly fields: FieldValues,
  ) {
    super(target);
  }
}

export type Timer = ComponentTimer | DelayedEvent;

/**
 * The schedule of all the pending timers in one world, by tick. Timers that are due on the same tick fire in the order
 * that they were set.
 */
export class TimerSchedule {
  private readonly byTick = new Map<number, TickQueue>();

  set(timer: Timer, due: number): void {
    this.stop(timer);
    let queue = this.byTick.get(due);
    if (!queue) {
      queue = { due, first: undefined, last: undefined };
      this.byTick.set(due, queue);
    }
    timer.queue = queue;
    timer.previous = queue.last;
    if (queue.last) queue.last.next = timer;
    else queue.first = timer;
    queue.last = timer;
  }

  stop(timer: Timer): void {
    const { queue, previous, next } = timer;
    if (!queue) return;
    if (previous) previous.next = next;
    else queue.first = next;
    if (next) next.previous = previous;
    else queue.last = previous;
    if (!queue.first) this.byTick.delete(queue.due);
    timer.queue = undefined;
    timer.previous = undefined;
    timer.next = undefined;
  }

  /**
   * Returns the live queue for a tick. Its head is the next timer to fire, and is undefined once the queue is empty.
   */
  dueAt(tick: number): Readonly<TickQueue> | undefined {
    return this.byTick.get(tick);
  }

  /** Lists the pending timers in the order that they will fire. */
  pending(): { readonly due: number; readonly timer: Timer }[] {
    const all: { due: number; timer: Timer }[] = [];
    for (const { due, first } of [...this.byTick.values()].sort((a, b) => a.due - b.due))
      for (let timer = first; timer; timer = timer.next) if (timer.agent.life !== "gone") all.push({ due, timer });
    return all;
  }
}

function findTimer<S, T>({ timers }: Component<S, T>, name: string): ComponentTimer | undefined {
  for (let index = 0; index < timers.length; index++) if (timers[index]?.name === name) return timers[index];
  return undefined;
}

/** Finds or creates a component's timer of this name. The timer may be stopped. */
export function timerOf(component: Component, name: string): ComponentTimer {
  const known = findTimer(component, name);
  if (known) return known;
  const timer = new ComponentTimer(component, name);
  component.timers = [...component.timers, timer];
  return timer;
}

/** Schedules one of a component's named timers to fire after `ticks`, which counts as at least one. */
export function startTimer<S, T>(component: Component<S, T>, name: string, ticks: number): void {
  if (component.holds.length === 0) return;
  const { world } = component.self;
  world.timers.set(timerOf(component as Component, name), world.tick + Math.max(1, ticks));
}

export function stopTimer<S, T>(component: Component<S, T>, name: string): void {
  const timer = findTimer(component, name);
  if (timer) component.self.world.timers.stop(timer);
}

export function isTimerRunning<S, T>(component: Component<S, T>, name: string): boolean {
  return findTimer(component, name)?.queue !== undefined;
}

/**
 * If the timer is due later in this tick, stops it and returns true, so that the caller can do the timer's work now.
 */
export function takeIfDue<S, T>(component: Component<S, T>, name: string): boolean {
  const { world } = component.self;
  const timer = findTimer(component, name);
  if (timer?.queue?.due !== world.tick) return false;
  world.timers.stop(timer);
  return true;
}

export function scheduleEventAt(due: number, delayedEvent: DelayedEvent): void {
  const { agent } = delayedEvent;
  agent.delayedEvents ??= new Set();
  agent.delayedEvents.add(delayedEvent);
  agent.world.timers.set(delayedEvent, due);
}

/** Schedules an event. `fields` must have a value for every field of the event. */
export function emitLater(target: Agent, event: EventType, fields: FieldValues, ticks: number): void {
  const { world } = target;
  if (target.life === "gone") return;
  if ((target.delayedEvents?.size ?? 0) >= RUNTIME_LIMITS.eventsToCome) {
    throw world.game.budget.exceededError(`more than ${RUNTIME_LIMITS.eventsToCome} delayed events for ${target}`);
  }
  scheduleEventAt(world.tick + Math.max(1, ticks), new DelayedEvent(target, event, fields));
}

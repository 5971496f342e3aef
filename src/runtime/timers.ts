import type { Agent } from "./agent.ts";
import { LIMITS } from "./budget.ts";
import type { Component } from "./component.ts";
import type { EventType } from "./event.ts";
import type { Fields } from "./value.ts";

export type Job =
  { readonly component: Component; readonly name: string } | { readonly event: EventType; readonly fields: Fields };

export interface Timer {
  readonly due: number;
  readonly agent: Agent;
  readonly job: Job;
  stopped: boolean;
}

export function isLive(timer: Timer): boolean {
  return !timer.stopped && timer.agent.life !== "gone";
}

/** Everything that is to happen in a world, by tick. Timers that are due together fire in the order they were set. */
export class Timers {
  private readonly byTick = new Map<number, Set<Timer>>();

  /** A component's timer replaces any other of its name. */
  set(due: number, agent: Agent, job: Job): void {
    const timer: Timer = { due, agent, job, stopped: false };
    if ("component" in job) {
      stopTimer(job.component, job.name);
      job.component.timers ??= new Map();
      job.component.timers.set(job.name, timer);
    } else {
      agent.eventsToCome ??= new Set();
      agent.eventsToCome.add(timer);
    }
    const others = this.byTick.get(due);
    if (others) others.add(timer);
    else this.byTick.set(due, new Set([timer]));
  }

  stop(timer: Timer): void {
    if (timer.stopped) return;
    timer.stopped = true;
    timer.agent.eventsToCome?.delete(timer);
    const others = this.byTick.get(timer.due);
    if (others?.delete(timer) && others.size === 0) this.byTick.delete(timer.due);
  }

  take(tick: number): Iterable<Timer> {
    const due = this.byTick.get(tick) ?? [];
    this.byTick.delete(tick);
    return due;
  }

  /** In the order they will fire. */
  pending(): Timer[] {
    return [...this.byTick]
      .sort(([a], [b]) => a - b)
      .flatMap(([, timers]) => [...timers])
      .filter(isLive);
  }
}

/** Runs one of a component's named timers after so many ticks, at least one. */
export function startTimer<S, T>(component: Component<S, T>, name: string, ticks: number): void {
  if (component.holds.length === 0) return;
  const { world } = component.self;
  world.timers.set(world.tick + Math.max(1, ticks), component.self, { component: component as Component, name });
}

export function stopTimer<S, T>(component: Component<S, T>, name: string): void {
  const timer = component.timers?.get(name);
  if (timer) component.self.world.timers.stop(timer);
}

export function isTimerRunning<S, T>(component: Component<S, T>, name: string): boolean {
  return component.timers?.get(name)?.stopped === false;
}

/** Stops a timer that is to fire later in this tick, for a caller that does its work now. */
export function takeIfDue<S, T>(component: Component<S, T>, name: string): boolean {
  const due = isTimerRunning(component, name) && component.timers?.get(name)?.due === component.self.world.tick;
  if (due) stopTimer(component, name);
  return due;
}

export function emitLater(target: Agent, event: EventType, fields: Fields, ticks: number): void {
  const { world } = target;
  if (target.life === "gone") return;
  if ((target.eventsToCome?.size ?? 0) >= LIMITS.eventsToCome) {
    throw world.game.budget.overrun(`more than ${LIMITS.eventsToCome} delayed events for ${target}`);
  }
  world.timers.set(world.tick + Math.max(1, ticks), target, { event, fields: { ...event.defaults, ...fields } });
}

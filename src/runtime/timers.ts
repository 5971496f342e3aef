import type { Agent } from "./agent.ts";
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
  private readonly byTick = new Map<number, Timer[]>();

  /** A component's timer replaces any other of its name. */
  set(due: number, agent: Agent, job: Job): void {
    const timer: Timer = { due, agent, job, stopped: false };
    if ("component" in job) {
      stopTimer(job.component, job.name);
      job.component.timers ??= new Map();
      job.component.timers.set(job.name, timer);
    }
    const others = this.byTick.get(due);
    if (others) others.push(timer);
    else this.byTick.set(due, [timer]);
  }

  take(tick: number): readonly Timer[] {
    const due = this.byTick.get(tick) ?? [];
    this.byTick.delete(tick);
    return due;
  }

  /** In the order they will fire. */
  pending(): Timer[] {
    return [...this.byTick]
      .sort(([a], [b]) => a - b)
      .flatMap(([, timers]) => timers)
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
  if (timer) timer.stopped = true;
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
  target.world.timers.set(target.world.tick + Math.max(1, ticks), target, { event, fields });
}

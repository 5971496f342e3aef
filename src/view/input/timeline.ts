import type { Action } from "./actions.ts";

interface Change {
  readonly action: Action;
  readonly down: boolean;
  /** Milliseconds, by `performance.now`. */
  readonly at: number;
}

/** The input for one tick. */
export interface Moment {
  readonly held: ReadonlySet<Action>;
  readonly pressed: readonly Action[];
}

/**
 * A queue of timestamped presses and releases, which gives each to the tick in which it happened, however late that
 * tick runs.
 */
export class Timeline {
  private readonly held = new Set<Action>();
  private readonly changes: Change[] = [];

  note(action: Action, down: boolean, at: number): void {
    this.changes.push({ action, down, at });
  }

  /** An action changes at most once in a tick, so the shortest tap is held for one, and two taps stay two. */
  take(until: number): Moment {
    const changed = new Set<Action>();
    for (let next = this.changes[0]; next && next.at <= until && !changed.has(next.action); next = this.changes[0]) {
      this.changes.shift();
      if (next.down === this.held.has(next.action)) continue;
      if (next.down) this.held.add(next.action);
      else this.held.delete(next.action);
      changed.add(next.action);
    }
    return { held: this.held, pressed: [...changed].filter((action) => this.held.has(action)) };
  }

  clear(): void {
    this.held.clear();
    this.changes.length = 0;
  }
}

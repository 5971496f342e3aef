import type { InputAction } from "./actions.ts";

interface ActionChange {
  readonly action: InputAction;
  readonly down: boolean;
  /** Milliseconds, by `performance.now`. */
  readonly at: number;
}

/** The input for one tick. */
export interface TickInput {
  readonly held: ReadonlySet<InputAction>;
  readonly pressed: readonly InputAction[];
}

/**
 * A queue of timestamped presses and releases, which gives each to the tick in which it happened, however late that
 * tick runs.
 */
export class InputBuffer {
  private readonly held = new Set<InputAction>();
  private readonly changes: ActionChange[] = [];

  record(action: InputAction, down: boolean, at: number): void {
    this.changes.push({ action, down, at });
  }

  /** An action changes at most once in a tick, so the shortest tap is held for one, and two taps stay two. */
  take(until: number): TickInput {
    const changed = new Set<InputAction>();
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

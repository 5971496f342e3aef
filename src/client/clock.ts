import { clamp } from "../core/point.ts";
import { TICKS_PER_SECOND } from "../core/time.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall than this the game drops the rest, rather than play on unseen. */
export const LONGEST_CATCH_UP_MS = 1000;

/** Says which ticks are due, however seldom it is asked. Times are milliseconds. */
export class Clock {
  /** When the last tick was due. */
  private last: number | undefined;

  /** The times of the ticks that have come due. Stopping the clock among them ends them. */
  *due(now: number): Generator<number> {
    this.last = Math.max(this.last ?? now, now - LONGEST_CATCH_UP_MS);
    while (this.last !== undefined && this.last + TICK_MS <= now) {
      this.last += TICK_MS;
      yield this.last;
    }
  }

  /** No time passes until it is next asked what is due. */
  stop(): void {
    this.last = undefined;
  }

  /** How far the view should be from the state before the last tick to the state after it. */
  alpha(now: number): number {
    return this.last === undefined ? 1 : clamp((now - this.last) / TICK_MS, 0, 1);
  }
}

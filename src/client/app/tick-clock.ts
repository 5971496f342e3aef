import { clamp } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a stall longer than this, the remaining ticks are dropped, so that the game does not play on unseen. */
export const MAX_CATCH_UP_MS = 1000;

/** A fixed-timestep clock that reports which ticks are due, however rarely it is polled. Times are in milliseconds. */
export class TickClock {
  /** When the last tick was due. */
  private last: number | undefined;

  /** Yields the time of each tick that has come due. Calling `stop` during the iteration ends it. */
  *dueTicks(now: number): Generator<number> {
    this.last = Math.max(this.last ?? now, now - MAX_CATCH_UP_MS);
    while (this.last !== undefined && this.last + TICK_MS <= now) {
      this.last += TICK_MS;
      yield this.last;
    }
  }

  /** No time passes until the next call to `dueTicks`. */
  stop(): void {
    this.last = undefined;
  }

  /** The interpolation factor, from 0 (the state before the last tick) to 1 (the state after it). */
  alpha(now: number): number {
    return this.last === undefined ? 1 : clamp((now - this.last) / TICK_MS, 0, 1);
  }
}

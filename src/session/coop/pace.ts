// A peer stamps each intent with the tick that it is meant for, far enough ahead to get there in time. Then the
// authority holds each key for exactly as long as the player did, and the ghost needs no correction.
import { MOST_TICKS_AHEAD } from "./inbox.ts";

const STEPS_PER_PROBE = 5;
const SAMPLES_KEPT = 32;
const MARGIN_TICKS = 1;
/** Before anything is known of the connection. */
const FIRST_LEAD_TICKS = 6;
/** A change of lead would show as a hitch in a walk, so a small one waits until the player stands still. */
const URGENT_TICKS = 3;

export class Pace {
  /** The tick that the next local step is meant for. */
  next = 0;
  /** All the ticks that have been skipped, less those that have been waited. */
  private shift = 0;
  /** For each probe that has come back, the shift that would have got it there just in time. */
  private needs: number[] = [];
  private steps = 0;

  /** Starts afresh, from the authority's tick. */
  restart(tick: number): void {
    this.next = tick + FIRST_LEAD_TICKS;
    this.needs = [];
  }

  /** What to send with this step, if it is time for a probe. */
  probe(): { probe: number; tick: number } | undefined {
    return this.steps++ % STEPS_PER_PROBE === 0 ? { probe: this.shift, tick: this.next } : undefined;
  }

  answered({ probe, slack }: { probe: number; slack: number }): void {
    this.needs = [...this.needs.slice(1 - SAMPLES_KEPT), probe - slack];
  }

  /** Moves on after a step. `heard` is the newest tick that has come from the authority. */
  advance(heard: number, moving: boolean): void {
    // One slow probe is a hiccup, and two are the connection.
    const [worst, second = worst] = [...this.needs].sort((a, b) => b - a);
    const lack = second === undefined ? 0 : second + MARGIN_TICKS - this.shift;
    const wanted = moving && Math.abs(lack) < URGENT_TICKS ? 0 : Math.max(-1, lack);
    // Ticks that have been played are past, as they are after a tab was hidden. Nor does it run on without end.
    const next = Math.min(Math.max(this.next + 1 + wanted, heard), heard + MOST_TICKS_AHEAD);
    this.shift += next - this.next - 1;
    this.next = next;
  }
}

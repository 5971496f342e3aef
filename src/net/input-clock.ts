import { MAX_TICKS_AHEAD } from "./intent-queue.ts";

const STEPS_PER_PROBE = 5;
const SAMPLES_KEPT = 32;
const MARGIN_TICKS = 1;
/** The lead that is used before anything is known about the connection. */
const INITIAL_LEAD_TICKS = 6;
/**
 * A change of lead would show as a stutter in a walk, so a change smaller than this waits until the player stands
 * still.
 */
const URGENT_TICKS = 3;

/**
 * A peer's clock for stamping intents. It measures latency with probes, and runs far enough ahead of the server for
 * each intent to arrive in time. The authority then holds each key for exactly as long as the player did, and movement
 * prediction needs no correction.
 */
export class InputClock {
  /** The tick that the next local step will be stamped with. */
  next = 0;
  /** The total number of ticks that the clock has skipped, minus those that it has waited. */
  private shift = 0;
  /** For each answered probe, the shift that would have made it arrive just in time. */
  private neededShifts: number[] = [];
  private steps = 0;

  /** Restarts the clock from the authority's tick. */
  restart(tick: number): void {
    this.next = tick + INITIAL_LEAD_TICKS;
    this.neededShifts = [];
  }

  /** The probe to send with this step, if one is due. */
  probe(): { probe: number; tick: number } | undefined {
    return this.steps++ % STEPS_PER_PROBE === 0 ? { probe: this.shift, tick: this.next } : undefined;
  }

  recordProbeReply({ probe, slack }: { probe: number; slack: number }): void {
    this.neededShifts = [...this.neededShifts.slice(1 - SAMPLES_KEPT), probe - slack];
  }

  /** Advances the clock after a step. `latestTick` is the newest tick that has arrived from the authority. */
  advance(latestTick: number, moving: boolean): void {
    // The slowest probe is ignored as an outlier, so the second slowest sets the lead.
    const [worst, second = worst] = [...this.neededShifts].sort((a, b) => b - a);
    const lack = second === undefined ? 0 : second + MARGIN_TICKS - this.shift;
    const wanted = moving && Math.abs(lack) < URGENT_TICKS ? 0 : Math.max(-1, lack);
    // The clock never falls behind the authority, as it would after a tab was hidden, and never runs ahead without
    // limit.
    const next = Math.min(Math.max(this.next + 1 + wanted, latestTick), latestTick + MAX_TICKS_AHEAD);
    this.shift += next - this.next - 1;
    this.next = next;
  }
}

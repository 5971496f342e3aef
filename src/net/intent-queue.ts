import type { Controls } from "../features/controls/controls.ts";
import type { Intent } from "../session/intent.ts";

/**
 * A peer stamps its intents about a round trip ahead. An intent that is stamped further ahead than this is clamped to
 * this limit.
 */
export const MAX_TICKS_AHEAD = 120;
const MAX_COMMANDS = 400;
/**
 * An overloaded server runs fewer ticks than a player makes taps. Late taps beyond this many are dropped, or the lag
 * would keep growing.
 */
const MAX_LATE_TAPS = 8;
const COMMANDS_PER_TICK = 4;

/**
 * The server's queue of one seat's intents, each waiting for the tick that it is stamped with. A late intent goes into
 * the next tick.
 */
export class IntentQueue {
  private commands: { tick: number; intent: Intent }[] = [];
  private controls: { tick: number; controls: Controls }[] = [];

  /** Returns whether the queue had room. */
  add(intent: Intent, meantFor: number, now: number): boolean {
    const tick = Math.min(meantFor, now + MAX_TICKS_AHEAD);
    if ("controls" in intent) this.addControls(intent.controls, tick, now);
    else this.commands.push({ tick, intent });
    return this.commands.length <= MAX_COMMANDS;
  }

  takeCommands(now: number): Intent[] {
    const due: Intent[] = [];
    while (due.length < COMMANDS_PER_TICK && this.commands[0] && this.commands[0].tick <= now) {
      due.push(this.commands[0].intent);
      this.commands.shift();
    }
    return due;
  }

  /**
   * If several controls are late, the newest wins, but each change of buttons gets a tick of its own, so that no tap is
   * lost.
   */
  takeControls(now: number): Controls | undefined {
    const late = this.controls.filter(({ tick }) => tick < now).length;
    this.controls.splice(0, late - MAX_LATE_TAPS);
    let taken: Controls | undefined;
    for (let next = this.controls[0]; next && next.tick <= now; next = this.controls[0]) {
      if (taken && taken.buttons !== next.controls.buttons) break;
      taken = next.controls;
      this.controls.shift();
    }
    return taken;
  }

  /**
   * Controls that would never get a tick are overwritten, so that everything a stalled connection delivers at once fits
   * in the queue.
   */
  private addControls(controls: Controls, tick: number, now: number): void {
    const last = this.controls.at(-1);
    if (last?.controls.buttons === controls.buttons && tick <= Math.max(now, last.tick)) last.controls = controls;
    else this.controls.push({ tick, controls });
    if (this.controls.length > 2 * MAX_TICKS_AHEAD) this.controls.shift();
  }
}

import type { Controls } from "../../features/controls/controls.ts";
import type { Intent } from "../intent.ts";

/** A peer runs ahead by about a round trip. What is meant for later than this is treated as meant for then. */
export const MOST_TICKS_AHEAD = 120;
const MOST_COMMANDS = 400;
/** A server that is overloaded runs fewer ticks than a player makes taps. The rest are lost, or the lag would grow. */
const MOST_LATE_TAPS = 8;
const COMMANDS_PER_TICK = 4;

/** One seat's intents, each waiting for the tick that it is meant for. One that is late goes into the next. */
export class Inbox {
  private commands: { tick: number; intent: Intent }[] = [];
  private controls: { tick: number; controls: Controls }[] = [];

  /** Says whether there was room. */
  add(intent: Intent, meantFor: number, now: number): boolean {
    const tick = Math.min(meantFor, now + MOST_TICKS_AHEAD);
    if ("controls" in intent) this.hold(intent.controls, tick, now);
    else this.commands.push({ tick, intent });
    return this.commands.length <= MOST_COMMANDS;
  }

  takeCommands(now: number): Intent[] {
    const due: Intent[] = [];
    while (due.length < COMMANDS_PER_TICK && this.commands[0] && this.commands[0].tick <= now) {
      due.push(this.commands[0].intent);
      this.commands.shift();
    }
    return due;
  }

  /** Of several that are late, the newest wins, but each change of buttons gets a tick, so that no tap is lost. */
  takeControls(now: number): Controls | undefined {
    const late = this.controls.filter(({ tick }) => tick < now).length;
    this.controls.splice(0, late - MOST_LATE_TAPS);
    let taken: Controls | undefined;
    for (let next = this.controls[0]; next && next.tick <= now; next = this.controls[0]) {
      if (taken && taken.buttons !== next.controls.buttons) break;
      taken = next.controls;
      this.controls.shift();
    }
    return taken;
  }

  /** Controls that would never get a tick are not kept, so all that a stalled line delivers at once fits. */
  private hold(controls: Controls, tick: number, now: number): void {
    const last = this.controls.at(-1);
    if (last?.controls.buttons === controls.buttons && tick <= Math.max(now, last.tick)) last.controls = controls;
    else this.controls.push({ tick, controls });
    if (this.controls.length > 2 * MOST_TICKS_AHEAD) this.controls.shift();
  }
}

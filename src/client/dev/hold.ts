// The developer's hold on a solo match's time: stopping it, stepping it, winding it back and reloading into it.
import type { Match } from "../match.ts";
import type { Shell } from "../shell.ts";

type Held = Pick<Shell, "parts" | "solo" | "tick">;

export class Hold {
  /** The camera does not lean after the pointer, so that what is about to be clicked in the workshop stays put. */
  steady = false;
  private readonly shell: Held;
  private stopped: Match | undefined;

  constructor(shell: Held) {
    this.shell = shell;
  }

  /** Time stands still with no screen in the way. It ends with the match. */
  get frozen(): boolean {
    return this.stopped !== undefined && this.stopped === this.shell.solo;
  }

  set frozen(frozen: boolean) {
    this.stopped = frozen ? this.shell.solo : undefined;
  }

  /** One tick, whether or not time is passing. */
  step(): void {
    const { solo, parts } = this.shell;
    if (!solo) return;
    this.shell.tick(performance.now());
    parts.theatre.stage.afterTick();
    parts.onChange();
  }

  /** Gives the match what the library now has. */
  reload(): void {
    const { solo, parts } = this.shell;
    solo?.reload(parts.library.playable.sources);
    this.step();
  }

  /** The game goes back, and the packs stay as they are on disk. */
  rewind(ticks: number): void {
    // Reloading takes a tick.
    this.shell.solo?.rewind(ticks + 1);
    this.reload();
  }
}

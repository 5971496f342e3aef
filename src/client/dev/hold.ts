import type { Match } from "../match.ts";
import type { Shell } from "../shell.ts";

type Held = Pick<Shell, "parts" | "solo" | "tick">;

/** The developer's control over time in a solo match: freezing, stepping, rewinding and hot reloading. */
export class Hold {
  /**
   * While true, the camera does not lean towards the pointer, so that what is about to be clicked in the workshop stays
   * still.
   */
  steady = false;
  private readonly shell: Held;
  private stopped: Match | undefined;

  constructor(shell: Held) {
    this.shell = shell;
  }

  /** Whether time is stopped without a pause screen. The freeze ends with the match. */
  get frozen(): boolean {
    return this.stopped !== undefined && this.stopped === this.shell.solo;
  }

  set frozen(frozen: boolean) {
    this.stopped = frozen ? this.shell.solo : undefined;
  }

  /** Runs one tick, whether or not time is frozen. */
  step(): void {
    const { solo, parts } = this.shell;
    if (!solo) return;
    this.shell.tick(performance.now());
    parts.theatre.stage.afterTick();
    parts.onChange();
  }

  /** Reloads the match with the packs that `LoadedPacks` now has. */
  reload(): void {
    const { solo, parts } = this.shell;
    solo?.reload(parts.library.playable.sources);
    this.step();
  }

  /** Rewinds the game. The packs stay as they are on disk. */
  rewind(ticks: number): void {
    // Reloading takes a tick.
    this.shell.solo?.rewind(ticks + 1);
    this.reload();
  }
}

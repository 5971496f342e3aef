import { untracked } from "@preact/signals";
import type { App } from "../../app/app.ts";
import type { Match } from "../../app/match.ts";

export type TimeControlsHost = Pick<App, "presenter" | "loadedPacks" | "solo" | "tick">;

/** The developer's control over time in a solo match: freezing, stepping, rewinding and hot reloading. */
export class TimeControls {
  /**
   * While true, the camera does not lean towards the pointer, so that what is about to be clicked in the workshop stays
   * still.
   */
  steady = false;
  private frozenMatch: Match | undefined;

  constructor(private readonly app: TimeControlsHost) {}

  /** Whether time is stopped without a pause screen. The freeze ends with the match. */
  get frozen(): boolean {
    // The workshop's panel redraws on a timer, and Preact would skip that for a component which has read a signal.
    return this.frozenMatch !== undefined && this.frozenMatch === untracked(() => this.app.solo);
  }

  set frozen(frozen: boolean) {
    this.frozenMatch = frozen ? this.app.solo : undefined;
  }

  /** Runs one tick, whether or not time is frozen. */
  step(): void {
    if (!this.app.solo) return;
    this.app.tick(performance.now());
    this.app.presenter.renderer.afterTick();
  }

  /** Reloads the match with the packs that `LoadedPacks` now has. */
  reload(): void {
    const { solo, loadedPacks } = this.app;
    solo?.reload(loadedPacks.playable.sources);
    this.step();
  }

  /** Rewinds the game. The packs stay as they are on disk. */
  rewind(ticks: number): void {
    // Reloading takes a tick.
    this.app.solo?.rewind(ticks + 1);
    this.reload();
  }
}

import { lookByStick } from "../input/first-person.ts";
import { keyHintsOf } from "../input/key-hints.ts";
import type { TimeControls } from "../screens/workshop/time-controls.ts";
import type { App } from "./app.ts";
import { startPhase } from "./profiling.ts";
import { MAX_CATCH_UP_MS } from "./tick-clock.ts";

/** The main loop, which runs the ticks that are due and draws the frames between them. */
export class GameLoop {
  private readonly app: App;
  private readonly time: Pick<TimeControls, "frozen" | "steady">;

  /** Only a developer's page passes `time`. */
  constructor(app: App, time = { frozen: false, steady: false }) {
    this.app = app;
    this.time = time;
  }

  private get running(): boolean {
    return this.app.running && !this.time.frozen;
  }

  /** Runs the ticks that are due. A timer calls this as well as each frame, so slow frames do not hold the game up. */
  advance(): void {
    const { app } = this;
    const { match, clock, parts } = app;
    if (!this.running) {
      clock.stop();
      return;
    }
    let ticks = 0;
    for (const at of clock.dueTicks(performance.now())) {
      ticks++;
      startPhase("simulation");
      app.tick(at);
      startPhase("view");
      parts.presenter.renderer.afterTick(match?.prediction);
      if (!this.running) clock.stop();
    }
    if (match && ticks > 0) parts.onChange();
  }

  drawWorld(deltaMs: number): void {
    this.advance();
    startPhase("view");
    lookByStick(this.app, Math.min(deltaMs, MAX_CATCH_UP_MS));
    for (const input of this.app.featureInputs) input.update?.(Math.min(deltaMs, MAX_CATCH_UP_MS));
    const { running, aim, clock, parts, settings } = this.app;
    const { frozen, steady } = this.time;
    // While the workshop has frozen time, the camera may go on turning.
    const passed = running || frozen ? Math.min(deltaMs, MAX_CATCH_UP_MS) : 0;
    parts.presenter.drawWorld(clock.alpha(performance.now()), passed, steady ? undefined : aim, settings);
  }

  drawHud(deltaMs: number): void {
    startPhase("hud");
    const { parts, input, showing, hudShowing, match } = this.app;
    parts.presenter.drawHud({
      deltaMs: Math.min(deltaMs, MAX_CATCH_UP_MS),
      showing: hudShowing,
      pointer: showing === "replay" ? undefined : parts.presenter.crosshairOf(input, match?.player),
      keys: keyHintsOf(parts.labels, this.app),
    });
  }
}

import { keyHintsOf } from "../view/input/prompts.ts";
import { MAX_CATCH_UP_MS } from "./clock.ts";
import type { TimeControls } from "./dev/hold.ts";
import { lookByStick } from "./first-person.ts";
import { startPhase } from "./phase.ts";
import type { App } from "./shell.ts";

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
    this.app.board.movePointerByStick(Math.min(deltaMs, MAX_CATCH_UP_MS));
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

import { lookByStick } from "../input/first-person.ts";
import { keyHintsOf } from "../input/key-hints.ts";
import type { TimeControls } from "../screens/workshop/time-controls.ts";
import type { App } from "./app.ts";
import { startPhase } from "./profiling.ts";
import { MAX_CATCH_UP_MS } from "./tick-clock.ts";

/** The main loop, which runs the ticks that are due and draws the frames between them. */
export class GameLoop {
  private readonly time: Pick<TimeControls, "frozen" | "steady">;

  /** Only a developer's page passes `time`. */
  constructor(
    private readonly app: App,
    time = { frozen: false, steady: false },
  ) {
    this.time = time;
  }

  private get running(): boolean {
    return this.app.running && !this.time.frozen;
  }

  /** Runs the ticks that are due. A timer calls this as well as each frame, so slow frames do not hold the game up. */
  advance(): void {
    const { app } = this;
    const { match, clock, presenter, screens } = app;
    if (screens.open.replay) screens.open.replay.advance();
    else if (!this.running) clock.stop();
    else
      for (const at of clock.dueTicks(performance.now())) {
        startPhase("simulation");
        app.tick(at);
        startPhase("view");
        presenter.renderer.afterTick(match?.prediction);
        if (!this.running) clock.stop();
      }
  }

  drawWorld(deltaMs: number): void {
    const { replay } = this.app.screens.open;
    this.advance();
    if (replay) replay.drawWorld(deltaMs);
    else this.drawMatch(Math.min(deltaMs, MAX_CATCH_UP_MS));
  }

  drawHud(deltaMs: number): void {
    startPhase("hud");
    const { presenter, input, screens, match } = this.app;
    presenter.drawHud({
      deltaMs: Math.min(deltaMs, MAX_CATCH_UP_MS),
      showing: screens.hud,
      pointer: screens.open.replay ? undefined : presenter.crosshairOf(input, match?.player),
      keys: keyHintsOf(this.app.labels, this.app),
    });
  }

  private drawMatch(deltaMs: number): void {
    startPhase("view");
    lookByStick(this.app, deltaMs);
    for (const input of this.app.featureInputs) input.update?.(deltaMs);
    const { running, aim, clock, presenter, settings } = this.app;
    const { frozen, steady } = this.time;
    // While the workshop has frozen time, the camera may go on turning.
    const passed = running || frozen ? deltaMs : 0;
    presenter.drawWorld(clock.alpha(performance.now()), passed, steady ? undefined : aim, settings.value);
  }
}

import { keysOf } from "../view/input/prompts.ts";
import { LONGEST_CATCH_UP_MS } from "./clock.ts";
import type { Hold } from "./dev/hold.ts";
import { swingByStick } from "./first-person.ts";
import { startPhase } from "./phase.ts";
import type { Shell } from "./shell.ts";

/** The main loop, which runs the ticks that are due and draws the frames between them. */
export class Loop {
  private readonly shell: Shell;
  private readonly hold: Pick<Hold, "frozen" | "steady">;

  /** Only a developer's page passes `time`. */
  constructor(shell: Shell, hold = { frozen: false, steady: false }) {
    this.shell = shell;
    this.hold = hold;
  }

  private get running(): boolean {
    return this.shell.running && !this.hold.frozen;
  }

  /** Runs the ticks that are due. A timer calls this as well as each frame, so slow frames do not hold the game up. */
  advance(): void {
    const { shell } = this;
    const { match, clock, parts } = shell;
    if (!this.running) {
      clock.stop();
      return;
    }
    let ticks = 0;
    for (const at of clock.due(performance.now())) {
      ticks++;
      startPhase("simulation");
      shell.tick(at);
      startPhase("view");
      parts.theatre.stage.afterTick(match?.lead);
      if (!this.running) clock.stop();
    }
    if (match && ticks > 0) parts.onChange();
  }

  drawStage(deltaMs: number): void {
    this.advance();
    startPhase("view");
    swingByStick(this.shell, Math.min(deltaMs, LONGEST_CATCH_UP_MS));
    this.shell.board.pointByStick(Math.min(deltaMs, LONGEST_CATCH_UP_MS));
    const { running, aim, clock, parts, settings } = this.shell;
    const { frozen, steady } = this.hold;
    // While the workshop has frozen time, the camera may go on turning.
    const passed = running || frozen ? Math.min(deltaMs, LONGEST_CATCH_UP_MS) : 0;
    parts.theatre.drawStage(clock.alpha(performance.now()), passed, steady ? undefined : aim, settings);
  }

  drawHud(deltaMs: number): void {
    startPhase("hud");
    const { parts, input, showing, hudShowing, match } = this.shell;
    parts.theatre.drawHud({
      deltaMs: Math.min(deltaMs, LONGEST_CATCH_UP_MS),
      showing: hudShowing,
      pointer: showing === "replay" ? undefined : parts.theatre.crosshairOf(input, match?.player),
      keys: keysOf(parts.labels, this.shell),
    });
  }
}

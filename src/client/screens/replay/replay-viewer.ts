import { clamp } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { agentsOf, type Game, type Seat } from "../../../engine/runtime/game.ts";
import { Playback } from "../../../session/replay/playback.ts";
import type { App } from "../../app/app.ts";
import { MAX_CATCH_UP_MS, TickClock } from "../../app/tick-clock.ts";
import type { ShareableRecording } from "./recording-exporter.ts";
import { PLAYBACK_SPEEDS, type PlaybackControls } from "./view-model.ts";

/** A long seek runs in slices of about this length, so that the page stays responsive. */
const SEEK_MS = 50;
const TICKS_AT_ONCE = 40;
/** Above this speed the sounds are only noise, so they are muted. */
const MAX_AUDIBLE_SPEED = 2;

/** The player for a recording, which shows it at the speed and from the seat that the user chooses. */
export class ReplayViewer implements PlaybackControls {
  readonly source: ShareableRecording;
  playing = true;
  speed = 1;
  /** The seat that is followed. */
  seat = 0;
  /** The seat that the user asked for, which may be empty at this point of the recording. */
  private chosenSeat: number;
  private readonly app: App;
  private readonly playback: Playback;
  private readonly onError: (error: unknown) => void;
  private readonly clock = new TickClock();
  /** The time that is passed to the clock. It advances at the chosen speed. */
  private time = 0;
  private lastAdvance = performance.now();
  /** Where a seek that is under way will end. */
  private target: number | undefined;

  /** Throws if the recording cannot be started. What goes wrong later is given to `onError`. */
  constructor(app: App, source: ShareableRecording, seat: number, onError: ReplayViewer["onError"]) {
    this.playback = new Playback(source.content, source.recording);
    this.app = app;
    this.source = source;
    this.chosenSeat = seat;
    this.onError = onError;
    app.enterReplay(this.game.content);
    this.follow(seat);
  }

  get game(): Game {
    return this.playback.game;
  }

  get player(): Agent | undefined {
    return agentsOf(this.game, this.seat)[0];
  }

  get seats(): Seat[] {
    return [...this.game.seats.values()].sort((a, b) => a.number - b.number);
  }

  get length(): number {
    return this.playback.length;
  }

  get position(): number {
    return this.target ?? this.playback.ticks;
  }

  get reached(): number {
    return this.playback.ticks;
  }

  get divergedAt(): number | undefined {
    return this.playback.divergence?.ticks;
  }

  /** Playing from the end restarts the recording. */
  setPlaying(playing: boolean): void {
    if (playing && this.position === this.length) this.target = 0;
    this.playing = playing;
    this.app.parts.onChange();
  }

  changeSpeed(steps: number): void {
    this.speed = PLAYBACK_SPEEDS[PLAYBACK_SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
    this.app.parts.onChange();
  }

  seek(ticks: number): void {
    this.target = clamp(Math.round(ticks), 0, this.length);
    this.app.parts.onChange();
  }

  follow(seat: number): void {
    this.chosenSeat = seat;
    this.syncPresenter();
    this.app.parts.onChange();
  }

  advance(): void {
    const { app, clock, target } = this;
    const now = performance.now();
    this.time += (now - this.lastAdvance) * this.speed;
    this.lastAdvance = now;
    if (target === undefined && (!this.playing || app.isHidden)) {
      clock.stop();
      return;
    }
    try {
      if (target === undefined) this.play();
      else this.seekToward(target, now + SEEK_MS);
      this.syncPresenter();
    } catch (error) {
      this.onError(error);
    }
    app.parts.onChange();
  }

  drawWorld(deltaMs: number): void {
    this.advance();
    const { settings, parts } = this.app;
    // While playback is paused, the camera must go on turning and following.
    const passed = Math.min(deltaMs * (this.playing ? this.speed : 1), MAX_CATCH_UP_MS);
    const volume = this.speed > MAX_AUDIBLE_SPEED ? 0 : settings.volume;
    parts.presenter.drawWorld(this.clock.alpha(this.time), passed, undefined, { ...settings, volume });
  }

  private play(): void {
    const { playback } = this;
    for (const _ of this.clock.dueTicks(this.time)) {
      playback.step();
      this.app.parts.presenter.renderer.afterTick();
    }
    if (playback.ended) this.playing = false;
  }

  private seekToward(target: number, deadline: number): void {
    this.clock.stop();
    do {
      if (this.playback.seek(target, TICKS_AT_ONCE)) this.target = undefined;
    } while (this.target !== undefined && performance.now() < deadline);
    // Two calls reset the interpolation, so that nothing is drawn moving from where it was before the seek.
    const { renderer } = this.app.parts.presenter;
    renderer.afterTick();
    renderer.afterTick();
  }

  /** Players come and go in a recording, and under `dev` its content changes. */
  private syncPresenter(): void {
    const { game, app, chosenSeat } = this;
    if (game.content !== app.content) app.enterReplay(game.content);
    const seat = game.seats.has(chosenSeat) ? chosenSeat : (this.seats[0]?.number ?? chosenSeat);
    if (seat !== this.seat) app.parts.presenter.watch(game, seat, "match");
    this.seat = seat;
  }
}

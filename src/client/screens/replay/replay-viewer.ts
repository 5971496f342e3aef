import { signal } from "@preact/signals";
import { clamp } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { agentsOf, type Game, type Seat } from "../../../engine/runtime/game.ts";
import { Playback } from "../../../session/replay/playback.ts";
import type { App } from "../../app/app.ts";
import { OWN_SEAT } from "../../app/solo-match.ts";
import { MAX_CATCH_UP_MS, TickClock } from "../../app/tick-clock.ts";
import type { ShareableRecording } from "./recording-exporter.ts";
import { PLAYBACK_SPEEDS, type PlaybackControls } from "./view-model.ts";

/** A long seek runs in slices of about this length, so that the page stays responsive. */
const SEEK_MS = 50;
const TICKS_AT_ONCE = 40;
/** Above this speed the sounds are only noise, so they are muted. */
const MAX_AUDIBLE_SPEED = 2;

export type ViewerHost = Pick<
  App,
  "screens" | "loadedPacks" | "ticks" | "presenter" | "settings" | "content" | "isHidden" | "enterReplay"
>;

/** The player for a recording, which shows it at the speed and from the seat that the user chooses. */
export class ReplayViewer implements PlaybackControls {
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** The seat that is followed. */
  readonly seat = signal(0);
  /** The seat that the user asked for, which may be empty at this point of the recording. */
  private chosenSeat = OWN_SEAT;
  private readonly playback: Playback;
  private readonly onError: (error: unknown) => void;
  private readonly clock = new TickClock();
  /** The time that is passed to the clock. It advances at the chosen speed. */
  private time = 0;
  private lastAdvance = performance.now();
  /** Where a seek that is under way will end. */
  private readonly target = signal<number>();

  /** Throws if the recording cannot be started. What goes wrong later is given to `onError`. */
  constructor(
    private readonly app: ViewerHost,
    readonly source: ShareableRecording,
    onError: ReplayViewer["onError"],
  ) {
    this.playback = new Playback(source.content, source.recording, app.loadedPacks.matchLoader);
    this.onError = onError;
  }

  get game(): Game {
    this.app.ticks.track();
    return this.playback.game;
  }

  get player(): Agent | undefined {
    return agentsOf(this.game, this.seat.value)[0];
  }

  get seats(): Seat[] {
    return [...this.game.seats.values()].sort((a, b) => a.number - b.number);
  }

  get length(): number {
    return this.playback.length;
  }

  get position(): number {
    return this.target.value ?? this.reached;
  }

  get reached(): number {
    this.app.ticks.track();
    return this.playback.ticks;
  }

  get divergedAt(): number | undefined {
    return this.playback.divergence?.ticks;
  }

  /** Opens the replay screen, following the player who made the recording. */
  start(): void {
    this.app.screens.set("replay", this);
    this.app.enterReplay(this.game.content);
    this.follow(this.source.author?.seat ?? OWN_SEAT);
  }

  /** Playing from the end restarts the recording. */
  setPlaying(playing: boolean): void {
    if (playing && this.position === this.length) this.target.value = 0;
    this.playing.value = playing;
  }

  changeSpeed(steps: number): void {
    this.speed.value = PLAYBACK_SPEEDS[PLAYBACK_SPEEDS.indexOf(this.speed.value) + steps] ?? this.speed.value;
  }

  seek(ticks: number): void {
    this.target.value = clamp(Math.round(ticks), 0, this.length);
  }

  follow(seat: number): void {
    this.chosenSeat = seat;
    this.syncPresenter();
  }

  advance(): void {
    const { app, clock } = this;
    const target = this.target.value;
    const now = performance.now();
    this.time += (now - this.lastAdvance) * this.speed.value;
    this.lastAdvance = now;
    if (target === undefined && (!this.playing.value || app.isHidden)) {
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
    app.ticks.bump();
  }

  drawWorld(deltaMs: number): void {
    const settings = this.app.settings.value;
    // While playback is paused, the camera must go on turning and following.
    const passed = Math.min(deltaMs * (this.playing.value ? this.speed.value : 1), MAX_CATCH_UP_MS);
    const volume = this.speed.value > MAX_AUDIBLE_SPEED ? 0 : settings.volume;
    this.app.presenter.drawWorld(this.clock.alpha(this.time), passed, undefined, { ...settings, volume });
  }

  private play(): void {
    const { playback } = this;
    for (const _ of this.clock.dueTicks(this.time)) {
      playback.step();
      this.app.presenter.renderer.afterTick();
    }
    if (playback.ended) this.playing.value = false;
  }

  private seekToward(target: number, deadline: number): void {
    this.clock.stop();
    do {
      if (this.playback.seek(target, TICKS_AT_ONCE)) this.target.value = undefined;
    } while (this.target.value !== undefined && performance.now() < deadline);
    // Two calls reset the interpolation, so that nothing is drawn moving from where it was before the seek.
    const { renderer } = this.app.presenter;
    renderer.afterTick();
    renderer.afterTick();
  }

  /** Players come and go in a recording, and under `dev` its content changes. */
  private syncPresenter(): void {
    const { game, app, chosenSeat } = this;
    if (game.content !== app.content) app.enterReplay(game.content);
    const seat = game.seats.has(chosenSeat) ? chosenSeat : (this.seats[0]?.number ?? chosenSeat);
    if (seat !== this.seat.value) app.presenter.watch(game, seat, "match");
    this.seat.value = seat;
  }
}

import { clamp } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import { agentsOf, type Game, type Seat } from "../../runtime/game.ts";
import { Playback } from "../../session/playback.ts";
import { SPEEDS, type Transport } from "../../ui/replay/model.ts";
import { Clock, LONGEST_CATCH_UP_MS } from "../clock.ts";
import type { Shell } from "../shell.ts";
import type { Shareable } from "./sharing.ts";

/** A long seek runs in slices of about this length, so that the page stays responsive. */
const SEEK_MS = 50;
const TICKS_AT_ONCE = 40;
/** Above this speed the sounds are only noise, so they are muted. */
const FASTEST_HEARD = 2;

/** The player for a recording, which shows it at the speed and from the seat that the user chooses. */
export class Viewer implements Transport {
  readonly source: Shareable;
  playing = true;
  speed = 1;
  /** The seat that is followed. */
  seat = 0;
  /** The seat that the user asked for, which may be empty at this point of the recording. */
  private chosen: number;
  private readonly shell: Shell;
  private readonly playback: Playback;
  private readonly onError: (error: unknown) => void;
  private readonly clock = new Clock();
  /** The time that is passed to the clock. It advances at the chosen speed. */
  private time = 0;
  private lastAdvance = performance.now();
  /** Where a seek that is under way will end. */
  private target: number | undefined;

  /** Throws if the recording cannot be started. What goes wrong later is given to `onError`. */
  constructor(shell: Shell, source: Shareable, seat: number, onError: Viewer["onError"]) {
    this.playback = new Playback(source.content, source.recording);
    this.shell = shell;
    this.source = source;
    this.chosen = seat;
    this.onError = onError;
    shell.lend(this.game.content);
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
    this.shell.parts.onChange();
  }

  changeSpeed(steps: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
    this.shell.parts.onChange();
  }

  seek(ticks: number): void {
    this.target = clamp(Math.round(ticks), 0, this.length);
    this.shell.parts.onChange();
  }

  follow(seat: number): void {
    this.chosen = seat;
    this.keepWatching();
    this.shell.parts.onChange();
  }

  advance(): void {
    const { shell, clock, target } = this;
    const now = performance.now();
    this.time += (now - this.lastAdvance) * this.speed;
    this.lastAdvance = now;
    if (target === undefined && (!this.playing || shell.unseen)) {
      clock.stop();
      return;
    }
    try {
      if (target === undefined) this.play();
      else this.goToward(target, now + SEEK_MS);
      this.keepWatching();
    } catch (error) {
      this.onError(error);
    }
    shell.parts.onChange();
  }

  drawStage(deltaMs: number): void {
    this.advance();
    const { settings, parts } = this.shell;
    // While playback is paused, the camera must go on turning and following.
    const passed = Math.min(deltaMs * (this.playing ? this.speed : 1), LONGEST_CATCH_UP_MS);
    const volume = this.speed > FASTEST_HEARD ? 0 : settings.volume;
    parts.theatre.drawStage(this.clock.alpha(this.time), passed, undefined, { ...settings, volume });
  }

  private play(): void {
    const { playback } = this;
    for (const _ of this.clock.due(this.time)) {
      playback.step();
      this.shell.parts.theatre.stage.afterTick();
    }
    if (playback.ended) this.playing = false;
  }

  private goToward(target: number, deadline: number): void {
    this.clock.stop();
    do {
      if (this.playback.seek(target, TICKS_AT_ONCE)) this.target = undefined;
    } while (this.target !== undefined && performance.now() < deadline);
    // Two calls reset the interpolation, so that nothing is drawn moving from where it was before the seek.
    const { stage } = this.shell.parts.theatre;
    stage.afterTick();
    stage.afterTick();
  }

  /** Players come and go in a recording, and under `dev` its content changes. */
  private keepWatching(): void {
    const { game, shell, chosen } = this;
    if (game.content !== shell.content) shell.lend(game.content);
    const seat = game.seats.has(chosen) ? chosen : (this.seats[0]?.number ?? chosen);
    if (seat !== this.seat) shell.parts.theatre.watch(game, seat, "match");
    this.seat = seat;
  }
}

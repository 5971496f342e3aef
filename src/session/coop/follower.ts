import { hashGame } from "../../runtime/digest.ts";
import type { Game } from "../../runtime/game.ts";
import { restoreInto } from "../../runtime/restore.ts";
import { type Snapshot, save } from "../../runtime/snapshot.ts";
import type { Recorder } from "../recording.ts";
import { TICKS_PER_CHECK } from "./authority.ts";
import { compareGames, type Desync } from "./desync.ts";
import type { Frame, FrameCodec } from "./frames.ts";
import { checkedFrame, checkRestorable, Garbled } from "./notices.ts";

/** A few frames are kept in hand, so that others move smoothly although frames come unevenly. */
const BUFFER_TICKS = 4;
const FAR_BEHIND_TICKS = 16;
/** For one step, so that catching up leaves the page alive. */
const MOST_TICKS_AT_ONCE = 400;

interface Listener {
  askToMend(tick: number): void;
  healed(report: Desync): void;
}

export class Follower {
  readonly game: Game;
  recorder: Recorder;
  private readonly codec: FrameCodec;
  private readonly listener: Listener;
  private readonly frames: Frame[] = [];
  /** Once a hash has differed: its tick. */
  private astray: { readonly tick: number } | undefined;

  constructor(recorder: Recorder, codec: FrameCodec, listener: Listener) {
    this.game = recorder.game;
    this.codec = codec;
    this.listener = listener;
    this.recorder = recorder;
  }

  /** The newest tick that the authority is known to have run. */
  get heard(): number {
    return this.game.tick + this.frames.length;
  }

  queue(bytes: Uint8Array): void {
    this.frames.push(checkedFrame(bytes, this.codec));
  }

  forget(): void {
    this.frames.length = 0;
  }

  /** Puts the authority's game in place of this one. Every frame up to it has come before it. Throws `Garbled`. */
  cure(snapshot: Snapshot): void {
    const { astray, game } = this;
    if (!astray) return;
    if (snapshot.tick < game.tick || snapshot.tick > this.heard) throw new Garbled("the cure is for another time");
    // It can be tried only on the content that it was made with, so the frames up to it run now.
    while (game.tick < snapshot.tick) this.recorder.advance((this.frames.shift() as Frame).intents);
    checkRestorable(game.content, snapshot);
    const report = compareGames(astray.tick, save(game), snapshot);
    restoreInto(game, game.content, snapshot);
    this.recorder = this.recorder.afterCut(game.tick - astray.tick + TICKS_PER_CHECK);
    this.astray = undefined;
    this.listener.healed(report);
  }

  /** One tick as a rule, and more while it is behind. */
  keepUp(): void {
    const waiting = this.frames.length;
    this.run(waiting > FAR_BEHIND_TICKS ? Math.min(waiting - 1, MOST_TICKS_AT_ONCE) : waiting > BUFFER_TICKS ? 2 : 1);
  }

  /** It stands still from a hash that differs until its cure has come. */
  run(ticks: number): void {
    for (let ran = 0; ran < ticks && !this.astray; ran++) {
      const frame = this.frames.shift();
      if (!frame) return;
      this.recorder.advance(frame.intents);
      if (!frame.hash || frame.hash === hashGame(this.game)) continue;
      this.astray = { tick: this.game.tick };
      this.listener.askToMend(this.game.tick);
    }
  }
}

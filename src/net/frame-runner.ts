import type { Game } from "../engine/runtime/game.ts";
import { hashGame } from "../engine/runtime/hash-game.ts";
import { restoreInto } from "../engine/runtime/restore.ts";
import { type Snapshot, takeSnapshot } from "../engine/runtime/snapshot.ts";
import type { Recorder } from "../session/replay/recording.ts";
import { TICKS_PER_HASH_CHECK } from "./authority.ts";
import { checkedFrame, checkRestorable, MalformedMessage } from "./check-server-messages.ts";
import { compareGames, type Desync } from "./desync.ts";
import type { FrameCodec, TickFrame } from "./frames.ts";

/** A few frames are kept buffered, so that other players move smoothly although frames arrive unevenly. */
const BUFFER_TICKS = 4;
const FAR_BEHIND_TICKS = 16;
/** The limit for one step, so that the page stays responsive while it catches up. */
const MAX_TICKS_AT_ONCE = 400;

interface ResyncListener {
  requestResync(tick: number): void;
  resynced(report: Desync): void;
}

/**
 * The part of a peer that buffers the server's frames and runs them on the local game. It checks each hash, and asks
 * for a resync when one differs.
 */
export class FrameRunner {
  readonly game: Game;
  private readonly frames: TickFrame[] = [];
  /** Set once a hash has differed, to the tick of that hash. */
  private desync: { readonly tick: number } | undefined;

  constructor(
    public recorder: Recorder,
    private readonly codec: FrameCodec,
    private readonly listener: ResyncListener,
  ) {
    this.game = recorder.game;
  }

  /** The newest tick that the authority is known to have run. */
  get latestTick(): number {
    return this.game.tick + this.frames.length;
  }

  queue(bytes: Uint8Array): void {
    this.frames.push(checkedFrame(bytes, this.codec));
  }

  clearFrames(): void {
    this.frames.length = 0;
  }

  /**
   * Replaces the local game's state with the authority's snapshot. Every frame up to the snapshot must have arrived
   * already. Throws `MalformedMessage`.
   */
  resync(snapshot: Snapshot): void {
    const { desync, game } = this;
    if (!desync) return;
    if (snapshot.tick < game.tick || snapshot.tick > this.latestTick)
      throw new MalformedMessage("the cure is for another time");
    // The snapshot can be checked only against the content that it was made with, so the frames up to it are run first.
    while (game.tick < snapshot.tick) this.recorder.advance((this.frames.shift() as TickFrame).intents);
    checkRestorable(game.content, snapshot);
    const report = compareGames(desync.tick, takeSnapshot(game), snapshot);
    restoreInto(game, game.content, snapshot);
    this.recorder = this.recorder.afterCut(game.tick - desync.tick + TICKS_PER_HASH_CHECK);
    this.desync = undefined;
    this.listener.resynced(report);
  }

  /** Runs one tick normally, and more while the peer is behind. */
  keepUp(): void {
    const waiting = this.frames.length;
    this.run(waiting > FAR_BEHIND_TICKS ? Math.min(waiting - 1, MAX_TICKS_AT_ONCE) : waiting > BUFFER_TICKS ? 2 : 1);
  }

  /** Runs buffered frames. After a hash has differed, nothing runs until the resync arrives. */
  run(ticks: number): void {
    for (let ran = 0; ran < ticks && !this.desync; ran++) {
      const frame = this.frames.shift();
      if (!frame) return;
      this.recorder.advance(frame.intents);
      if (!frame.hash || frame.hash === hashGame(this.game)) continue;
      this.desync = { tick: this.game.tick };
      this.listener.requestResync(this.game.tick);
    }
  }
}

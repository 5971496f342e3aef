import { clamp } from "../../engine/core/point.ts";
import type { Loader, LoadResult } from "../../engine/packs/pack-loader.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { hashGame } from "../../engine/runtime/hash-game.ts";
import { restoreGame, restoreInto } from "../../engine/runtime/restore.ts";
import { type Snapshot, takeSnapshot } from "../../engine/runtime/snapshot.ts";
import { DevSession } from "../dev/dev-session.ts";
import { advance, type Intent } from "../intent.ts";
import { gameLoader } from "../loader.ts";
import { type Recording, TICKS_PER_HASH } from "./recording.ts";
import { checkContent, UnplayableRecording } from "./unplayable-recording.ts";

const MAX_KEYFRAMES = 64;

/** A snapshot of a moment that playback has reached, which a seek can return to immediately. */
interface Keyframe {
  readonly snapshot: Snapshot;
  readonly content: Content;
  readonly loaded: LoadResult | undefined;
}

export interface Divergence {
  readonly ticks: number;
  readonly hash: string;
  readonly expected: string;
}

/** A player for a recording. It re-runs the recorded intents, checks the recorded hashes, and can seek to any tick. */
export class Playback {
  /** The game stays the same object through seeks. */
  readonly game: Game;
  /** The recording's length in ticks. */
  readonly length: number;
  /** How many ticks have been played. */
  ticks = 0;
  /** The first hash that was not the recorded one. From there on, this is not the game that was played. */
  divergence: Divergence | undefined;
  private readonly devSession: DevSession | undefined;
  private readonly intents: ReadonlyMap<number, readonly Intent[]>;
  private readonly cuts: ReadonlyMap<number, Snapshot>;
  private readonly hashes: ReadonlyMap<number, string | null>;
  /** One keyframe for every `spacing` ticks from the start, as far as playback has ever run. */
  private readonly keyframes: Keyframe[] = [];
  private readonly spacing: number;
  private checked = -1;

  /**
   * Throws a `ScriptError` if the recording cannot be started. A recording that holds its own packs is played with
   * those, through `loader`. Pass the one that loaded `installed`, which knows the code mods that are allowed to run.
   */
  constructor(installed: Content, recording: Recording, loader: Loader = gameLoader(), maxKeyframes = MAX_KEYFRAMES) {
    this.devSession = recording.packs && new DevSession(loader, loader.load(recording.packs));
    const content = this.devSession ? this.devSession.loaded.content : installed;
    if (!content) throw new UnplayableRecording("version", "the packs in it do not load in this version of the game");
    checkContent(recording, content);
    this.game = restoreGame(content, recording.start);
    this.length = recording.hashes.at(-1)?.[0] ?? 0;
    this.intents = new Map(recording.intents);
    this.cuts = new Map(recording.cuts);
    this.hashes = new Map(recording.hashes);
    this.spacing = TICKS_PER_HASH * Math.ceil((this.length + 1) / (TICKS_PER_HASH * maxKeyframes));
    this.afterStep();
  }

  get ended(): boolean {
    return this.ticks >= this.length;
  }

  step(): void {
    if (this.ended) return;
    advance(this.game, this.intents.get(this.ticks++), this.devSession);
    this.afterStep();
  }

  /**
   * Moves toward a tick without notifying the game's listeners, and returns whether it has arrived. It runs at most
   * `maxTicks` ticks, so that a long seek can be done in parts.
   */
  seek(to: number, maxTicks = Infinity): boolean {
    const wanted = clamp(to, 0, this.length);
    const index = Math.min(Math.floor(wanted / this.spacing), this.keyframes.length - 1);
    this.game.quietly(() => {
      if (wanted < this.ticks || index * this.spacing > this.ticks) this.returnTo(index);
      for (let ran = 0; ran < maxTicks && this.ticks < wanted; ran++) this.step();
    });
    return this.ticks === wanted;
  }

  private returnTo(index: number): void {
    const { snapshot, content, loaded } = this.keyframes[index] as Keyframe;
    if (this.devSession && loaded) this.devSession.loaded = loaded;
    restoreInto(this.game, content, snapshot);
    this.ticks = index * this.spacing;
  }

  private afterStep(): void {
    const { game, ticks } = this;
    const cut = this.cuts.get(ticks);
    if (cut) restoreInto(game, game.content, cut);
    if (ticks <= this.checked) return;
    this.checked = ticks;
    const expected = this.hashes.get(ticks) ?? undefined;
    if (ticks % this.spacing === 0)
      this.keyframes.push({ snapshot: takeSnapshot(game), content: game.content, loaded: this.devSession?.loaded });
    if (expected === undefined) return;
    const hash = hashGame(game);
    if (hash !== expected) this.divergence ??= { ticks, hash, expected };
  }
}

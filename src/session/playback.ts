import { clamp } from "../core/point.ts";
import type { Loaded } from "../packs/load.ts";
import type { Content } from "../runtime/content.ts";
import { hashGame } from "../runtime/digest.ts";
import type { Game } from "../runtime/game.ts";
import { restore, restoreInto } from "../runtime/restore.ts";
import { type Snapshot, save } from "../runtime/snapshot.ts";
import { advance, type Intent } from "./intent.ts";
import { gameLoader } from "./loader.ts";
import { type Recording, TICKS_PER_HASH } from "./recording.ts";
import { checkContent, Unplayable } from "./unplayable.ts";
import { Workbench } from "./workbench/workbench.ts";

const MOST_MARKS = 64;

/** A moment that has been reached once, and so can be returned to at once. */
interface Mark {
  readonly snapshot: Snapshot;
  readonly content: Content;
  readonly loaded: Loaded | undefined;
}

export interface Divergence {
  readonly ticks: number;
  readonly hash: string;
  readonly expected: string;
}

function workbenchFor({ packs }: Recording): Workbench | undefined {
  if (!packs) return undefined;
  const loader = gameLoader();
  return new Workbench(loader, loader.load(packs));
}

export class Playback {
  /** It stays the same object through seeks. */
  readonly game: Game;
  /** In ticks. */
  readonly length: number;
  /** How many have run. */
  ticks = 0;
  /** The first hash that was not the recorded one. From there on, this is not the game that was played. */
  divergence: Divergence | undefined;
  private readonly workbench: Workbench | undefined;
  private readonly intents: ReadonlyMap<number, readonly Intent[]>;
  private readonly cuts: ReadonlyMap<number, Snapshot>;
  private readonly hashes: ReadonlyMap<number, string | null>;
  /** One for every `spacing` ticks from the start, as far as it has ever run. */
  private readonly marks: Mark[] = [];
  private readonly spacing: number;
  private checked = -1;

  /** Throws a `Fault` if the recording cannot be started. One that holds its own packs is played on those. */
  constructor(installed: Content, recording: Recording, mostMarks = MOST_MARKS) {
    this.workbench = workbenchFor(recording);
    const content = this.workbench ? this.workbench.loaded.content : installed;
    if (!content) throw new Unplayable("version", "the packs in it do not load in this version of the game");
    checkContent(recording, content);
    this.game = restore(content, recording.start);
    this.length = recording.hashes.at(-1)?.[0] ?? 0;
    this.intents = new Map(recording.intents);
    this.cuts = new Map(recording.cuts);
    this.hashes = new Map(recording.hashes);
    this.spacing = TICKS_PER_HASH * Math.ceil((this.length + 1) / (TICKS_PER_HASH * mostMarks));
    this.arrive();
  }

  get ended(): boolean {
    return this.ticks >= this.length;
  }

  step(): void {
    if (this.ended) return;
    advance(this.game, this.intents.get(this.ticks++), this.workbench);
    this.arrive();
  }

  /**
   * Goes toward a tick with no word to the game's listeners, and says whether it is there. It runs at most `most`
   * ticks, so that a long way can be gone in parts.
   */
  seek(to: number, most = Infinity): boolean {
    const wanted = clamp(to, 0, this.length);
    const index = Math.min(Math.floor(wanted / this.spacing), this.marks.length - 1);
    this.game.quietly(() => {
      if (wanted < this.ticks || index * this.spacing > this.ticks) this.returnTo(index);
      for (let ran = 0; ran < most && this.ticks < wanted; ran++) this.step();
    });
    return this.ticks === wanted;
  }

  private returnTo(index: number): void {
    const { snapshot, content, loaded } = this.marks[index] as Mark;
    if (this.workbench && loaded) this.workbench.loaded = loaded;
    restoreInto(this.game, content, snapshot);
    this.ticks = index * this.spacing;
  }

  private arrive(): void {
    const { game, ticks } = this;
    const cut = this.cuts.get(ticks);
    if (cut) restoreInto(game, game.content, cut);
    if (ticks <= this.checked) return;
    this.checked = ticks;
    const expected = this.hashes.get(ticks) ?? undefined;
    if (ticks % this.spacing === 0)
      this.marks.push({ snapshot: save(game), content: game.content, loaded: this.workbench?.loaded });
    if (expected === undefined) return;
    const hash = hashGame(game);
    if (hash !== expected) this.divergence ??= { ticks, hash, expected };
  }
}

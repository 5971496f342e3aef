import type { Loaded } from "../packs/load.ts";
import type { PackSource } from "../packs/source.ts";
import type { Content, PackLabel } from "../runtime/content.ts";
import { hashGame } from "../runtime/digest.ts";
import type { Game } from "../runtime/game.ts";
import { restoreInto } from "../runtime/restore.ts";
import { type Snapshot, save } from "../runtime/snapshot.ts";
import { advance, type Intent, isTinkering } from "./intent.ts";
import type { Workbench } from "./workbench/workbench.ts";

export const RECORDING_FORMAT = "hulljack recording";
export const RECORDING_VERSION = 1;
export const TICKS_PER_HASH = 200;
/** Five minutes' worth. */
const MOST_MARKS = 60;

/** Ticks count from the start of the recording. */
export interface Recording {
  readonly format: typeof RECORDING_FORMAT;
  readonly version: number;
  readonly contentHash: string;
  /** For telling whoever has other content what they lack. */
  readonly madeWith?: readonly PackLabel[];
  /** The packs that it began with, if a developer tinkered with it: the files on disk have changed since. */
  readonly packs?: readonly PackSource[];
  readonly start: Snapshot;
  /** Only the ticks that had any. */
  readonly intents: readonly (readonly [tick: number, intents: readonly Intent[]])[];
  /** After that many ticks, a room's server put this game in place of the player's: a heal or a reconnection. */
  readonly cuts?: readonly (readonly [ticks: number, snapshot: Snapshot])[];
  /** After that many ticks and any cut, or null where the game was astray. The last is the recording's end. */
  readonly hashes: readonly (readonly [ticks: number, hash: string | null])[];
}

/** A moment to rewind to. */
interface Mark {
  readonly ticks: number;
  readonly snapshot: Snapshot;
  readonly loaded: Loaded;
}

export class Recorder {
  readonly game: Game;
  readonly workbench: Workbench | undefined;
  private readonly start: Pick<Recording, "contentHash" | "madeWith" | "start">;
  private readonly packs: readonly PackSource[] | undefined;
  private intents: [number, readonly Intent[]][] = [];
  private readonly cuts = new Map<number, Snapshot>();
  private hashes: [number, string | null][] = [];
  private marks: Mark[] = [];
  private ticks = 0;
  /** The hash of the content that a replay has reached by now. */
  private contentHash: string;
  private readonly rewinds: boolean;

  /** A room's game is never rewound, so it need not keep the snapshots for that. */
  constructor(game: Game, workbench?: Workbench, { rewinds = true } = {}) {
    this.rewinds = rewinds;
    this.game = game;
    this.workbench = workbench;
    this.contentHash = game.content.hash;
    this.start = { contentHash: game.content.hash, madeWith: game.content.packs, start: save(game) };
    this.packs = workbench?.loaded.sources;
  }

  advance(intents: readonly Intent[]): void {
    const { game, workbench, ticks } = this;
    if (ticks % TICKS_PER_HASH === 0) {
      this.hashes.push([ticks, hashGame(game)]);
      if (workbench && this.rewinds)
        this.marks = [...this.marks.slice(1 - MOST_MARKS), { ticks, snapshot: save(game), loaded: workbench.loaded }];
    }
    if (intents.length > 0) this.intents.push([ticks, intents]);
    advance(game, intents, workbench);
    this.ticks++;
    this.contentHash = game.content.hash;
  }

  /**
   * For when the game has been restored from elsewhere, and may have been astray for so many ticks before. Gives the
   * recorder to go on with, which is a new one only if the packs were changed too.
   */
  afterCut(astray = 0): Recorder {
    const { game, ticks } = this;
    if (game.content.hash !== this.contentHash) return new Recorder(game, this.workbench, { rewinds: this.rewinds });
    this.hashes = this.hashes.map(([at, hash]) => [at, at > ticks - astray ? null : hash]);
    this.cuts.set(ticks, save(game));
    return this;
  }

  /** With a workbench: takes the game and its packs back so many ticks, or as far as it can, and forgets the rest. */
  rewind(back: number): void {
    const { game, workbench } = this;
    const wanted = this.ticks - back;
    const mark = this.marks.filter(({ ticks }) => ticks <= wanted).at(-1) ?? this.marks[0];
    if (!mark || !workbench) return;
    const again = new Map(this.intents.filter(([tick]) => tick >= mark.ticks));
    this.intents = this.intents.filter(([tick]) => tick < mark.ticks);
    this.hashes = this.hashes.filter(([ticks]) => ticks < mark.ticks);
    this.marks = this.marks.filter(({ ticks }) => ticks < mark.ticks);
    this.ticks = mark.ticks;
    workbench.loaded = mark.loaded;
    // What happens on the way has been seen and heard once already.
    game.quietly(() => {
      restoreInto(game, mark.loaded.content as Content, mark.snapshot);
      while (this.ticks < wanted) this.advance(again.get(this.ticks) ?? []);
    });
  }

  /** All that has happened so far. */
  recording(): Recording {
    const { game, start, packs, intents, cuts, hashes, ticks } = this;
    const tinkered = packs && intents.some(([, some]) => some.some(isTinkering));
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      ...start,
      ...(tinkered && { packs }),
      intents: [...intents],
      ...(cuts.size > 0 && { cuts: [...cuts] }),
      hashes: [...hashes, [ticks, hashGame(game)]],
    };
  }
}

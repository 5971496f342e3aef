import { TICKS_PER_SECOND } from "../core/time.ts";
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
/** Six busy mice come to megabytes a minute, so a room's recording forgets its oldest chapter. */
export const CHAPTER_TICKS = 5 * 60 * TICKS_PER_SECOND;
export const MOST_CHAPTERS = 4;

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

/** A moment that the recording can start from. */
interface Opening extends Pick<Recording, "contentHash" | "madeWith" | "start" | "packs"> {
  readonly ticks: number;
}

export class Recorder {
  readonly game: Game;
  readonly workbench: Workbench | undefined;
  /** One for each chapter that is kept. */
  private readonly openings: Opening[] = [];
  private intents: [number, readonly Intent[]][] = [];
  private cuts = new Map<number, Snapshot>();
  private hashes: [number, string | null][] = [];
  private marks: Mark[] = [];
  private ticks = 0;
  /** The hash of the content that a replay has reached by now. */
  private contentHash: string;
  private readonly inRoom: boolean;

  /** A room's game is never rewound, and only its last chapters are kept. */
  constructor(game: Game, workbench?: Workbench, { inRoom = false } = {}) {
    this.inRoom = inRoom;
    this.game = game;
    this.workbench = workbench;
    this.contentHash = game.content.hash;
    this.openChapter();
  }

  advance(intents: readonly Intent[]): void {
    const { game, workbench, ticks } = this;
    if (this.inRoom && ticks > 0 && ticks % CHAPTER_TICKS === 0) this.openChapter();
    if (ticks % TICKS_PER_HASH === 0) {
      this.hashes.push([ticks, hashGame(game)]);
      if (workbench && !this.inRoom)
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
    if (game.content.hash !== this.contentHash) return new Recorder(game, this.workbench, { inRoom: this.inRoom });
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

  /** All that has happened so far, or in a room, lately. */
  recording(): Recording {
    const { game, intents, cuts, hashes, ticks } = this;
    const { ticks: from, packs, ...opening } = this.openings[0] as Opening;
    const counted = <T>(entries: readonly (readonly [number, T])[]) =>
      entries.map(([at, entry]) => [at - from, entry] as const);
    const tinkered = packs && intents.some(([, some]) => some.some(isTinkering));
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      ...opening,
      ...(tinkered && { packs }),
      intents: counted(intents),
      ...(cuts.size > 0 && { cuts: counted([...cuts]) }),
      hashes: counted([...hashes, [ticks, hashGame(game)]]),
    };
  }

  private openChapter(): void {
    const { game, workbench, ticks, openings } = this;
    const { hash: contentHash, packs: madeWith } = game.content;
    openings.push({ ticks, contentHash, madeWith, start: save(game), packs: workbench?.loaded.sources });
    if (openings.length > MOST_CHAPTERS) openings.shift();
    const isKept = ([at]: readonly [number, unknown]) => at >= (openings[0] as Opening).ticks;
    this.intents = this.intents.filter(isKept);
    this.hashes = this.hashes.filter(isKept);
    this.cuts = new Map([...this.cuts].filter(isKept));
  }
}

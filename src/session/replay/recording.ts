import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { LoadResult } from "../../engine/packs/pack-loader.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { hashGame } from "../../engine/runtime/hash-game.ts";
import { restoreInto } from "../../engine/runtime/restore.ts";
import { packLabelType, snapshotType } from "../../engine/runtime/saved-types.ts";
import { type Snapshot, takeSnapshot } from "../../engine/runtime/snapshot.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";
import type { DevSession } from "../dev/dev-session.ts";
import { packSourceType } from "../dev/pack-changes.ts";
import { advance, type Intent, intentType, isDevIntent } from "../intent.ts";
import { gameOptionsOf, optionChoicesType } from "../option-choices.ts";

export const RECORDING_FORMAT = "hulljack recording";
export const RECORDING_VERSION = 1;
export const TICKS_PER_HASH = 200;
/** This many rewind points cover five minutes. */
const MAX_REWIND_POINTS = 60;
/**
 * A full crew's mouse movements come to megabytes a minute, so a room's recording is divided into chapters of this
 * length, and the oldest is dropped.
 */
export const CHAPTER_TICKS = 5 * 60 * TICKS_PER_SECOND;
export const MAX_CHAPTERS = 4;

const { count, integer, list, literal, nullable, record, text, tuple } = Types;

/**
 * A recorded game: its starting snapshot, its intents and periodic hashes. Each entry of a list starts with a number of
 * ticks, counted from the start of the recording.
 */
export type Recording = Infer<typeof recordingType>;
export const recordingType = record(
  {
    format: literal(RECORDING_FORMAT),
    version: integer,
    contentHash: text,
    start: snapshotType,
    /** Only ticks that had intents are listed. */
    intents: list(tuple(count, list(intentType))),
    /**
     * The hash after that many ticks and after any cut, or null where the game was out of sync. The last entry marks
     * the recording's end.
     */
    hashes: list(tuple(count, nullable(text)), Infinity, 1),
  },
  {
    /** The packs that the recording was made with, so that someone with other content can be told what they lack. */
    madeWith: list(packLabelType),
    /** The values of the game options that it began with. */
    options: optionChoicesType,
    /**
     * The sources of the packs that the recording began with. They are included if it has dev intents, because the
     * files on disk have changed since.
     */
    packs: list(packSourceType),
    /**
     * Each cut is a snapshot that a room's server put in place of the player's game after that many ticks, for a resync
     * or a reconnection.
     */
    cuts: list(tuple(count, snapshotType)),
  },
);

/** A moment to rewind to. */
interface RewindPoint {
  readonly ticks: number;
  readonly snapshot: Snapshot;
  readonly loaded: LoadResult;
}

/** A moment that the recording can start from. */
interface ChapterStart extends Pick<Recording, "contentHash" | "madeWith" | "options" | "start" | "packs"> {
  readonly ticks: number;
}

/**
 * A wrapper that advances a game while it records the intents and periodic hashes, to produce a `Recording`. In a dev
 * session it can also rewind the game.
 */
export class Recorder {
  readonly devSession: DevSession | undefined;
  /** The start of each chapter that is kept. */
  private readonly chapterStarts: ChapterStart[] = [];
  private intents: [number, readonly Intent[]][] = [];
  private cuts = new Map<number, Snapshot>();
  private hashes: [number, string | null][] = [];
  private rewindPoints: RewindPoint[] = [];
  private ticks = 0;
  /** The hash of the content that a replay would be using at this point. */
  private contentHash: string;
  private readonly inRoom: boolean;

  /** A room's game is never rewound, and only its last chapters are kept. */
  constructor(
    readonly game: Game,
    devSession?: DevSession,
    { inRoom = false } = {},
  ) {
    this.inRoom = inRoom;
    this.devSession = devSession;
    this.contentHash = game.content.hash;
    this.startChapter();
  }

  advance(intents: readonly Intent[]): void {
    const { game, devSession, ticks } = this;
    if (this.inRoom && ticks > 0 && ticks % CHAPTER_TICKS === 0) this.startChapter();
    if (ticks % TICKS_PER_HASH === 0) {
      this.hashes.push([ticks, hashGame(game)]);
      if (devSession && !this.inRoom)
        this.rewindPoints = [
          ...this.rewindPoints.slice(1 - MAX_REWIND_POINTS),
          { ticks, snapshot: takeSnapshot(game), loaded: devSession.loaded },
        ];
    }
    if (intents.length > 0) this.intents.push([ticks, intents]);
    advance(game, intents, devSession);
    this.ticks++;
    this.contentHash = game.content.hash;
  }

  /**
   * Call this when the game has been restored from elsewhere. It may have been out of sync for `desyncedTicks` ticks
   * before. Returns the recorder to continue with, which is a new one only if the packs changed too.
   */
  afterCut(desyncedTicks = 0): Recorder {
    const { game, ticks } = this;
    if (game.content.hash !== this.contentHash) return new Recorder(game, this.devSession, { inRoom: this.inRoom });
    this.hashes = this.hashes.map(([at, hash]) => [at, at > ticks - desyncedTicks ? null : hash]);
    this.cuts.set(ticks, takeSnapshot(game));
    return this;
  }

  /**
   * In a dev session, takes the game and its packs back by `back` ticks, or as far as possible, and discards the rest
   * of the recording.
   */
  rewind(back: number): void {
    const { game, devSession } = this;
    const wanted = this.ticks - back;
    const mark = this.rewindPoints.filter(({ ticks }) => ticks <= wanted).at(-1) ?? this.rewindPoints[0];
    if (!mark || !devSession) return;
    const again = new Map(this.intents.filter(([tick]) => tick >= mark.ticks));
    this.intents = this.intents.filter(([tick]) => tick < mark.ticks);
    this.hashes = this.hashes.filter(([ticks]) => ticks < mark.ticks);
    this.rewindPoints = this.rewindPoints.filter(({ ticks }) => ticks < mark.ticks);
    this.ticks = mark.ticks;
    devSession.loaded = mark.loaded;
    // Listeners are not notified, because the player has already seen and heard these ticks.
    game.quietly(() => {
      restoreInto(game, mark.loaded.content as Content, mark.snapshot);
      while (this.ticks < wanted) this.advance(again.get(this.ticks) ?? []);
    });
  }

  /** The recording so far. In a room, it has only the last chapters. */
  recording(): Recording {
    const { game, intents, cuts, hashes, ticks } = this;
    const { ticks: from, packs, ...opening } = this.chapterStarts[0] as ChapterStart;
    const counted = <T>(entries: readonly (readonly [number, T])[]) =>
      entries.map(([at, entry]) => [at - from, entry] as const);
    const hasDevIntents = packs && intents.some(([, some]) => some.some(isDevIntent));
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      ...opening,
      ...(hasDevIntents && { packs }),
      intents: counted(intents),
      ...(cuts.size > 0 && { cuts: counted([...cuts]) }),
      hashes: counted([...hashes, [ticks, hashGame(game)]]),
    };
  }

  private startChapter(): void {
    const { game, devSession, ticks, chapterStarts } = this;
    const { hash: contentHash, packs: madeWith } = game.content;
    chapterStarts.push({
      ticks,
      contentHash,
      madeWith,
      options: gameOptionsOf(game.content),
      start: takeSnapshot(game),
      packs: devSession?.loaded.sources,
    });
    if (chapterStarts.length > MAX_CHAPTERS) chapterStarts.shift();
    const isKept = ([at]: readonly [number, unknown]) => at >= (chapterStarts[0] as ChapterStart).ticks;
    this.intents = this.intents.filter(isKept);
    this.hashes = this.hashes.filter(isKept);
    this.cuts = new Map([...this.cuts].filter(isKept));
  }
}

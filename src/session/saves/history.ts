import { type Infer, Types } from "../../engine/runtime/value.ts";

// A game's history proves which saves it descends from, so that saving it never replaces progress that it lacks.

/**
 * One unbroken stretch of play, alone or in a room. Everyone in a session sees the same game at the same tick, so a
 * session's id and a tick identify one state of the game.
 */
const sessionType = Types.record({
  id: Types.textUpTo(64),
  /** The tick of the save that the session started from, or 0 for a new game. */
  from: Types.integer,
});

/** Older sessions are forgotten. A save from before them can no longer be proved an ancestor, and so it is kept. */
const MAX_SESSIONS = 100;

/** The sessions that led to a game, oldest first. Each one ended at the tick where the next one starts. */
export type SaveHistory = Infer<typeof historyType>;
export const historyType = Types.list(sessionType, MAX_SESSIONS);

/** Identifies a state of a game by its history and its tick. */
export interface HistoryPosition {
  readonly history: SaveHistory;
  readonly tick: number;
}

/** The history of a game that continues from `start` in a new session. `id` must be random. */
export function continueHistory(start: HistoryPosition, id: string): SaveHistory {
  return [...start.history, { id, from: start.tick }].slice(-MAX_SESSIONS);
}

/** Whether `later` was reached by playing on from `earlier`, or is that same state. */
export function descendsFrom(later: HistoryPosition, earlier: HistoryPosition): boolean {
  const session = earlier.history.at(-1);
  const index = later.history.findIndex(({ id }) => id === session?.id);
  if (index < 0) return false;
  const sessionEnd = later.history[index + 1]?.from ?? later.tick;
  return earlier.tick <= sessionEnd;
}

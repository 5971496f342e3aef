import type { SaveLabel } from "../../../session/player-data/listings.ts";
import { descendsFrom, type HistoryPosition } from "../../../session/saves/history.ts";

export function progressOf({ history, summary }: SaveLabel): HistoryPosition {
  return { history, tick: summary.ticks };
}

/** The furthest of the saves that a game descends from, which is the one that the game may replace. */
export function nearestAncestor<Listed extends SaveLabel>(
  saves: readonly Listed[],
  game: HistoryPosition,
): Listed | undefined {
  const ancestors = saves.filter((save) => descendsFrom(game, progressOf(save)));
  return ancestors.sort((a, b) => b.summary.ticks - a.summary.ticks)[0];
}

import type { Game } from "../engine/runtime/game.ts";
import { modeOf, playing } from "../features/modes/mode.ts";
import { allBadges, type Badges } from "./room-members.ts";

/** The first this many members of a room compete, and the rest watch. */
export const RATED_PLAYERS = 2;

export interface RatedPlayer extends Readonly<Badges> {
  readonly seat: number;
  readonly name: string;
}

export interface RatedResult {
  readonly contentHash: string;
  readonly winner: RatedPlayer;
  readonly loser: RatedPlayer;
}

/** Whether two pages have any key in common. */
export function isOnePlayer(one: Badges, other: Badges): boolean {
  return allBadges(one).some((badge) => allBadges(other).includes(badge));
}

/**
 * A record of which player is accountable for each seat of a rated game. It reads each result from the authority's own
 * game, and names the winner and the loser.
 */
export class RatedSeats {
  private readonly bySeat = new Map<number, RatedPlayer>();
  /**
   * Changes wait for the end of the next tick, because a player who has left may lose the game in that tick for
   * leaving.
   */
  private changes: [seat: number, rival: RatedPlayer | undefined][] = [];
  private finished = 0;

  get isChanging(): boolean {
    return this.changes.length > 0;
  }

  enter({ seat, badge, earlierBadges, name }: RatedPlayer): void {
    this.changes.push([seat, { seat, badge, earlierBadges, name }]);
  }

  leave(seat: number): void {
    this.changes.push([seat, undefined]);
  }

  /** Returns the result of the tick that has just run, if it ended a rated game between two different people. */
  afterTick(game: Game): RatedResult | undefined {
    const state = game.campaign.get(playing)?.state;
    const [winner, loser] =
      state && state.finished > this.finished ? [state.winner, state.loser].map((seat) => this.bySeat.get(seat)) : [];
    this.finished = state?.finished ?? 0;
    for (const [seat, rival] of this.changes.splice(0)) {
      if (rival) this.bySeat.set(seat, rival);
      else this.bySeat.delete(seat);
    }
    const counts = winner && loser && !isOnePlayer(winner, loser) && modeOf(game)?.rated;
    return counts ? { contentHash: game.content.hash, winner, loser } : undefined;
  }
}

// Who answers for each seat of a rated game, and the results that the authority's own game has come to.
import { modeOf, playing } from "../../features/modes/mode.ts";
import type { Game } from "../../runtime/game.ts";
import { allBadges, type Badges } from "./members.ts";

/** The first so many in a room are the rivals, and the rest watch. */
export const RIVALS = 2;

export interface Rival extends Readonly<Badges> {
  readonly seat: number;
  readonly name: string;
}

export interface Result {
  readonly contentHash: string;
  readonly winner: Rival;
  readonly loser: Rival;
}

/** Whether two pages have any key in common. */
export function isOnePlayer(one: Badges, other: Badges): boolean {
  return allBadges(one).some((badge) => allBadges(other).includes(badge));
}

export class Rivals {
  private readonly bySeat = new Map<number, Rival>();
  /** They wait for the end of the next tick, in which one who has left may lose for it. */
  private changes: [seat: number, rival: Rival | undefined][] = [];
  private finished = 0;

  get isChanging(): boolean {
    return this.changes.length > 0;
  }

  enter({ seat, badge, earlierBadges, name }: Rival): void {
    this.changes.push([seat, { seat, badge, earlierBadges, name }]);
  }

  leave(seat: number): void {
    this.changes.push([seat, undefined]);
  }

  /** Gives the result of that tick, if it had one between two people. */
  afterTick(game: Game): Result | undefined {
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

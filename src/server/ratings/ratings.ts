import { allBadges, type Badges } from "../../session/coop/members.ts";
import type { ChatLine } from "../../session/coop/messages.ts";
import type { Result } from "../../session/coop/rivals.ts";
import type { Rung } from "../../session/coop/transport.ts";

export const FIRST_RATING = 1000;
/** The most that one result can move a rating. */
const STAKE = 32;
const MOST_RUNGS = 20;

export type Standing = Pick<Rung, "name" | "rating" | "wins" | "losses">;

/** Each number is added to the stored value, so nothing is lost if two processes record at once. */
export type Change = Standing & { readonly badge: string };

/** Players' ratings, by badge. */
export type Ladder = ReadonlyMap<string, Standing>;

/** Computes the changes from a ladder, and from the number of ratings in all ladders together. */
export type Decide<C extends Change> = (ladder: Ladder, count: number) => C[];

export interface RatingStore {
  read(contentHash: string): Promise<Ladder>;
  /** Applies the changes that `decide` returns, and returns them. A new player starts from `INITIAL_RATING`. */
  update<C extends Change>(contentHash: string, decide: Decide<C>): Promise<C[]>;
}

function ratingIn(ladder: Ladder, badge: string): number {
  return ladder.get(badge)?.rating ?? FIRST_RATING;
}

/** A player's rating stays under the badge that it was earned with, which may be that of an earlier key. */
function ratedAs(ladder: Ladder, player: Badges): string {
  return allBadges(player).find((badge) => ladder.has(badge)) ?? player.badge;
}

/**
 * The service that keeps Elo ratings, with one ladder for each content hash. It records results and lists the ladders.
 */
export class Ratings {
  private readonly store: RatingStore;
  private readonly most: number;

  /** `maxRatings` is how many ratings may be stored. */
  constructor(store: RatingStore, most: number) {
    this.store = store;
    this.most = most;
  }

  /** Gives a function from a player to their rating. */
  async under(contentHash: string): Promise<(player: Badges) => number> {
    const ladder = await this.store.read(contentHash);
    return (player) => ratingIn(ladder, ratedAs(ladder, player));
  }

  /** Records a result, and returns the chat lines to post in the room. */
  async record(result: Result): Promise<ChatLine[]> {
    const changes = await this.store.update(result.contentHash, (ladder, count) => {
      const winner = { ...result.winner, badge: ratedAs(ladder, result.winner) };
      const loser = { ...result.loser, badge: ratedAs(ladder, result.loser) };
      const newcomers = [winner, loser].filter(({ badge }) => !ladder.has(badge)).length;
      if (newcomers > 0 && count + newcomers > this.most)
        throw new Error(`the server keeps ${this.most} ratings at most`);
      const [winners, losers] = [ratingIn(ladder, winner.badge), ratingIn(ladder, loser.badge)];
      const gain = Math.round(STAKE / (1 + 10 ** ((winners - losers) / 400)));
      return [
        { ...winner, rating: gain, wins: 1, losses: 0, now: winners + gain },
        { ...loser, rating: -gain, wins: 0, losses: 1, now: losers - gain },
      ];
    });
    return changes.map(({ seat, name, now, rating: change }) => ({ seat, name, text: "", rating: { now, change } }));
  }

  /** The highest ratings, and the asker's own at whatever rank it is. No badge leaves the server. */
  async ladder(contentHash: string, asker: Badges): Promise<Rung[]> {
    const ladder = await this.store.read(contentHash);
    const askers = ratedAs(ladder, asker);
    const all = [...ladder].sort(([, a], [, b]) => b.rating - a.rating);
    return all
      .map(([badge, { name, rating, wins, losses }], index) => ({
        rank: index + 1,
        name,
        rating,
        wins,
        losses,
        own: badge === askers,
      }))
      .filter(({ rank, own }) => rank <= MOST_RUNGS || own);
  }
}

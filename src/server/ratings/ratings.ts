import type { ChatLine } from "../../net/messages.ts";
import type { RatedResult } from "../../net/rated-seats.ts";
import { allBadges, type Badges } from "../../net/room-members.ts";
import type { LadderRow } from "../../net/transport.ts";

export const INITIAL_RATING = 1000;
/** The most that one result can move a rating. */
const ELO_K_FACTOR = 32;
const MAX_LADDER_ROWS = 20;

export type PlayerRating = Pick<LadderRow, "name" | "rating" | "wins" | "losses">;

/** Each number is added to the stored value, so nothing is lost if two processes record at once. */
export type RatingChange = PlayerRating & { readonly badge: string };

/** Players' ratings, by badge. */
export type Ladder = ReadonlyMap<string, PlayerRating>;

/** Computes the changes from a ladder, and from the number of ratings in all ladders together. */
export type RatingUpdater<C extends RatingChange> = (ladder: Ladder, count: number) => C[];

export interface RatingStore {
  read(contentHash: string): Promise<Ladder>;
  /** Applies the changes that `decide` returns, and returns them. A new player starts from `INITIAL_RATING`. */
  update<C extends RatingChange>(contentHash: string, decide: RatingUpdater<C>): Promise<C[]>;
}

function ratingIn(ladder: Ladder, badge: string): number {
  return ladder.get(badge)?.rating ?? INITIAL_RATING;
}

/** A player's rating stays under the badge that it was earned with, which may be that of an earlier key. */
function ratedAs(ladder: Ladder, player: Badges): string {
  return allBadges(player).find((badge) => ladder.has(badge)) ?? player.badge;
}

/**
 * The service that keeps Elo ratings, with one ladder for each content hash. It records results and lists the ladders.
 */
export class Ratings {
  /** `maxRatings` is how many ratings may be stored. */
  constructor(
    private readonly store: RatingStore,
    private readonly maxRatings: number,
  ) {}

  /** Gives a function from a player to their rating. */
  async lookupFor(contentHash: string): Promise<(player: Badges) => number> {
    const ladder = await this.store.read(contentHash);
    return (player) => ratingIn(ladder, ratedAs(ladder, player));
  }

  /** Records a result, and returns the chat lines to post in the room. */
  async record(result: RatedResult): Promise<ChatLine[]> {
    const changes = await this.store.update(result.contentHash, (ladder, count) => {
      const winner = { ...result.winner, badge: ratedAs(ladder, result.winner) };
      const loser = { ...result.loser, badge: ratedAs(ladder, result.loser) };
      const newcomers = [winner, loser].filter(({ badge }) => !ladder.has(badge)).length;
      if (newcomers > 0 && count + newcomers > this.maxRatings)
        throw new Error(`the server keeps ${this.maxRatings} ratings at most`);
      const [winners, losers] = [ratingIn(ladder, winner.badge), ratingIn(ladder, loser.badge)];
      const gain = Math.round(ELO_K_FACTOR / (1 + 10 ** ((winners - losers) / 400)));
      return [
        { ...winner, rating: gain, wins: 1, losses: 0, now: winners + gain },
        { ...loser, rating: -gain, wins: 0, losses: 1, now: losers - gain },
      ];
    });
    return changes.map(({ seat, name, now, rating: change }) => ({ seat, name, text: "", rating: { now, change } }));
  }

  /** The highest ratings, and the asker's own at whatever rank it is. No badge leaves the server. */
  async ladder(contentHash: string, asker: Badges): Promise<LadderRow[]> {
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
      .filter(({ rank, own }) => rank <= MAX_LADDER_ROWS || own);
  }
}

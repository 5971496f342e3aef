// Elo ratings, kept for each content hash and player.
import type { ChatLine } from "../../session/coop/messages.ts";
import type { Result } from "../../session/coop/rivals.ts";
import type { Rung } from "../../session/coop/transport.ts";

export const FIRST_RATING = 1000;
/** The most that one result can move a rating. */
const STAKE = 32;
const MOST_RUNGS = 20;

export type Standing = Pick<Rung, "name" | "rating" | "wins" | "losses">;

/** Each number is added to what is kept, so two processes that record at once lose nothing. */
export type Change = Standing & { readonly badge: string };

export interface RatingStore {
  /** By badge. */
  read(contentHash: string): Promise<ReadonlyMap<string, Standing>>;
  /** Of all ladders together. */
  count(): Promise<number>;
  /** One who is new starts from `FIRST_RATING`. */
  add(contentHash: string, changes: readonly Change[]): Promise<void>;
}

export class Ratings {
  private readonly store: RatingStore;
  private readonly most: number;

  /** `most` is how many ratings may be kept. */
  constructor(store: RatingStore, most: number) {
    this.store = store;
    this.most = most;
  }

  /** Gives a function from a badge to its rating. */
  async under(contentHash: string): Promise<(badge: string) => number> {
    const ladder = await this.store.read(contentHash);
    return (badge) => ladder.get(badge)?.rating ?? FIRST_RATING;
  }

  /** Gives what to tell the room. */
  async record({ contentHash, winner, loser }: Result): Promise<ChatLine[]> {
    const ladder = await this.store.read(contentHash);
    const newcomers = [winner, loser].filter(({ badge }) => !ladder.has(badge)).length;
    if (newcomers > 0 && (await this.store.count()) + newcomers > this.most)
      throw new Error(`the server keeps ${this.most} ratings at most`);
    const ratingOf = (badge: string) => ladder.get(badge)?.rating ?? FIRST_RATING;
    const gain = Math.round(STAKE / (1 + 10 ** ((ratingOf(winner.badge) - ratingOf(loser.badge)) / 400)));
    const changes = [
      { ...winner, rating: gain, wins: 1, losses: 0 },
      { ...loser, rating: -gain, wins: 0, losses: 1 },
    ];
    await this.store.add(contentHash, changes);
    return changes.map(({ seat, name, badge, rating: change }) => ({
      seat,
      name,
      text: "",
      rating: { now: ratingOf(badge) + change, change },
    }));
  }

  /** The highest, and the asker's own wherever that is. No badge leaves the server. */
  async ladder(contentHash: string, asker: string): Promise<Rung[]> {
    const all = [...(await this.store.read(contentHash))].sort(([, a], [, b]) => b.rating - a.rating);
    return all
      .map(([badge, { name, rating, wins, losses }], index) => ({
        rank: index + 1,
        name,
        rating,
        wins,
        losses,
        own: badge === asker,
      }))
      .filter(({ rank, own }) => rank <= MOST_RUNGS || own);
  }
}

import type { Redis } from "ioredis";
import {
  INITIAL_RATING,
  type Ladder,
  type PlayerRating,
  type RatingChange,
  type RatingStore,
  type RatingUpdater,
} from "./ratings.ts";

/** The number is the format's version. */
const PREFIX = "hulljack:ratings:1:";
/** The key of a set that has one member for each rating, so that the ratings can be counted. */
const ALL_RATINGS_KEY = `${PREFIX}all`;

/**
 * A rating store that uses Redis. Each ladder is a Redis hash, with the fields `BADGE/name`, `BADGE/rating` and so on.
 */
export class RedisRatingStore implements RatingStore {
  constructor(private readonly redis: Redis) {}

  async read(contentHash: string): Promise<Ladder> {
    const fields = await this.redis.hgetall(`${PREFIX}of:${contentHash}`);
    const badges = Object.keys(fields).flatMap((field) => /^(.+)\/name$/.exec(field)?.[1] ?? []);
    const standingOf = (badge: string): PlayerRating => {
      const number = (field: string) => Number(fields[`${badge}/${field}`]);
      return {
        name: fields[`${badge}/name`] ?? "",
        rating: number("rating"),
        wins: number("wins"),
        losses: number("losses"),
      };
    };
    return new Map(badges.map((badge) => [badge, standingOf(badge)]));
  }

  async update<C extends RatingChange>(contentHash: string, decide: RatingUpdater<C>): Promise<C[]> {
    const changes = decide(...(await Promise.all([this.read(contentHash), this.redis.scard(ALL_RATINGS_KEY)])));
    const [key, work] = [`${PREFIX}of:${contentHash}`, this.redis.multi()];
    for (const change of changes) {
      const { badge, name } = change;
      work
        .sadd(ALL_RATINGS_KEY, `${contentHash}/${badge}`)
        .hset(key, `${badge}/name`, name)
        .hsetnx(key, `${badge}/rating`, INITIAL_RATING);
      for (const field of ["rating", "wins", "losses"] as const) work.hincrby(key, `${badge}/${field}`, change[field]);
    }
    await work.exec();
    return changes;
  }
}

import type { Redis } from "ioredis";
import { type Change, type Decide, FIRST_RATING, type Ladder, type RatingStore, type Standing } from "./ratings.ts";

/** The number is the format's version. */
const PREFIX = "hulljack:ratings:1:";
/** The key of a set that has one member for each rating, so that the ratings can be counted. */
const ALL = `${PREFIX}all`;

/**
 * A rating store that uses Redis. Each ladder is a Redis hash, with the fields `BADGE/name`, `BADGE/rating` and so on.
 */
export class RedisStore implements RatingStore {
  private readonly redis: Redis;

  constructor(redis: Redis) {
    this.redis = redis;
  }

  async read(contentHash: string): Promise<Ladder> {
    const fields = await this.redis.hgetall(`${PREFIX}of:${contentHash}`);
    const badges = Object.keys(fields).flatMap((field) => /^(.+)\/name$/.exec(field)?.[1] ?? []);
    const standingOf = (badge: string): Standing => {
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

  async update<C extends Change>(contentHash: string, decide: Decide<C>): Promise<C[]> {
    const changes = decide(...(await Promise.all([this.read(contentHash), this.redis.scard(ALL)])));
    const [key, work] = [`${PREFIX}of:${contentHash}`, this.redis.multi()];
    for (const change of changes) {
      const { badge, name } = change;
      work
        .sadd(ALL, `${contentHash}/${badge}`)
        .hset(key, `${badge}/name`, name)
        .hsetnx(key, `${badge}/rating`, FIRST_RATING);
      for (const field of ["rating", "wins", "losses"] as const) work.hincrby(key, `${badge}/${field}`, change[field]);
    }
    await work.exec();
    return changes;
  }
}

// Short claims that only one player can have at a time, in this process or in all that share its Redis.
import type { Redis } from "ioredis";

export interface Claims {
  /** Says whether it is the player's now. Asking again does not make it last longer. */
  take(what: string, player: string, ms: number): Promise<boolean>;
  /** Only if it is that player's. */
  release(what: string, player: string): Promise<void>;
}

export class LocalClaims implements Claims {
  private readonly held = new Map<string, { readonly player: string; readonly expiry: NodeJS.Timeout }>();

  async take(what: string, player: string, ms: number): Promise<boolean> {
    const { held } = this;
    if (!held.has(what)) held.set(what, { player, expiry: setTimeout(() => held.delete(what), ms).unref() });
    return held.get(what)?.player === player;
  }

  async release(what: string, player: string): Promise<void> {
    const claim = this.held.get(what);
    if (claim?.player !== player) return;
    clearTimeout(claim.expiry);
    this.held.delete(what);
  }
}

const keyOf = (what: string) => `hulljack:claims:${what}`;
/** One step, or a claim that another had taken in between would be deleted. */
const RELEASE = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

export class RedisClaims implements Claims {
  private readonly redis: Redis;

  constructor(redis: Redis) {
    this.redis = redis;
  }

  async take(what: string, player: string, ms: number): Promise<boolean> {
    await this.redis.set(keyOf(what), player, "PX", ms, "NX");
    return (await this.redis.get(keyOf(what))) === player;
  }

  async release(what: string, player: string): Promise<void> {
    await this.redis.eval(RELEASE, 1, keyOf(what), player);
  }
}

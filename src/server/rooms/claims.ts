// A claim is a short-lived lock that only one player can hold at a time, in this process or in all the processes that
// share its Redis. Matchmaking uses claims to pair players.
import type { Redis } from "ioredis";

export interface Claims {
  /** Tries to take a claim, and returns whether the player now holds it. Taking it again does not extend it. */
  take(what: string, player: string, ms: number): Promise<boolean>;
  /** Releases a claim, but only if that player holds it. */
  release(what: string, player: string): Promise<void>;
}

/** An in-memory store of claims (short-lived locks for matchmaking), for a server that runs as one process. */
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
/** The check and the delete must be atomic, or a claim that another player had taken in between would be deleted. */
const RELEASE_SCRIPT = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

/** A store of claims (short-lived locks for matchmaking) in Redis, for server processes that share their rooms. */
export class RedisClaims implements Claims {
  constructor(private readonly redis: Redis) {}

  async take(what: string, player: string, ms: number): Promise<boolean> {
    await this.redis.set(keyOf(what), player, "PX", ms, "NX");
    return (await this.redis.get(keyOf(what))) === player;
  }

  async release(what: string, player: string): Promise<void> {
    await this.redis.eval(RELEASE_SCRIPT, 1, keyOf(what), player);
  }
}

/** A token bucket for rate limiting. It starts full, and takes `seconds` to refill from empty. */
export class TokenBucket {
  private readonly capacity: number;
  private readonly perMs: number;
  private tokens: number;
  private countedAt = performance.now();

  constructor(limit: number, seconds: number) {
    this.capacity = limit;
    this.tokens = limit;
    this.perMs = limit / seconds / 1000;
  }

  /** Takes tokens, and returns whether there were enough. */
  spend(amount = 1): boolean {
    const now = performance.now();
    this.tokens = Math.min(this.capacity, this.tokens + (now - this.countedAt) * this.perMs);
    this.countedAt = now;
    if (amount > this.tokens) return false;
    this.tokens -= amount;
    return true;
  }
}

const MAX_TRACKED_ADDRESSES = 10_000;

/**
 * A rate limiter that has a token bucket for each network address. When there are too many addresses, the least
 * recently seen is forgotten.
 */
export class AddressRateLimiter {
  private readonly byAddress = new Map<string, TokenBucket>();
  private readonly make: () => TokenBucket;

  constructor(limit: number, seconds: number) {
    this.make = () => new TokenBucket(limit, seconds);
  }

  spend(address: string, amount = 1): boolean {
    const bucket = this.byAddress.get(address) ?? this.make();
    this.byAddress.delete(address);
    this.byAddress.set(address, bucket);
    const [oldest = address] = this.byAddress.keys();
    if (this.byAddress.size > MAX_TRACKED_ADDRESSES) this.byAddress.delete(oldest);
    return bucket.spend(amount);
  }
}

/**
 * A limit on how many of something, such as connections or rooms, are held at once, both in total and by each address.
 */
export class Quota {
  private readonly held = new Map<string, number>();
  private total = 0;
  private readonly maxTotal: number;

  constructor(
    limit: number,
    private readonly maxPerAddress: number,
  ) {
    this.maxTotal = limit;
  }

  hasSpace(address: string): boolean {
    return this.total < this.maxTotal && (this.held.get(address) ?? 0) < this.maxPerAddress;
  }

  /** Takes one unit, and returns a function that releases it. Returns undefined if the quota is used up. */
  take(address: string): (() => void) | undefined {
    if (!this.hasSpace(address)) return undefined;
    this.add(address, 1);
    return () => this.add(address, -1);
  }

  private add(address: string, amount: number): void {
    const count = (this.held.get(address) ?? 0) + amount;
    this.total += amount;
    if (count > 0) this.held.set(address, count);
    else this.held.delete(address);
  }
}

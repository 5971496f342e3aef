/** A token bucket for rate limiting. It starts full, and takes `seconds` to refill from empty. */
export class Allowance {
  private readonly most: number;
  private readonly perMs: number;
  private left: number;
  private countedAt = performance.now();

  constructor(most: number, seconds: number) {
    this.most = most;
    this.left = most;
    this.perMs = most / seconds / 1000;
  }

  /** Takes tokens, and returns whether there were enough. */
  spend(amount = 1): boolean {
    const now = performance.now();
    this.left = Math.min(this.most, this.left + (now - this.countedAt) * this.perMs);
    this.countedAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}

const MOST_REMEMBERED = 10_000;

/**
 * A rate limiter that has a token bucket for each network address. When there are too many addresses, the least
 * recently seen is forgotten.
 */
export class Allowances {
  private readonly byAddress = new Map<string, Allowance>();
  private readonly make: () => Allowance;

  constructor(most: number, seconds: number) {
    this.make = () => new Allowance(most, seconds);
  }

  spend(address: string, amount = 1): boolean {
    const allowance = this.byAddress.get(address) ?? this.make();
    this.byAddress.delete(address);
    this.byAddress.set(address, allowance);
    const [oldest = address] = this.byAddress.keys();
    if (this.byAddress.size > MOST_REMEMBERED) this.byAddress.delete(oldest);
    return allowance.spend(amount);
  }
}

/**
 * A limit on how many of something, such as connections or rooms, are held at once, both in total and by each address.
 */
export class Quota {
  private readonly held = new Map<string, number>();
  private total = 0;
  private readonly most: number;
  private readonly mostEach: number;

  constructor(most: number, mostEach: number) {
    this.most = most;
    this.mostEach = mostEach;
  }

  hasSpace(address: string): boolean {
    return this.total < this.most && (this.held.get(address) ?? 0) < this.mostEach;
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

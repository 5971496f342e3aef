/** A token bucket: it starts full, and fills again in `seconds`. */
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

  /** Says whether there was enough. */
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

/** An allowance for each address. Those not seen for longest are forgotten. */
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

/** Counts what is held at once, in all and by each address. */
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

  /** Gives the function that hands it back, or nothing if there is none to be had. */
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

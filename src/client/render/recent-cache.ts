/** A cache that keeps at least the `size` keys that were last asked for, and at most twice as many. */
export class RecentCache<Value> {
  private newer = new Map<string, Value>();
  private older = new Map<string, Value>();

  constructor(private readonly size: number) {}

  get(key: string, make: () => Value): Value {
    const known = this.newer.get(key);
    if (known !== undefined) return known;
    const value = this.older.get(key) ?? make();
    if (this.newer.size >= this.size) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(key, value);
    return value;
  }
}

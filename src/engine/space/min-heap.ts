/** A binary heap that gives back the item of lowest rank first. */
export class MinHeap<T> {
  private readonly items: T[] = [];
  private readonly ranks: number[] = [];

  push(item: T, rank: number): void {
    let hole = this.items.length;
    while (hole > 0 && this.rankAt((hole - 1) >> 1) > rank) hole = this.fill(hole, (hole - 1) >> 1);
    this.items[hole] = item;
    this.ranks[hole] = rank;
  }

  pop(): T | undefined {
    const first = this.items[0];
    const last = this.items.pop() as T;
    const rank = this.ranks.pop() as number;
    const size = this.items.length;
    if (size === 0) return first;
    let hole = 0;
    for (let child = 1; child < size; child = hole * 2 + 1) {
      if (child + 1 < size && this.rankAt(child + 1) < this.rankAt(child)) child++;
      if (this.rankAt(child) >= rank) break;
      hole = this.fill(hole, child);
    }
    this.items[hole] = last;
    this.ranks[hole] = rank;
    return first;
  }

  private rankAt(index: number): number {
    return this.ranks[index] as number;
  }

  /** Moves an item into the hole, and returns the hole that this leaves. */
  private fill(hole: number, index: number): number {
    this.items[hole] = this.items[index] as T;
    this.ranks[hole] = this.rankAt(index);
    return index;
  }
}

import type { Point } from "../core/point.ts";
import type { LatticeBounds, NavLattice } from "./nav-lattice.ts";

/** The side of a block, in cells. */
const BLOCK_SIZE = 32;

/**
 * The cells of one block that are connected within that block. Local regions that are known to be connected form a
 * union-find set, which is a complete region once all its members have been expanded. Sets are discarded at every edit,
 * so their links are stored here to avoid allocation.
 */
class LocalRegion {
  /** The cells just beyond the block's edge that this region leads to, one for each opening. */
  readonly exits: number[] = [];
  /** The links below are valid only while this equals the generation of the `ConnectedRegions`. */
  generation = -1;
  /** The union-find parent, which leads to the root of this region's set. */
  parent: LocalRegion = this;
  /** On a root, these are the two ends of the queue of regions that have yet to be expanded. */
  first: LocalRegion | undefined = undefined;
  last: LocalRegion = this;
  next: LocalRegion | undefined = undefined;
}

interface RegionBlock {
  /** For each cell, row by row, the index of its local region in `regions`, plus one. */
  readonly labels: Uint16Array;
  readonly regions: LocalRegion[];
}

/**
 * A connectivity cache that says whether two cells of a lattice have a route between them. It is computed lazily, one
 * block at a time.
 */
export class ConnectedRegions {
  /** The blocks, keyed by the index of their top left cell. */
  private readonly blocks = new Map<number, RegionBlock>();
  private generation = 0;

  constructor(private readonly lattice: NavLattice) {}

  /** Call this when the cells in a box may have changed. */
  invalidate({ left, top, right, bottom }: LatticeBounds): void {
    this.generation++;
    // A block's exits lie a cell beyond it.
    for (let y = Math.floor((top - 1) / BLOCK_SIZE) * BLOCK_SIZE; y <= bottom + 1; y += BLOCK_SIZE) {
      for (let x = Math.floor((left - 1) / BLOCK_SIZE) * BLOCK_SIZE; x <= right + 1; x += BLOCK_SIZE) {
        const block = this.blocks.get(y * this.lattice.width + x);
        if (block?.regions.splice(0).length) block.labels.fill(0);
      }
    }
  }

  /**
   * Both cells must be open. The search expands from each in turn, so learning that there is no route costs only the
   * smaller region.
   */
  areConnected(a: Point, b: Point): boolean {
    const [from, to] = [this.localRegionAt(a.x, a.y), this.localRegionAt(b.x, b.y)];
    while (this.findRoot(from) !== this.findRoot(to)) {
      if (!this.findRoot(from).first || !this.findRoot(to).first) return false;
      this.spread(from);
      this.spread(to);
    }
    return true;
  }

  private findRoot(region: LocalRegion): LocalRegion {
    if (region.generation !== this.generation) {
      region.generation = this.generation;
      region.parent = region.first = region.last = region;
      region.next = undefined;
    }
    let member = region;
    for (; member.parent !== member; member = member.parent) member.parent = member.parent.parent;
    return member;
  }

  private spread(member: LocalRegion): void {
    const { width } = this.lattice;
    const root = this.findRoot(member);
    const exits = root.first?.exits ?? [];
    root.first = root.first?.next;
    for (const exit of exits) {
      const other = this.findRoot(this.localRegionAt(exit % width, Math.floor(exit / width)));
      if (other === root) continue;
      other.parent = root;
      if (!other.first) continue;
      if (root.first) root.last.next = other.first;
      else root.first = other.first;
      root.last = other.last;
    }
  }

  private localRegionAt(x: number, y: number): LocalRegion {
    const left = x - (x % BLOCK_SIZE);
    const top = y - (y % BLOCK_SIZE);
    const corner = top * this.lattice.width + left;
    let block = this.blocks.get(corner);
    if (!block) {
      block = { labels: new Uint16Array(BLOCK_SIZE * BLOCK_SIZE), regions: [] };
      this.blocks.set(corner, block);
    }
    const place = (y - top) * BLOCK_SIZE + x - left;
    if (block.labels[place] === 0) this.fill(block, corner, place);
    return block.regions[(block.labels[place] as number) - 1] as LocalRegion;
  }

  /**
   * Labels a new local region by a scanline flood fill. Diagonal steps cut no corners, so they connect nothing more.
   */
  private fill({ labels, regions }: RegionBlock, corner: number, seed: number): void {
    const { lattice } = this;
    const { width } = lattice;
    const region = new LocalRegion();
    const { exits } = region;
    const label = regions.push(region);
    const waiting = [seed];
    for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
      if (labels[place] !== 0) continue;
      const y = Math.floor(place / BLOCK_SIZE);
      const row = corner + y * width;
      let left = place % BLOCK_SIZE;
      let right = left;
      while (left > 0 && lattice.isOpen(row + left - 1)) left--;
      while (right < BLOCK_SIZE - 1 && lattice.isOpen(row + right + 1)) right++;
      labels.fill(label, y * BLOCK_SIZE + left, y * BLOCK_SIZE + right + 1);
      if (left === 0 && this.opensAt(row, -1, y)) exits.push(row - 1);
      if (right === BLOCK_SIZE - 1 && this.opensAt(row + right, 1, y)) exits.push(row + BLOCK_SIZE);
      for (let next = y - 1; next <= y + 1; next += 2) {
        const beside = corner + next * width;
        for (let x = left; x <= right; x++) {
          if (!lattice.isOpen(beside + x) || (x > left && lattice.isOpen(beside + x - 1))) continue;
          if (next < 0 || next === BLOCK_SIZE) exits.push(beside + x);
          else waiting.push(next * BLOCK_SIZE + x);
        }
      }
    }
  }

  /** Whether an opening in the block's east or west edge starts in row `y`, one step from a cell. */
  private opensAt(cell: number, step: number, y: number): boolean {
    const { lattice } = this;
    const above = cell - lattice.width;
    return lattice.isOpen(cell + step) && (y === 0 || !lattice.isOpen(above) || !lattice.isOpen(above + step));
  }
}

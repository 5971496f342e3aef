import type { Point } from "../core/point.ts";
import type { Box, Lattice } from "./lattice.ts";

/** The side of a block, in cells. */
const SIDE = 32;

/**
 * The cells of one block that are connected within that block. Local regions that are known to be connected form a
 * union-find set, which is a complete region once all its members have been expanded. Sets are discarded at every edit,
 * so their links are stored here to avoid allocation.
 */
class Patch {
  /** The cells just beyond the block's edge that this region leads to, one for each opening. */
  readonly exits: number[] = [];
  /** The links below are valid only while this equals the generation of the `ConnectedRegions`. */
  era = -1;
  /** The union-find parent, which leads to the root of this region's set. */
  leader: Patch = this;
  /** On a root, these are the two ends of the queue of regions that have yet to be expanded. */
  first: Patch | undefined = undefined;
  last: Patch = this;
  next: Patch | undefined = undefined;
}

interface Block {
  /** For each cell, row by row, the index of its local region in `regions`, plus one. */
  readonly labels: Uint16Array;
  readonly patches: Patch[];
}

/**
 * A connectivity cache that says whether two cells of a lattice have a route between them. It is computed lazily, one
 * block at a time.
 */
export class Regions {
  private readonly lattice: Lattice;
  /** The blocks, keyed by the index of their top left cell. */
  private readonly blocks = new Map<number, Block>();
  private era = 0;

  constructor(lattice: Lattice) {
    this.lattice = lattice;
  }

  /** Call this when the cells in a box may have changed. */
  forget({ left, top, right, bottom }: Box): void {
    this.era++;
    // A block's exits lie a cell beyond it.
    for (let y = Math.floor((top - 1) / SIDE) * SIDE; y <= bottom + 1; y += SIDE) {
      for (let x = Math.floor((left - 1) / SIDE) * SIDE; x <= right + 1; x += SIDE) {
        const block = this.blocks.get(y * this.lattice.width + x);
        if (block?.patches.splice(0).length) block.labels.fill(0);
      }
    }
  }

  /**
   * Both cells must be open. The search expands from each in turn, so learning that there is no route costs only the
   * smaller region.
   */
  areJoined(a: Point, b: Point): boolean {
    const [from, to] = [this.patchAt(a.x, a.y), this.patchAt(b.x, b.y)];
    while (this.floodOf(from) !== this.floodOf(to)) {
      if (!this.floodOf(from).first || !this.floodOf(to).first) return false;
      this.spread(from);
      this.spread(to);
    }
    return true;
  }

  private floodOf(patch: Patch): Patch {
    if (patch.era !== this.era) {
      patch.era = this.era;
      patch.leader = patch.first = patch.last = patch;
      patch.next = undefined;
    }
    let member = patch;
    for (; member.leader !== member; member = member.leader) member.leader = member.leader.leader;
    return member;
  }

  private spread(member: Patch): void {
    const { width } = this.lattice;
    const flood = this.floodOf(member);
    const exits = flood.first?.exits ?? [];
    flood.first = flood.first?.next;
    for (const exit of exits) {
      const other = this.floodOf(this.patchAt(exit % width, Math.floor(exit / width)));
      if (other === flood) continue;
      other.leader = flood;
      if (!other.first) continue;
      if (flood.first) flood.last.next = other.first;
      else flood.first = other.first;
      flood.last = other.last;
    }
  }

  private patchAt(x: number, y: number): Patch {
    const left = x - (x % SIDE);
    const top = y - (y % SIDE);
    const corner = top * this.lattice.width + left;
    let block = this.blocks.get(corner);
    if (!block) {
      block = { labels: new Uint16Array(SIDE * SIDE), patches: [] };
      this.blocks.set(corner, block);
    }
    const place = (y - top) * SIDE + x - left;
    if (block.labels[place] === 0) this.fill(block, corner, place);
    return block.patches[(block.labels[place] as number) - 1] as Patch;
  }

  /**
   * Labels a new local region by a scanline flood fill. Diagonal steps cut no corners, so they connect nothing more.
   */
  private fill({ labels, patches }: Block, corner: number, seed: number): void {
    const { lattice } = this;
    const { width } = lattice;
    const patch = new Patch();
    const { exits } = patch;
    const label = patches.push(patch);
    const waiting = [seed];
    for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
      if (labels[place] !== 0) continue;
      const y = Math.floor(place / SIDE);
      const row = corner + y * width;
      let left = place % SIDE;
      let right = left;
      while (left > 0 && lattice.isOpen(row + left - 1)) left--;
      while (right < SIDE - 1 && lattice.isOpen(row + right + 1)) right++;
      labels.fill(label, y * SIDE + left, y * SIDE + right + 1);
      if (left === 0 && this.opensAt(row, -1, y)) exits.push(row - 1);
      if (right === SIDE - 1 && this.opensAt(row + right, 1, y)) exits.push(row + SIDE);
      for (let next = y - 1; next <= y + 1; next += 2) {
        const beside = corner + next * width;
        for (let x = left; x <= right; x++) {
          if (!lattice.isOpen(beside + x) || (x > left && lattice.isOpen(beside + x - 1))) continue;
          if (next < 0 || next === SIDE) exits.push(beside + x);
          else waiting.push(next * SIDE + x);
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

// Which cells of a lattice have a way between them. It is worked out only where it is asked, a block at a time.
import type { Point } from "../core/point.ts";
import type { Box, Lattice } from "./lattice.ts";

/** The side of a block, in cells. */
const SIDE = 32;

/** The cells of one block that are joined inside it. */
interface Patch {
  /** Cells just over the block's edge that it leads to: one for each opening. */
  readonly exits: number[];
}

interface Block {
  /** For each cell, row by row, its patch's place in `patches` plus one. */
  readonly labels: Uint16Array;
  readonly patches: Patch[];
}

/** Patches that are known to be joined. It is a whole region once it has spread from them all. */
interface Flood {
  readonly patches: Patch[];
  /** Those of its patches that it has yet to spread from. */
  readonly front: Patch[];
}

export class Regions {
  private readonly lattice: Lattice;
  /** By their top left cell. */
  private readonly blocks = new Map<number, Block>();
  private floods = new Map<Patch, Flood>();

  constructor(lattice: Lattice) {
    this.lattice = lattice;
  }

  /** Tells it that the cells in a box may have changed. */
  forget({ left, top, right, bottom }: Box): void {
    // V8 chains a cleared map to its old contents, which then outlive the quick collections.
    if (this.floods.size > 0) this.floods = new Map();
    // A block's exits lie a cell beyond it.
    for (let y = Math.floor((top - 1) / SIDE) * SIDE; y <= bottom + 1; y += SIDE) {
      for (let x = Math.floor((left - 1) / SIDE) * SIDE; x <= right + 1; x += SIDE) {
        this.blocks.delete(y * this.lattice.width + x);
      }
    }
  }

  /** Takes two open cells. Both spread by turns, so learning that there is no way costs only the smaller region. */
  areJoined(a: Point, b: Point): boolean {
    const [from, to] = [this.patchAt(a.x, a.y), this.patchAt(b.x, b.y)];
    while (this.floodOf(from) !== this.floodOf(to)) {
      if (this.floodOf(from).front.length === 0 || this.floodOf(to).front.length === 0) return false;
      this.spread(from);
      this.spread(to);
    }
    return true;
  }

  private floodOf(patch: Patch): Flood {
    let flood = this.floods.get(patch);
    if (!flood) {
      flood = { patches: [patch], front: [patch] };
      this.floods.set(patch, flood);
    }
    return flood;
  }

  private spread(member: Patch): void {
    const { width } = this.lattice;
    for (const exit of this.floodOf(member).front.shift()?.exits ?? []) {
      this.join(this.floodOf(member), this.floodOf(this.patchAt(exit % width, Math.floor(exit / width))));
    }
  }

  private join(a: Flood, b: Flood): void {
    if (a === b) return;
    const [larger, smaller] = a.patches.length >= b.patches.length ? [a, b] : [b, a];
    for (const patch of smaller.front) larger.front.push(patch);
    for (const patch of smaller.patches) {
      larger.patches.push(patch);
      this.floods.set(patch, larger);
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

  /** Labels a new patch. Diagonal steps cut no corners, so they join nothing that straight ones do not. */
  private fill({ labels, patches }: Block, corner: number, seed: number): void {
    const { lattice } = this;
    const exits: number[] = [];
    const label = patches.push({ exits });
    const waiting = [seed];
    const reach = (x: number, y: number, dx: number, dy: number) => {
      const here = corner + y * lattice.width + x;
      const next = here + dy * lattice.width + dx;
      if (!lattice.isOpen(next)) return;
      if (x + dx < 0 || x + dx === SIDE || y + dy < 0 || y + dy === SIDE) {
        const back = dx === 0 ? 1 : lattice.width;
        const opensHere = (dx === 0 ? x : y) === 0 || !lattice.isOpen(here - back) || !lattice.isOpen(next - back);
        if (opensHere) exits.push(next);
        return;
      }
      const place = (y + dy) * SIDE + x + dx;
      if (labels[place] === 0) waiting.push(place);
      labels[place] = label;
    };
    labels[seed] = label;
    for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
      const x = place % SIDE;
      const y = (place - x) / SIDE;
      reach(x, y, 1, 0);
      reach(x, y, -1, 0);
      reach(x, y, 0, 1);
      reach(x, y, 0, -1);
    }
  }
}

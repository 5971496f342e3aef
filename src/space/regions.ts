import type { Point } from "../core/point.ts";
import { type Clearance, navGap } from "./clearance.ts";
import type { Passability } from "./jump-points.ts";

const CLOSED = 0;
const UNLABELLED = -1;

/** The nav cells that one kind of walker may stand on, labelled so that those with a way between them match. */
export class Regions implements Passability {
  readonly width: number;
  readonly height: number;
  private readonly labels: Int32Array;

  /** `needed` is the least squared clearance, from 1 up. `barred` are cells of the grid, in whole coordinates. */
  constructor(clearance: Clearance, needed: number, barred: readonly Point[]) {
    this.width = clearance.width;
    this.height = clearance.height;
    this.labels = new Int32Array(this.width * this.height);
    for (let j = 0; j < this.height; j++) {
      for (let i = 0; i < this.width; i++) {
        if (clearance.squaredAt(i, j) >= needed) this.labels[j * this.width + i] = UNLABELLED;
      }
    }
    for (const cell of barred) this.closeAround(cell, needed);
    for (let index = 0; index < this.labels.length; index++) {
      if (this.labels[index] === UNLABELLED) this.flood(index);
    }
  }

  isOpen(i: number, j: number): boolean {
    return this.regionAt(i, j) !== CLOSED;
  }

  regionAt(i: number, j: number): number {
    const inside = i >= 0 && j >= 0 && i < this.width && j < this.height;
    return inside ? (this.labels[j * this.width + i] as number) : CLOSED;
  }

  private closeAround({ x, y }: Point, needed: number): void {
    const range = Math.floor(Math.sqrt(needed));
    for (let j = y * 2 - range; j <= y * 2 + 2 + range; j++) {
      for (let i = x * 2 - range; i <= x * 2 + 2 + range; i++) {
        const across = navGap(i, x);
        const down = navGap(j, y);
        if (across * across + down * down < needed && this.isOpen(i, j)) this.labels[j * this.width + i] = CLOSED;
      }
    }
  }

  /** Diagonal steps cut no corners, so they join nothing new. The rim has no clearance, so rows never wrap. */
  private flood(seed: number): void {
    const { labels, width } = this;
    const waiting = [seed];
    const reach = (index: number) => {
      if (labels[index] !== UNLABELLED) return;
      labels[index] = seed;
      waiting.push(index);
    };
    labels[seed] = seed;
    for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
      reach(index - width);
      reach(index + width);
      reach(index - 1);
      reach(index + 1);
    }
  }
}

// Rays stop at the face of an opaque cell, so walls' tops and tall furniture are lit and seen a whole cell at a time.
import type { Point } from "../../../core/point.ts";
import { Flag, type Terrain } from "../../../space/grid.ts";
import { approach } from "../motion.ts";
import type { Outline } from "./outline.ts";
import { levelAt, type Shine, storedLight } from "./shine.ts";

const SECONDS_TO_SHOW = 0.1;
const SECONDS_TO_HIDE = 0.3;
/** Walls, windows and doors. */
const PARTITION = Flag.opaque | Flag.sealed | Flag.gate;

export class Blocks {
  readonly width: number;
  readonly height: number;
  /** Four bytes a cell: its light, then 0 if it is clear, or from 1 to 255 as it goes from unseen to seen. */
  readonly pixels: Uint8ClampedArray;
  private readonly grid: Terrain;
  /** With the sides that they are seen from. */
  private readonly seen = new Map<number, number>();
  /** How far each has faded in, for those that have at all. */
  private readonly shown = new Map<number, number>();
  private readonly fresh = new Set<number>();

  constructor(grid: Terrain) {
    this.grid = grid;
    this.width = grid.width;
    this.height = Math.max(1, grid.height);
    this.pixels = new Uint8ClampedArray(4 * this.width * this.height);
    for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) this.cellChanged({ x, y });
  }

  cellChanged({ x, y }: Point): void {
    const index = y * this.width + x;
    this.pixels[4 * index + 3] = this.grid.flagsAt(x, y) & Flag.opaque ? 1 : 0;
    this.shown.delete(index);
    // A door that shuts in plain view must not blink.
    this.fresh.add(index);
  }

  isSeen({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && this.seen.has(Math.floor(y) * this.width + Math.floor(x));
  }

  /** Starts a frame: what is seen fades in and loses its light, for `light` to add again. The rest fades out. */
  see(views: readonly Outline[], seconds: number): void {
    const { seen, shown, pixels } = this;
    seen.clear();
    for (const { blocks } of views) {
      for (const [index, sides] of blocks) if (pixels[4 * index + 3]) seen.set(index, (seen.get(index) ?? 0) | sides);
    }
    for (const index of seen.keys()) {
      pixels[4 * index] = pixels[4 * index + 1] = pixels[4 * index + 2] = 0;
      if (!shown.has(index)) shown.set(index, this.fresh.has(index) ? 1 : 0);
    }
    this.fresh.clear();
    for (const [index, was] of shown) {
      const share = seen.has(index)
        ? approach(was, 1, seconds / SECONDS_TO_SHOW)
        : approach(was, 0, seconds / SECONDS_TO_HIDE);
      pixels[4 * index + 3] = 1 + 254 * share;
      if (share > 0) shown.set(index, share);
      else shown.delete(index);
    }
  }

  light(shine: Shine): void {
    const { pixels, width } = this;
    const channels = storedLight(shine.color);
    for (const [index, sides] of shine.outline.blocks) {
      const seenSides = this.seen.get(index);
      const x = index % width;
      const y = Math.floor(index / width);
      // A wall between two rooms takes its light from the one that it is seen from.
      if (!seenSides || (!(sides & seenSides) && this.divides(x, y))) continue;
      const level = 255 * levelAt(shine, x + 0.5, y + 0.5);
      for (let channel = 0; channel < 3; channel++) {
        pixels[4 * index + channel] = (pixels[4 * index + channel] ?? 0) + (channels[channel] ?? 0) * level;
      }
    }
  }

  private divides(x: number, y: number): boolean {
    const parts = (dx: number, dy: number) => (this.grid.flagsAt(x + dx, y + dy) & PARTITION) !== 0;
    return (parts(-1, 0) && parts(1, 0)) || (parts(0, -1) && parts(0, 1));
  }
}

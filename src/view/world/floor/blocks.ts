// Rays stop at the face of an opaque cell, so walls' tops and tall furniture are lit and seen a whole cell at a time.
import { clamp, distance, type Point } from "../../../core/point.ts";
import { Flag, type Terrain } from "../../../space/grid.ts";
import { channelsOf } from "../../palette.ts";
import { approach } from "../motion.ts";
import type { Outline } from "./outline.ts";

const SECONDS_TO_SHOW = 0.1;
const SECONDS_TO_HIDE = 0.3;

export class Blocks {
  readonly width: number;
  readonly height: number;
  /** Four bytes a cell: its light, then 0 if it is clear, or from 1 to 255 as it goes from unseen to seen. */
  readonly pixels: Uint8ClampedArray;
  private readonly grid: Terrain;
  private readonly seen = new Set<number>();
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
    for (const { blocks } of views) for (const index of blocks) seen.add(index);
    for (const index of seen) {
      pixels.fill(0, 4 * index, 4 * index + 3);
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

  light({ beam, blocks }: Outline, color: number, strength: number): void {
    const { pixels, width } = this;
    const channels = channelsOf(color);
    for (const index of blocks) {
      if (!this.seen.has(index)) continue;
      const middle = { x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 };
      const share = clamp(strength * (1 - distance(beam, middle) / beam.reach), 0, 1);
      for (const [channel, level] of channels.entries()) {
        const old = pixels[4 * index + channel] ?? 0;
        pixels[4 * index + channel] = old + (255 - old) * level * share;
      }
    }
  }
}

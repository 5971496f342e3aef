import type { Point } from "../../../engine/core/point.ts";
import { CellFlag, type CollisionGrid } from "../../../engine/space/grid.ts";
import { approach } from "../easing.ts";
import { type LightArea, storedLight } from "./light-area.ts";
import type { VisibilityPolygon } from "./visibility-polygon.ts";

const SECONDS_TO_SHOW = 0.1;
const SECONDS_TO_HIDE = 0.3;
/** Walls, windows and doors. */
const PARTITION = CellFlag.opaque | CellFlag.sealed | CellFlag.gate;

/**
 * The pixels of a texture that holds the light and visibility of each opaque cell. Rays stop at such a cell's face, so the tops of walls
 * and tall furniture are lit and revealed a whole cell at a time.
 */
export class WallLightMap {
  readonly width: number;
  readonly height: number;
  /**
   * Four bytes for each cell: its light in RGB, then an alpha from 1 (unseen) to 255 (seen). A clear cell has an alpha
   * of 0, and is red if it is outdoors.
   */
  readonly pixels: Uint8ClampedArray;
  /** The rows that have changed since `markUploaded`. At first that is all of them. */
  changed: { first: number; last: number };
  /** The visible cells by index, each with a mask of the sides that it is seen from. */
  private readonly seen = new Map<number, number>();
  /** How far each cell has faded in, for those above zero. */
  private readonly shown = new Map<number, number>();
  private readonly fresh = new Set<number>();
  private isNew = true;
  /**
   * True from `updateVisibility` until `markUploaded`. In a frame with no visibility update, the cells keep their
   * light.
   */
  private takesLight = false;

  constructor(
    private readonly grid: CollisionGrid,
    private readonly isOutdoors: (cell: Point) => boolean,
  ) {
    this.width = grid.width;
    this.height = Math.max(1, grid.height);
    this.pixels = new Uint8ClampedArray(4 * this.width * this.height);
    this.changed = { first: 0, last: this.height - 1 };
    for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) this.reset({ x, y });
  }

  markUploaded(): void {
    this.changed = { first: Infinity, last: -1 };
    this.takesLight = false;
  }

  cellChanged(cell: Point): void {
    const index = cell.y * this.width + cell.x;
    this.reset(cell);
    this.markRowChanged(index);
    this.shown.delete(index);
    // A door that shuts in plain view must not blink.
    this.fresh.add(index);
  }

  isSeen({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && this.seen.has(Math.floor(y) * this.width + Math.floor(x));
  }

  /**
   * Starts a frame. Visible cells fade in, and their light is cleared for `addLight` to add again. The others fade out.
   */
  updateVisibility(views: readonly VisibilityPolygon[], seconds: number): void {
    const { seen, shown, pixels } = this;
    seen.clear();
    for (const { blocks } of views) {
      for (const [index, sides] of blocks) if (pixels[4 * index + 3]) seen.set(index, (seen.get(index) ?? 0) | sides);
    }
    for (const index of seen.keys()) {
      pixels[4 * index] = pixels[4 * index + 1] = pixels[4 * index + 2] = 0;
      if (!shown.has(index)) shown.set(index, this.isNew || this.fresh.has(index) ? 1 : 0);
    }
    this.fresh.clear();
    this.isNew = false;
    this.takesLight = true;
    for (const [index, was] of shown) {
      const share = seen.has(index)
        ? approach(was, 1, seconds / SECONDS_TO_SHOW)
        : approach(was, 0, seconds / SECONDS_TO_HIDE);
      pixels[4 * index + 3] = 1 + 254 * share;
      this.markRowChanged(index);
      if (share > 0) shown.set(index, share);
      else shown.delete(index);
    }
  }

  /** `levelAt` gives the level of the light at a place, ignoring walls. */
  addLight(light: LightArea, levelAt: (light: LightArea, x: number, y: number) => number): void {
    if (!this.takesLight) return;
    const { pixels, width } = this;
    const channels = storedLight(light.color);
    for (const [index, sides] of light.polygon.blocks) {
      const seenSides = this.seen.get(index);
      const x = index % width;
      const y = Math.floor(index / width);
      // A wall between two rooms takes its light from the one that it is seen from.
      if (!seenSides || (!(sides & seenSides) && this.isPartition(x, y))) continue;
      const level = 255 * levelAt(light, x + 0.5, y + 0.5);
      for (let channel = 0; channel < 3; channel++) {
        pixels[4 * index + channel] = (pixels[4 * index + channel] ?? 0) + (channels[channel] ?? 0) * level;
      }
    }
  }

  private reset(cell: Point): void {
    const first = 4 * (cell.y * this.width + cell.x);
    const isOpaque = this.grid.flagsAt(cell.x, cell.y) & CellFlag.opaque;
    this.pixels[first] = !isOpaque && this.isOutdoors(cell) ? 255 : 0;
    this.pixels[first + 3] = isOpaque ? 1 : 0;
  }

  private markRowChanged(index: number): void {
    const [row, { changed }] = [Math.floor(index / this.width), this];
    changed.first = Math.min(changed.first, row);
    changed.last = Math.max(changed.last, row);
  }

  private isPartition(x: number, y: number): boolean {
    const parts = (dx: number, dy: number) => (this.grid.flagsAt(x + dx, y + dy) & PARTITION) !== 0;
    return (parts(-1, 0) && parts(1, 0)) || (parts(0, -1) && parts(0, 1));
  }
}

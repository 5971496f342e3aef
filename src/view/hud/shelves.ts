import type { Point } from "../../core/point.ts";

/** Things whose heights round up to the same multiple of this share a shelf. */
const HEIGHT_STEP = 4;

/** Finds room for rectangles in a larger one, in rows. Nothing is ever taken out. */
export class Shelves {
  private readonly width: number;
  private readonly height: number;
  /** Where the next thing of each height goes. */
  private readonly ends = new Map<number, Point>();
  private top = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** Gives its top left corner, unless there is no room. */
  place(width: number, height: number): Point | undefined {
    const shelf = HEIGHT_STEP * Math.ceil(height / HEIGHT_STEP);
    let spot = this.ends.get(shelf);
    if (!spot || spot.x + width > this.width) {
      if (width > this.width || this.top + shelf > this.height) return undefined;
      spot = { x: 0, y: this.top };
      this.top += shelf;
    }
    this.ends.set(shelf, { x: spot.x + width, y: spot.y });
    return spot;
  }
}

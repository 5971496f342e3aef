import type { Point } from "../../../engine/core/point.ts";

/** Rectangles whose heights round up to the same multiple of this share a row. */
const HEIGHT_STEP = 4;

/** A shelf packer, which places rectangles in rows inside a larger rectangle. Nothing is ever removed. */
export class AtlasPacker {
  /** The next free position in the row for each height. */
  private readonly ends = new Map<number, Point>();
  private top = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** Returns the rectangle's top left corner, or undefined if it does not fit. */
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

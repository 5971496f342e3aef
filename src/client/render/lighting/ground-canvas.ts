import type { FloorBounds } from "./floor-bounds.ts";
import type { PaintBatch } from "./paint-batch.ts";

/** An image of a whole level's floor, which keeps what is painted on it. */
export interface GroundCanvas {
  /** Clears one layer within an area, and paints the batch there. */
  repaint(layer: "light" | "sight", batch: PaintBatch, area: FloorBounds): void;
}

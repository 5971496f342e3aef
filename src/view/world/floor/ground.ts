import type { Bounds } from "./bounds.ts";
import type { Brush } from "./brush.ts";

/** An image of a whole level's floor, which keeps what is painted on it. */
export interface Ground {
  /** Clears one layer within an area, and paints the batch there. */
  repaint(layer: "light" | "sight", brush: Brush, area: Bounds): void;
}

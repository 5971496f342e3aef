import type { Bounds } from "./bounds.ts";
import type { Brush } from "./brush.ts";

/** A picture of a whole level's floor, which keeps what is painted on it. */
export interface Ground {
  /** Wipes one layer within an area, and paints the brush there. */
  repaint(layer: "light" | "sight", brush: Brush, area: Bounds): void;
}

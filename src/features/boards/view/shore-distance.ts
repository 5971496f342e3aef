import { cellsIn, grown } from "../../../engine/core/cell-geometry.ts";
import type { BoardTerrain } from "./board-terrain.ts";

/** The greatest distance from land that a texel can store, in metres. The texture extends this far beyond the board. */
export const SHORE_RANGE = 4;
const TEXELS_PER_METRE = 8;

export interface ShoreDistanceField {
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
}

/** Computes each texel's distance from land. Each coastal cell stamps its distances on the water around it. */
export function shoreDistancesOf(land: BoardTerrain): ShoreDistanceField {
  const [width, height] = [
    TEXELS_PER_METRE * (land.grid.width + 2 * SHORE_RANGE),
    TEXELS_PER_METRE * (land.grid.height + 2 * SHORE_RANGE),
  ];
  const bytes = new Uint8Array(width * height).fill(255);
  const coast = land.cells.filter((cell) =>
    cellsIn(grown({ ...cell, width: 1, height: 1 }, 1)).some((other) => !land.tileAt(other)),
  );
  const span = TEXELS_PER_METRE * (2 * SHORE_RANGE + 1);
  const gap = (texel: number) => Math.max(0, Math.abs((texel + 0.5) / TEXELS_PER_METRE - SHORE_RANGE - 0.5) - 0.5);
  const stamp = cellsIn({ x: 0, y: 0, width: span, height: span }).map(
    ({ x, y }) => (255 * Math.hypot(gap(x), gap(y))) / SHORE_RANGE,
  );
  for (const { x, y } of coast) {
    for (let index = 0; index < stamp.length; index++) {
      const at = (TEXELS_PER_METRE * y + Math.floor(index / span)) * width + TEXELS_PER_METRE * x + (index % span);
      bytes[at] = Math.min(bytes[at] as number, stamp[index] as number);
    }
  }
  return { width, height, bytes };
}

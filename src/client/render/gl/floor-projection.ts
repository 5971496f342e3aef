// Chooses the area of floor that the per-frame floor textures cover.

import type Phaser from "phaser";
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";

interface FloorProjection {
  readonly projection: Float32Array;
  /** The distance from the top of a floor texture to its bottom. */
  readonly metresHigh: number;
  /** The distance from the top of the screen to its bottom, at the depth for which line widths are computed. */
  readonly metresAtMiddle: number;
}

/**
 * From above, the textures cover the floor as the camera sees it, assuming a level floor that is `datum` metres high.
 */
export function overheadProjection(
  { matrix, y, fov, forward }: Phaser.GameObjects.Camera3D,
  datum: number,
): FloorProjection {
  const projection = matrix.val.map((value, at, all) => (at < 12 ? value : value + datum * (all[at - 8] as number)));
  const metresHigh = (2 * (y - datum) * Math.tan((fov * RADIANS_PER_DEGREE) / 2)) / -forward.y;
  return { projection, metresHigh, metresAtMiddle: metresHigh };
}

/** Half the side of the square that is mapped round a camera inside the level. */
const AROUND_METRES = 14;

/**
 * In first person, the textures are a top-down square, because walls and ceilings take their light from floor that is
 * out of view.
 */
export function firstPersonProjection({ x, z }: Phaser.GameObjects.Camera3D): FloorProjection {
  const scale = 1 / AROUND_METRES;
  // In whole metres, so that the edges of light do not crawl as the camera moves.
  const [left, top] = [Math.round(x) * scale, Math.round(z) * scale];
  const projection = Float32Array.of(scale, 0, 0, 0, 0, 0, 0, 0, 0, -scale, 0, 0, -left, top, 0, 1);
  return { projection, metresHigh: 2 * AROUND_METRES, metresAtMiddle: 6 };
}

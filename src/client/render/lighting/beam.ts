import type { Point } from "../../../engine/core/point.ts";

/** A source of sight or light. Angles are in degrees. */
export interface Beam extends Point {
  readonly reach: number;
  readonly facing: number;
  readonly angle: number;
}

// Computes the shape of the shadow that a box casts from a lamp above it.

import type { Beam } from "../../../../client/render/lighting/beam.ts";
import { disc } from "../../../../client/render/lighting/paint-batch.ts";
import { bearing, RADIANS_PER_DEGREE } from "../../../../engine/core/angle.ts";
import { clamp, distance, lerpPoint, type Point } from "../../../../engine/core/point.ts";
import { CellFlag, type CollisionGrid } from "../../../../engine/space/grid.ts";
import { castRay } from "../../../../engine/space/raycast.ts";

export interface ShadowCaster extends Point {
  readonly facing: number;
  readonly length: number;
  readonly breadth: number;
  readonly height: number;
}

export interface BoxShadow {
  /** From the box's middle, away from the lamp, as far as the shadow would go in the open. */
  readonly beam: Beam;
  /** The near and far corners on its right, then the far and near on its left. */
  readonly corners: readonly [Point, Point, Point, Point];
}

/** A shadow's length in metres, per metre of the box's height and per metre of distance from the lamp. */
const SLANT = 0.55;
const MAX_LENGTH = 2.4;
/** The edges blur inward, so the box is taken as this many metres larger all round. */
const BLUR = 0.05;
/** A shadow runs this far under a wall that stops it. */
const WALL_OVERLAP = 0.3;

/** Returns undefined for a box that is directly under the lamp. */
export function boxShadowOf(grid: CollisionGrid, lamp: Point, box: ShadowCaster): BoxShadow | undefined {
  const away = distance(lamp, box);
  if (away < 0.5) return undefined;
  const dx = (box.x - lamp.x) / away;
  const dy = (box.y - lamp.y) / away;
  const cos = Math.cos(box.facing * RADIANS_PER_DEGREE);
  const sin = Math.sin(box.facing * RADIANS_PER_DEGREE);
  const ahead = cos * dx + sin * dy;
  const aside = cos * dy - sin * dx;
  const long = box.length / 2 + BLUR;
  const wide = box.breadth / 2 + BLUR;
  // The corner furthest to the right, as the lamp sees it. The one opposite is the furthest to the left.
  const forward = aside > 0 ? -long : long;
  const right = ahead > 0 ? wide : -wide;
  const offset = { x: cos * forward - sin * right, y: sin * forward + cos * right };
  const reach = long * Math.abs(ahead) + wide * Math.abs(aside) + Math.min(MAX_LENGTH, SLANT * box.height * away);
  const half = offset.y * dx - offset.x * dy;
  const edge = (side: number) => {
    const near = { x: box.x + side * offset.x, y: box.y + side * offset.y };
    const out = side * half * clamp(1 + reach / away, 1, 1.6);
    const far = { x: box.x + dx * reach - dy * out, y: box.y + dy * reach + dx * out };
    const share = castRay(grid, box, far, CellFlag.opaque) + WALL_OVERLAP / reach;
    return [near, lerpPoint(near, far, Math.min(1, share))] as const;
  };
  const [[nearRight, farRight], [nearLeft, farLeft]] = [edge(1), edge(-1)];
  return { beam: disc(box, reach, bearing(lamp, box)), corners: [nearRight, farRight, farLeft, nearLeft] };
}

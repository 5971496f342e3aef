// The camera of pictures, and how it is fitted to a subject.
import { Transform } from "../../../../client/render/gl/transform.ts";
import type { Quads } from "../../../models/view/mesher.ts";
import { chained, cornerOf, type Shot, type Solid, type Vector } from "./solid.ts";

/** What a picture shows, in metres of the view: its centre, and the length of its side. */
export interface Framing {
  readonly x: number;
  readonly y: number;
  readonly span: number;
  /** The point on the floor, forward and to the right, about which the subject turns. */
  readonly pivot: readonly [number, number];
}

/** The radians by which the camera is ahead of the subject's right side. */
const YAW = 0.42;

const STEPS = [-2, -1, 0, 1, 2];
const DIRECTIONS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z): Vector => [x, y, z])));
const hulls = new WeakMap<Quads, Iterable<number>>();

/** The indices of the corners that reach furthest in many directions. They are nearly a convex hull. */
function outermostCorners(quads: Quads): Iterable<number> {
  const { corners } = quads;
  const furthest = ([x, y, z]: Vector) => {
    let best = 0;
    let most = -Infinity;
    for (let at = 0; at < corners.length; at += 3) {
      const reach = x * (corners[at] as number) + y * (corners[at + 1] as number) + z * (corners[at + 2] as number);
      if (reach <= most) continue;
      best = at / 3;
      most = reach;
    }
    return best;
  };
  const hull = hulls.get(quads) ?? (quads.count > 0 ? new Set(DIRECTIONS.map(furthest)) : []);
  hulls.set(quads, hull);
  return hull;
}

function* allCorners({ count }: Quads): Iterable<number> {
  for (let index = 0; index < 4 * count; index++) yield index;
}

/** Takes the subject's space to one in which x is to the right of the picture, y is up and z is towards the camera. */
export function cameraOf(pitch: number): Transform {
  return chained(new Transform().set(0, 0, 0, -YAW), new Transform().set(0, 0, 0, 0, pitch));
}

/** Turns a subject clockwise about its pivot, which it moves to the origin. */
export function turntable([forward, right]: Framing["pivot"], angle: number): Transform {
  return chained(new Transform().set(-forward, 0, -right, 0), new Transform().set(0, 0, 0, -angle));
}

/** Returns the middle and the size of the box round some solids, each of which is seen through a transform. */
function boundsOf(
  seen: readonly (readonly [Solid, Transform])[],
  cornersOf = allCorners,
): { middle: Vector; size: Vector } {
  const [least, most] = [
    [Infinity, Infinity, Infinity],
    [-Infinity, -Infinity, -Infinity],
  ];
  for (const [solid, transform] of seen) {
    for (const index of cornersOf(solid.quads)) {
      const corner = cornerOf(transform, solid.quads, index);
      for (let axis = 0; axis < 3; axis++) {
        least[axis] = Math.min(least[axis] as number, corner[axis] as number);
        most[axis] = Math.max(most[axis] as number, corner[axis] as number);
      }
    }
  }
  const each = (combine: (low: number, high: number) => number) =>
    least.map((low, axis) => combine(low, most[axis] as number)) as unknown as Vector;
  return { middle: each((low, high) => (low + high) / 2), size: each((low, high) => high - low) };
}

/** The tightest framing that holds one shot. For several shots it is quicker, and may be a few percent too tight. */
export function framingOf(shots: readonly Shot[]): Framing {
  const [forward, , right] = boundsOf(shots[0]?.solids.map((solid) => [solid, solid.transform]) ?? []).middle;
  const pivot = [forward || 0, right || 0] as const;
  const { middle, size } = boundsOf(
    shots.flatMap(({ solids, angle, pitch }) =>
      solids.map((solid) => [solid, chained(solid.transform, turntable(pivot, angle), cameraOf(pitch))] as const),
    ),
    shots.length > 1 ? outermostCorners : allCorners,
  );
  return { x: middle[0], y: middle[1], span: Math.max(size[0], size[1]), pivot };
}

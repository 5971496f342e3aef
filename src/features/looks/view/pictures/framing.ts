// The camera of pictures, and how it is fitted to a subject.
import { Transform } from "../../../../client/render/gl/transform.ts";
import { BOX_QUADS, chained, cornerOf, type Shot, type Solid, type Vector } from "./solid.ts";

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
/** Past this many quads, a model is framed by its box. */
const MAX_FRAMED_QUADS = 50_000;

/** Takes the subject's space to one in which x is to the right of the picture, y is up and z is towards the camera. */
export function cameraOf(pitch: number): Transform {
  return chained(new Transform().set(0, 0, 0, -YAW), new Transform().set(0, 0, 0, 0, pitch));
}

/** Turns a subject clockwise about its pivot, which it moves to the origin. */
export function turntable([forward, right]: Framing["pivot"], angle: number): Transform {
  return chained(new Transform().set(-forward, 0, -right, 0), new Transform().set(0, 0, 0, -angle));
}

/** Returns the middle and the size of the box round some solids, each of which is seen through a transform. */
function boundsOf(seen: readonly (readonly [Solid, Transform])[]): { middle: Vector; size: Vector } {
  const [least, most] = [
    [Infinity, Infinity, Infinity],
    [-Infinity, -Infinity, -Infinity],
  ];
  for (const [solid, transform] of seen) {
    const quads = solid.quads.count * seen.length > MAX_FRAMED_QUADS ? BOX_QUADS : solid.quads;
    for (let index = 0; index < 4 * quads.count; index++) {
      const corner = cornerOf(transform, quads, index);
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

/** The tightest framing that holds all of these shots. */
export function framingOf(shots: readonly Shot[]): Framing {
  const [forward, , right] = boundsOf(shots[0]?.solids.map((solid) => [solid, solid.transform]) ?? []).middle;
  const pivot = [forward || 0, right || 0] as const;
  const { middle, size } = boundsOf(
    shots.flatMap(({ solids, angle, pitch }) =>
      solids.map((solid) => [solid, chained(solid.transform, turntable(pivot, angle), cameraOf(pitch))] as const),
    ),
  );
  return { x: middle[0], y: middle[1], span: Math.max(size[0], size[1]), pivot };
}

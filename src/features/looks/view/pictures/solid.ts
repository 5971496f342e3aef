// The geometry that pictures are drawn from. As in the renderer, x is forward, y is up and z is to the right.
import type { TextureImage } from "../../../../client/render/gl/part-assets.ts";
import { Transform } from "../../../../client/render/gl/transform.ts";
import type { Quads } from "../../../models/view/mesher.ts";

export type Vector = readonly [number, number, number];

/** Red, green, blue and alpha for each pixel, from the top row down, as in `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** A box or a model, ready to be drawn. */
export interface Solid {
  /** Takes the unit cube to the subject's own space. */
  readonly transform: Transform;
  readonly quads: Quads;
  /** Gives the surface for one of the quads' `colors`. */
  surfaceOf(index: number): { readonly color: number; readonly glow: boolean };
  /** An image for each face of a box, in the order of `FACE_NORMALS`. */
  readonly images: readonly (TextureImage | undefined)[];
  /** The metres that one copy of an image is wide, or 0 if one copy is stretched over a face. */
  readonly repeatEvery: number;
  readonly fade: number;
}

/** Some solids, and how the camera sees them. */
export interface Shot {
  readonly solids: readonly Solid[];
  /** The radians by which the solids are turned clockwise. At 0 the camera sees their right side, and a little of their front. */
  readonly angle: number;
  /** The radians by which the camera looks down. */
  readonly pitch: number;
}

/** The unit cube. Each face starts at the lower left corner of its image, and the top edge of the top is at the front. */
export const BOX_QUADS: Quads = {
  count: 6,
  corners: Float32Array.from(
    ["+-+ +-- ++- +++", "--- --+ -++ -+-", "-+- -++ +++ ++-", "--+ --- +-- +-+", "--+ +-+ +++ -++", "+-- --- -+- ++-"]
      .join("")
      .replaceAll(" ", ""),
    (sign) => (sign === "+" ? 0.5 : -0.5),
  ),
  faces: Uint8Array.of(0, 1, 2, 3, 4, 5),
  colors: new Uint8Array(6),
};

function dotRow(rows: Float32Array, at: number, x: number, y: number, z: number, w: number): number {
  return (
    (rows[at] as number) * x +
    (rows[at + 1] as number) * y +
    (rows[at + 2] as number) * z +
    (rows[at + 3] as number) * w
  );
}

/** Transforms a point if `w` is 1, or a direction if it is 0. */
export function apply({ rows }: Transform, x: number, y: number, z: number, w: number): Vector {
  return [dotRow(rows, 0, x, y, z, w), dotRow(rows, 4, x, y, z, w), dotRow(rows, 8, x, y, z, w)];
}

export function cornerOf(transform: Transform, { corners }: Quads, index: number): Vector {
  const at = 3 * index;
  return apply(transform, corners[at] as number, corners[at + 1] as number, corners[at + 2] as number, 1);
}

/** Returns the transform that applies each of these in turn. */
export function chained(first: Transform, ...outer: Transform[]): Transform {
  const result = new Transform();
  result.rows.set(first.rows);
  for (const parent of outer) result.applyParent(parent);
  return result;
}

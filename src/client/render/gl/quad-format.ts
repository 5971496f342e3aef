// The format of the quads that models and textured boxes are made of. `part-placing.ts` reads it on the GPU.
import type { MeshVector } from "./mesh-builder.ts";
import type { FaceName } from "./part-assets.ts";

export const FLOATS_PER_QUAD = 8;

/** A face's index is twice the axis of its normal, plus 1 if the normal points the negative way. */
export const FACE_NAMES: readonly FaceName[] = ["front", "back", "top", "bottom", "right", "left"];

export const QuadFlag = {
  glow: 1,
  /** The quad takes the seat's colour, if its part has one. */
  seatColor: 2,
  /** The quad takes the part's colour, if the part has one. */
  tinted: 4,
  /** The quad is drawn from behind too, and has no outline. */
  twoSided: 8,
  /** These four say which sides of the quad are edges of the shape, and so get a line. */
  leftEdge: 16,
  rightEdge: 32,
  lowerEdge: 64,
  upperEdge: 128,
  /** The quad's colour is multiplied by the part's. */
  multiplied: 256,
  /** The quad belongs to a voxel model. `writeQuad` sets this. */
  voxel: 512,
} as const;

export const ALL_EDGES = QuadFlag.leftEdge | QuadFlag.rightEdge | QuadFlag.lowerEdge | QuadFlag.upperEdge;

/**
 * A rectangle in a cube of side 1 around the origin, where x is forward, y is up and z is to the right. Its width and
 * height are as seen from outside. The upper side of a level quad is towards the front.
 */
export interface Quad {
  readonly face: number;
  readonly centre: MeshVector;
  readonly width: number;
  readonly height: number;
  readonly flags: number;
  /**
   * A voxel's quad has a colour, and a `shade` that multiplies whichever colour it takes. A box's quad has the part's
   * colour, and the image in a slot of the atlas.
   */
  readonly paint:
    | { readonly color: number; readonly shade: number }
    | { readonly slot: number; readonly repeatEvery: number };
}

export function writeQuad(quads: Float32Array, index: number, quad: Quad): void {
  const { face, centre, width, height, flags, paint } = quad;
  const [first, second, kind] =
    "color" in paint ? [paint.color, paint.shade, QuadFlag.voxel] : [paint.repeatEvery, paint.slot, 0];
  quads.set([...centre, first, width, height, face + 8 * (flags | kind), second], index * FLOATS_PER_QUAD);
}

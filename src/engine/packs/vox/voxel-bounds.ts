// The limits on voxel models, and the boxes of voxels that they are measured by.

/** Three whole numbers, one for each axis. */
export type VoxelVector = readonly [number, number, number];

export const AXES = [0, 1, 2] as const;
export type Axis = (typeof AXES)[number];

export function mapAxes(valueFor: (axis: Axis) => number): VoxelVector {
  return [valueFor(0), valueFor(1), valueFor(2)];
}

/** A box of voxels, which includes both `min` and `max`. */
export interface VoxelBounds {
  readonly min: VoxelVector;
  readonly max: VoxelVector;
}

export const NO_BOUNDS: VoxelBounds = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };

export function unionOf(a: VoxelBounds, b: VoxelBounds): VoxelBounds {
  return {
    min: mapAxes((axis) => Math.min(a.min[axis], b.min[axis])),
    max: mapAxes((axis) => Math.max(a.max[axis], b.max[axis])),
  };
}

export function sizeOfBounds({ min, max }: VoxelBounds): VoxelVector {
  return mapAxes((axis) => max[axis] - min[axis] + 1);
}

/** How large a model may be. docs/models.md lists these. */
export const MODEL_LIMITS = {
  /** Voxels along each axis. */
  side: 256,
  frames: 128,
  /** Filled voxels, in all frames together. A shape counts once for each time that it is placed. */
  voxels: 1_000_000,
  /** Filled and empty voxels, in all frames together. Each takes a byte once the model is decoded. */
  volume: 256 * 256 * 256,
  colors: 255,
  fileBytes: 16 * 1024 * 1024,
  /** The chunks of a .vox file, and also the nodes that are met on walking its scene once for each frame. */
  nodes: 100_000,
  /** How deep the nodes of a scene may be nested. */
  depth: 128,
} as const;

/** Writes a whole number with commas between its thousands. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Says why a model of this size is too large, if it is. The text follows a subject, such as "This model". */
export function sizeFlawOf(size: VoxelVector, frames: number): string | undefined {
  const measure = `is ${size.map(withCommas).join(" by ")} voxels`;
  if (size.some((side) => side > MODEL_LIMITS.side))
    return `${measure}, and a model may be ${MODEL_LIMITS.side} voxels along each side at most.`;
  if (size[0] * size[1] * size[2] * frames > MODEL_LIMITS.volume)
    return `${measure} in each of ${frames} frames, and those four numbers multiplied may be ${withCommas(MODEL_LIMITS.volume)} at most.`;
  return undefined;
}

export const TOO_MANY_VOXELS = `has more than ${withCommas(MODEL_LIMITS.voxels)} voxels, which is the most that a model may have in all its frames together.`;
export const TOO_MANY_FRAMES = `has more than ${MODEL_LIMITS.frames} frames, which is the most that a model may have.`;

// Measures a .vox file without decoding it. The work grows only with the file's length, and with the limits.
import type { VoxFacts } from "../../script/pack-asset.ts";
import { VoxError } from "./chunk-reader.ts";
import { readVoxFile, type VoxColor, type VoxShape } from "./vox-file.ts";
import { type GridTransform, type Placement, placementsOf, transformed } from "./vox-scene.ts";
import { mapAxes, NO_BOUNDS, sizeFlawOf, sizeOfBounds, unionOf, type VoxelBounds } from "./voxel-bounds.ts";

export function transformedBounds(transform: GridTransform, { min, max }: VoxelBounds): VoxelBounds {
  const [a, b] = [transformed(transform, min), transformed(transform, max)];
  return unionOf({ min: a, max: a }, { min: b, max: b });
}

/** Returns the box round a shape's voxels, if it has any, and adds their palette indices to `used`. */
function scanShape({ voxels }: VoxShape, used: Set<number>): VoxelBounds | undefined {
  const min: [number, number, number] = [255, 255, 255];
  const max: [number, number, number] = [-1, -1, -1];
  for (let start = 0; start < voxels.length; start += 4) {
    const index = voxels[start + 3] as number;
    if (index === 0) continue;
    used.add(index);
    for (let axis = 0; axis < 3; axis++) {
      const value = voxels[start + axis] as number;
      min[axis] = Math.min(min[axis] as number, value);
      max[axis] = Math.max(max[axis] as number, value);
    }
  }
  return max[0] < 0 ? undefined : { min, max };
}

function measure(frames: readonly Placement[][], palette: readonly VoxColor[], nodes: number): VoxFacts {
  const scanned = new Map<VoxShape, VoxelBounds | undefined>();
  const used = new Set<number>();
  let [filled, canvas, count] = [NO_BOUNDS, NO_BOUNDS, 0];
  for (const { shape, transform } of frames.flat()) {
    if (!scanned.has(shape)) scanned.set(shape, scanShape(shape, used));
    const own = scanned.get(shape);
    if (!own) continue;
    const whole = unionOf(own, { min: [0, 0, 0], max: mapAxes((axis) => Math.max(0, shape.size[axis] - 1)) });
    filled = unionOf(filled, transformedBounds(transform, own));
    canvas = unionOf(canvas, transformedBounds(transform, whole));
    count += shape.voxels.length / 4;
  }
  if (count === 0) throw new VoxError("has no voxels, or only hidden ones.");
  const flaw = sizeFlawOf(sizeOfBounds(filled), frames.length);
  if (flaw) throw new VoxError(flaw);
  const colors = palette.flatMap((entry, stored) => (used.has(stored) ? { ...entry, stored } : []));
  return { frames: frames.length, count, nodes, filled, canvas, colors };
}

/** Why a file cannot be used, and how many nodes of its scene were walked before that was found. */
interface VoxFlaw {
  readonly flaw: string;
  readonly nodes: number;
}

/** Returns the facts of a .vox file, or why it cannot be used. The flaw follows the file's name, as in "is empty.". */
export function inspectVox(bytes: Uint8Array): { readonly voxels: VoxFacts } | VoxFlaw {
  const walked = { nodes: 0 };
  try {
    const file = readVoxFile(bytes);
    const frames = placementsOf(file, walked);
    return { voxels: measure(frames, file.palette, walked.nodes) };
  } catch (error) {
    if (error instanceof VoxError) return { flaw: error.message, ...walked };
    throw error;
  }
}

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

function measure(frames: readonly Placement[][], palette: readonly VoxColor[]): VoxFacts {
  const used = new Set<number>();
  let [filled, canvas, count] = [NO_BOUNDS, NO_BOUNDS, 0];
  for (const { shape, transform } of frames.flat()) {
    const own = scanShape(shape, used);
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
  return { frames: frames.length, count, filled, canvas, colors };
}

/** Returns the facts of a .vox file, or why it cannot be used. The flaw follows the file's name, as in "is empty.". */
export function inspectVox(bytes: Uint8Array): { readonly voxels: VoxFacts } | { readonly flaw: string } {
  try {
    const file = readVoxFile(bytes);
    return { voxels: measure(placementsOf(file), file.palette) };
  } catch (error) {
    if (error instanceof VoxError) return { flaw: error.message };
    throw error;
  }
}

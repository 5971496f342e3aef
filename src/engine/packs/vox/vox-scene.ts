// Walks the scene graph of a .vox file, to find where each shape lies in each frame.
import { damaged, VoxError } from "./chunk-reader.ts";
import type { TransformKey, VoxFile, VoxKey, VoxShape } from "./vox-file.ts";
import {
  type Axis,
  MODEL_LIMITS,
  mapAxes,
  TOO_MANY_FRAMES,
  TOO_MANY_VOXELS,
  type VoxelVector,
  withCommas,
} from "./voxel-bounds.ts";

/** A rotation by quarter turns, perhaps mirrored, and then a translation. It maps `p` to `signs[i] * p[axes[i]] + offset[i]`. */
export interface GridTransform {
  readonly axes: VoxelVector;
  readonly signs: VoxelVector;
  readonly offset: VoxelVector;
}

export const IDENTITY: GridTransform = { axes: [0, 1, 2], signs: [1, 1, 1], offset: [0, 0, 0] };

export function transformed({ axes, signs, offset }: GridTransform, point: VoxelVector): VoxelVector {
  return mapAxes((axis) => signs[axis] * point[axes[axis] as Axis] + offset[axis]);
}

/** The transform that applies `inner` and then `outer`. */
export function composed(outer: GridTransform, inner: GridTransform): GridTransform {
  return {
    axes: mapAxes((axis) => inner.axes[outer.axes[axis] as Axis]),
    signs: mapAxes((axis) => outer.signs[axis] * inner.signs[outer.axes[axis] as Axis]),
    offset: transformed(outer, inner.offset),
  };
}

/** One use of a shape. The transform takes the shape's voxels to those of the scene. */
export interface Placement {
  readonly shape: VoxShape;
  readonly transform: GridTransform;
}

/** The index of the last key at or before a frame, or else of the first key. */
function keyIndexAt(keys: readonly VoxKey[], frame: number): number {
  const next = keys.findIndex((key) => key.frame > frame);
  return next < 0 ? keys.length - 1 : Math.max(0, next - 1);
}

/** Between two keys a node moves steadily, and keeps the rotation of the earlier key. */
function transformAt(keys: readonly TransformKey[], frame: number): GridTransform {
  const index = keyIndexAt(keys, frame);
  const from = keys[index] as TransformKey;
  const to = keys[index + 1] ?? from;
  const share = to.frame > from.frame ? Math.max(0, frame - from.frame) / (to.frame - from.frame) : 0;
  const [first, second] = [from.rotation & 3, (from.rotation >> 2) & 3];
  if (first === second || first === 3 || second === 3) throw damaged("its scene has a rotation that is impossible");
  return {
    axes: [first, second, 3 - first - second],
    signs: mapAxes((axis) => ((from.rotation >> (4 + axis)) & 1 ? -1 : 1)),
    offset: mapAxes((axis) => Math.round(from.translation[axis] * (1 - share) + to.translation[axis] * share)),
  };
}

/** A shape turns about the voxel corner at half its size, rounded down. So it is the middle of each voxel that is moved. */
function placementOf(shape: VoxShape, transform: GridTransform): Placement {
  const middleOfFirst = mapAxes((axis) => 0.5 - Math.floor(shape.size[axis] / 2));
  const moved = transformed(transform, middleOfFirst);
  return { shape, transform: { ...transform, offset: mapAxes((axis) => Math.floor(moved[axis])) } };
}

function frameCountOf({ nodes, shapes }: VoxFile): number {
  if (nodes.size === 0) return shapes.length;
  let last = 0;
  for (const node of nodes.values()) if (node.kind !== "group") last = Math.max(last, node.keys.at(-1)?.frame ?? 0);
  return last + 1;
}

/**
 * Lists the visible shapes of each frame, and counts the nodes that it meets in `walked`. Throws a `VoxError` as soon as
 * the scene is over a limit.
 */
export function placementsOf(file: VoxFile, walked = { nodes: 0 }): Placement[][] {
  const frameCount = frameCountOf(file);
  if (frameCount > MODEL_LIMITS.frames) throw new VoxError(TOO_MANY_FRAMES);
  const frames = Array.from({ length: frameCount }, (): Placement[] => []);
  const ancestors = new Set<number>();
  let voxels = 0;

  function add(frame: number, placement: Placement): void {
    voxels += placement.shape.voxels.length / 4;
    if (voxels > MODEL_LIMITS.voxels) throw new VoxError(TOO_MANY_VOXELS);
    if (placement.shape.voxels.length > 0) frames[frame]?.push(placement);
  }

  function visit(id: number, frame: number, transform: GridTransform): void {
    const node = file.nodes.get(id);
    if (!node) throw damaged(`its scene refers to node ${id}, which it lacks`);
    if (ancestors.has(id)) throw damaged("its scene has a group that contains itself");
    if (ancestors.size >= MODEL_LIMITS.depth)
      throw new VoxError(`has a scene that is nested more than ${MODEL_LIMITS.depth} deep, which is the limit.`);
    if (++walked.nodes > MODEL_LIMITS.nodes)
      throw new VoxError(
        `has a scene of more than ${withCommas(MODEL_LIMITS.nodes)} nodes, which is the limit for all frames together. A node counts once for each use.`,
      );
    if (node.hidden) return;
    ancestors.add(id);
    if (node.kind === "group") for (const child of node.children) visit(child, frame, transform);
    else if (node.kind === "shape") {
      const shape = file.shapes[node.keys[keyIndexAt(node.keys, frame)]?.shape ?? -1];
      if (!shape) throw damaged("its scene refers to a shape that it lacks");
      add(frame, placementOf(shape, transform));
    } else if (!file.hiddenLayers.has(node.layer))
      visit(node.child, frame, composed(transform, transformAt(node.keys, frame)));
    ancestors.delete(id);
  }

  for (const frame of frames.keys()) {
    if (file.nodes.size > 0) visit(0, frame, IDENTITY);
    else add(frame, placementOf(file.shapes[frame] as VoxShape, IDENTITY));
  }
  return frames;
}

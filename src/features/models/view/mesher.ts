// A greedy mesher, which merges the visible faces of neighbouring voxels of one colour into rectangles.
import { type Axis, mapAxes, type VoxelVector } from "../../../engine/packs/vox/voxel-bounds.ts";
import { stridesOf, type VoxelModel } from "./voxel-model.ts";

/** The rectangles of one frame, in the renderer's axes: x is forward, y is up and z is to the right. */
export interface Quads {
  readonly count: number;
  /** Four corners of three numbers for each quad, anticlockwise as seen from outside. The model spans -0.5 to 0.5. */
  readonly corners: Float32Array;
  /** For each quad, an index into `FACE_NORMALS`. */
  readonly faces: Uint8Array;
  /** For each quad, an index into the model's palette. */
  readonly colors: Uint8Array;
}

/** The front, back, top, bottom, right and left. */
export const FACE_NORMALS: readonly VoxelVector[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** The most quads in all the frames of a model. A frame that needs more than its share is meshed with larger voxels. */
export const MAX_QUADS = 500_000;

/** A grid of voxels, whose size and strides are in the renderer's axes. */
interface Grid {
  readonly voxels: Uint8Array;
  readonly size: VoxelVector;
  readonly strides: VoxelVector;
}

/** The numbers that describe a rectangle: its face, its colour, its plane, and its two ends along each other axis. */
const RECTANGLE_LENGTH = 7;

/** The two axes that lie in the faces across `axis`. The first crossed with the second points along `axis`. */
function planeAxesOf(axis: number): [Axis, Axis] {
  return [((axis + 1) % 3) as Axis, ((axis + 2) % 3) as Axis];
}

/** The visible faces of one direction, with a list for each slice of the grid. A face is its index in the slice, times 256, plus its colour. */
function visibleFaces({ voxels, size, strides }: Grid, filled: Uint32Array, face: number): number[][] {
  const axis = (face >> 1) as Axis;
  const [u, v] = planeAxesOf(axis);
  const [step, edge] = face & 1 ? [-strides[axis], 0] : [strides[axis], size[axis] - 1];
  const slices = Array.from({ length: size[axis] }, (): number[] => []);
  for (const packed of filled) {
    const slice = (packed >> (8 * axis)) & 255;
    const a = (packed >> (8 * u)) & 255;
    const b = (packed >> (8 * v)) & 255;
    if (slice === edge || voxels[slice * strides[axis] + a * strides[u] + b * strides[v] + step] === 0)
      slices[slice]?.push(((b * size[u] + a) << 8) | (packed >>> 24));
  }
  return slices;
}

/** Lists the filled voxels, each as x, y, z and its colour, from the lowest byte up. */
function filledVoxels({ voxels, size, strides }: Grid): Uint32Array {
  const filled: number[] = [];
  for (let y = 0; y < size[1]; y++)
    for (let z = 0; z < size[2]; z++)
      for (let x = 0, at = y * strides[1] + z * strides[2]; x < size[0]; x++, at++) {
        const color = voxels[at] as number;
        if (color !== 0) filled.push(x | (y << 8) | (z << 16) | (color << 24));
      }
  return new Uint32Array(filled);
}

function isRunOf(mask: Uint8Array, start: number, length: number, color: number): boolean {
  for (let at = start; at < start + length; at++) if (mask[at] !== color) return false;
  return true;
}

/** Returns the merged rectangles of a grid, or undefined as soon as there are more than `most`. */
function rectanglesOf(grid: Grid, most: number): number[] | undefined {
  const filled = filledVoxels(grid);
  const rectangles: number[] = [];
  for (const face of FACE_NORMALS.keys()) {
    const [width = 0, height = 0] = planeAxesOf(face >> 1).map((axis) => grid.size[axis]);
    const mask = new Uint8Array(width * height);
    for (const [slice, faces] of visibleFaces(grid, filled, face).entries()) {
      const inOrder = new Uint32Array(faces).sort();
      for (const packed of inOrder) mask[packed >> 8] = packed & 255;
      for (const packed of inOrder) {
        const start = packed >> 8;
        const color = mask[start] as number;
        if (color === 0) continue;
        const a = start % width;
        const b = (start - a) / width;
        let columns = 1;
        let rows = 1;
        while (a + columns < width && mask[start + columns] === color) columns++;
        while (b + rows < height && isRunOf(mask, start + rows * width, columns, color)) rows++;
        for (let row = 0; row < rows; row++) mask.fill(0, start + row * width, start + row * width + columns);
        rectangles.push(face, color, slice + 1 - (face & 1), a, a + columns, b, b + rows);
      }
      if (rectangles.length > most * RECTANGLE_LENGTH) return undefined;
    }
  }
  return rectangles;
}

/** Halves a grid along each axis. A new voxel takes the colour of the highest of the eight that it replaces. */
function halved(grid: Grid): Grid {
  const size = mapAxes((axis) => Math.ceil(grid.size[axis] / 2));
  const voxels = new Uint8Array(size[0] * size[1] * size[2]);
  const strides: VoxelVector = [1, size[0] * size[2], size[0]];
  for (const packed of filledVoxels(grid))
    voxels[((packed & 255) >> 1) + ((packed >> 9) & 127) * strides[1] + ((packed >> 17) & 127) * strides[2]] =
      packed >>> 24;
  return { voxels, size, strides };
}

function meshOf(grid: Grid, most: number): Quads {
  const rectangles = rectanglesOf(grid, most);
  if (!rectangles) return meshOf(halved(grid), most);
  const count = rectangles.length / RECTANGLE_LENGTH;
  const [corners, faces, colors] = [new Float32Array(12 * count), new Uint8Array(count), new Uint8Array(count)];
  for (let quad = 0; quad < count; quad++) {
    const first = quad * RECTANGLE_LENGTH;
    const face = rectangles[first] as number;
    const axis = (face >> 1) as Axis;
    const u = ((axis + 1) % 3) as Axis;
    const v = ((axis + 2) % 3) as Axis;
    faces[quad] = face;
    colors[quad] = rectangles[first + 1] as number;
    for (let corner = 0; corner < 4; corner++) {
      const at = 12 * quad + 3 * (face & 1 ? 3 - corner : corner);
      corners[at + axis] = (rectangles[first + 2] as number) / grid.size[axis] - 0.5;
      corners[at + u] = (rectangles[first + (corner === 1 || corner === 2 ? 4 : 3)] as number) / grid.size[u] - 0.5;
      corners[at + v] = (rectangles[first + (corner >= 2 ? 6 : 5)] as number) / grid.size[v] - 0.5;
    }
  }
  return { count, corners, faces, colors };
}

const meshes = new WeakMap<Uint8Array, Map<number, Quads>>();

/**
 * Returns the quads of a frame, which are made once. The frame is rounded down, and wraps round. If it needs more than
 * `most` quads, which must be at least 6, it is meshed with larger voxels.
 */
export function quadsOf({ size, frames }: VoxelModel, frame = 0, most = Infinity): Quads {
  const voxels = frames.at(Math.floor(frame) % frames.length) as Uint8Array;
  const limit = Math.min(most, MAX_QUADS / frames.length);
  const byLimit = meshes.get(voxels) ?? new Map<number, Quads>();
  const known = byLimit.get(limit) ?? [...byLimit].find(([other, { count }]) => other > limit && count <= limit)?.[1];
  if (known) return known;
  const [forward, right, up] = stridesOf(size);
  const quads = meshOf({ voxels, size: [size[0], size[2], size[1]], strides: [forward, up, right] }, limit);
  meshes.set(voxels, byLimit.set(limit, quads));
  return quads;
}

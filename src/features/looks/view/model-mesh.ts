// Converts a voxel model's merged faces to the quads that the GPU draws.
import type { MeshVector } from "../../../client/render/gl/mesh-builder.ts";
import type { ModelMesh } from "../../../client/render/gl/part-assets.ts";
import { FLOATS_PER_QUAD, QuadFlag, writeQuad } from "../../../client/render/gl/quad-format.ts";
import type { PaletteEntry } from "../../models/palette.ts";
import { type Quads, quadsOf } from "../../models/view/mesher.ts";
import { stridesOf, type VoxelModel } from "../../models/view/voxel-model.ts";

type Axis = 0 | 1 | 2;

/** An axis of the renderer, and 1 or -1 for a direction along it. */
type Direction = readonly [axis: Axis, sign: number];

/** For each face, its normal, and the directions that are right and up as it is seen from outside. */
// biome-ignore format: a row for each face
const FACE_AXES: readonly (readonly [normal: Direction, right: Direction, up: Direction])[] = [
  [[0, 1], [2, -1], [1, 1]],
  [[0, -1], [2, 1], [1, 1]],
  [[1, 1], [2, 1], [0, 1]],
  [[1, -1], [2, -1], [0, 1]],
  [[2, 1], [0, 1], [1, 1]],
  [[2, -1], [0, -1], [1, 1]],
];

function paintFlagsOf({ glow, seatColor, tinted }: PaletteEntry, hasTinted: boolean): number {
  const own = (glow ? QuadFlag.glow : 0) | (seatColor ? QuadFlag.seatColor : 0) | (tinted ? QuadFlag.tinted : 0);
  return own | (hasTinted ? 0 : QuadFlag.multiplied);
}

function convert(model: VoxelModel, frame: number, { count, corners, faces, colors }: Quads): Float32Array {
  const voxels = model.frames[frame] as Uint8Array;
  const [forward, sideways, upward] = stridesOf(model.size);
  const size: MeshVector = [model.size[0], model.size[2], model.size[1]];
  const isEmptyAt = (place: MeshVector) => {
    const [x = 0, y = 0, z = 0] = size.map((length, axis) => Math.floor(((place[axis] as number) + 0.5) * length));
    const isInside = x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
    return !isInside || voxels[x * forward + y * upward + z * sideways] === 0;
  };
  const quads = new Float32Array(count * FLOATS_PER_QUAD);
  for (let index = 0; index < count; index++) {
    const face = faces[index] as number;
    const [normal, right, up] = FACE_AXES[face] as (typeof FACE_AXES)[number];
    // The first and third corners are opposite each other.
    const cornerAt = (corner: number, axis: Axis) => corners[12 * index + 3 * corner + axis] as number;
    const middleOn = (axis: Axis) => (cornerAt(0, axis) + cornerAt(2, axis)) / 2;
    const lengthOn = (axis: Axis) => Math.abs(cornerAt(2, axis) - cornerAt(0, axis));
    const centre: MeshVector = [middleOn(0), middleOn(1), middleOn(2)];
    /** A side is an edge if the voxels beyond it, under the quad's plane, are empty at its ends and its middle. */
    const isEdge = ([axis, sign]: Direction, way: number, [along]: Direction) =>
      [-1, 0, 1].every((end) => {
        const place: [number, number, number] = [...centre];
        place[normal[0]] -= normal[1] / (2 * size[normal[0]]);
        place[axis] += (way * sign * (lengthOn(axis) + 1 / size[axis])) / 2;
        place[along] += (end * (lengthOn(along) - 1 / size[along])) / 2;
        return isEmptyAt(place);
      });
    const entry = model.palette[colors[index] as number] as PaletteEntry;
    const flags =
      paintFlagsOf(entry, model.hasTinted) |
      (isEdge(right, -1, up) ? QuadFlag.leftEdge : 0) |
      (isEdge(right, 1, up) ? QuadFlag.rightEdge : 0) |
      (isEdge(up, -1, right) ? QuadFlag.lowerEdge : 0) |
      (isEdge(up, 1, right) ? QuadFlag.upperEdge : 0);
    writeQuad(quads, index, { face, centre, width: lengthOn(right[0]), height: lengthOn(up[0]), flags, paint: entry });
  }
  return quads;
}

const meshes = new WeakMap<VoxelModel, ModelMesh>();

/** Returns a model's mesh. Each frame is converted once, when it is first shown. */
export function modelMeshOf(model: VoxelModel): ModelMesh {
  const known = meshes.get(model);
  if (known) return known;
  const converted = new Map<Quads, Float32Array>();
  const mesh: ModelMesh = {
    frameCount: model.frames.length,
    quadsOf(frame, most) {
      const quads = quadsOf(model, frame, most);
      const floats = converted.get(quads) ?? convert(model, frame, quads);
      converted.set(quads, floats);
      return floats;
    },
  };
  meshes.set(model, mesh);
  return mesh;
}

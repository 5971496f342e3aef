// Decodes a model's file or layers into grids of voxels.
import type { AssetFile } from "../../../engine/packs/asset-file.ts";
import { readVoxFile } from "../../../engine/packs/vox/vox-file.ts";
import { composed, type GridTransform, placementsOf } from "../../../engine/packs/vox/vox-scene.ts";
import { AXES, mapAxes, type VoxelVector } from "../../../engine/packs/vox/voxel-bounds.ts";
import { type Drawing, forEachFilled } from "../layers.ts";
import type { ModelDefinition } from "../model-definition.ts";
import type { PaletteEntry } from "../palette.ts";

export interface VoxelModel {
  /** Voxels forward, to the right and up. */
  readonly size: VoxelVector;
  /** A palette index for each voxel, or 0 where there is none. `stridesOf` gives the order. */
  readonly frames: readonly Uint8Array[];
  readonly palette: readonly PaletteEntry[];
  readonly hasTinted: boolean;
}

/** The part of the asset store that models need. */
export interface AssetBytes {
  bytes(file: AssetFile): Uint8Array | undefined;
}

/** How far apart in a frame two voxels are that are neighbours along each axis. */
export function stridesOf([length, breadth]: VoxelVector): VoxelVector {
  return [1, length, length * breadth];
}

type VoxelWriter = (a: number, b: number, c: number, index: number) => void;

/** Returns a function that writes a voxel into `grid`, at the place to which `transform` takes it. */
function writerTo(grid: Uint8Array, { size, palette }: ModelDefinition, transform: GridTransform): VoxelWriter {
  const strides = stridesOf(size);
  const start = AXES.reduce<number>((sum, axis) => sum + transform.offset[axis] * strides[axis], 0);
  const [stepA, stepB, stepC] = mapAxes((from) => {
    const to = AXES.find((axis) => transform.axes[axis] === from) ?? 0;
    return transform.signs[to] * strides[to];
  });
  return (a, b, c, index) => {
    if (palette[index]?.hidden === false) grid[start + a * stepA + b * stepB + c * stepC] = index;
  };
}

function emptyGrid({ size }: ModelDefinition): Uint8Array {
  return new Uint8Array(size[0] * size[1] * size[2]);
}

function decodeFile(definition: ModelDefinition, bytes: Uint8Array): Uint8Array[] {
  return placementsOf(readVoxFile(bytes)).map((placements) => {
    const grid = emptyGrid(definition);
    for (const { shape, transform } of placements) {
      const write = writerTo(grid, definition, composed(definition.copies[0] as GridTransform, transform));
      const { voxels } = shape;
      for (let at = 0; at < voxels.length; at += 4)
        write(voxels[at] as number, voxels[at + 1] as number, voxels[at + 2] as number, voxels[at + 3] as number);
    }
    return grid;
  });
}

function decodeDrawing(definition: ModelDefinition, { frames, characters }: Drawing): Uint8Array[] {
  const indices = new Map([...characters.keys()].map((character, place) => [character, place + 1]));
  return frames.map((layers) => {
    const grid = emptyGrid(definition);
    const writers = definition.copies.map((copy) => writerTo(grid, definition, copy));
    let first = 0;
    for (const { rows, repeat } of layers) {
      for (const [rowIndex, row] of rows.entries()) {
        forEachFilled(row, (character, column) => {
          const index = indices.get(character) ?? 0;
          for (const write of writers)
            for (let layer = first; layer < first + repeat; layer++) write(column, rowIndex, layer, index);
        });
      }
      first += repeat;
    }
    return grid;
  });
}

const decoded = new WeakMap<ModelDefinition, { readonly source: Drawing | Uint8Array; readonly model: VoxelModel }>();

/** Returns a definition's voxels, which are decoded once. It returns undefined until the model's file has arrived. */
export function modelOf(definition: ModelDefinition, assets: AssetBytes): VoxelModel | undefined {
  const { drawing, file, size, palette, hasTinted } = definition;
  const source = drawing ?? (file && assets.bytes(file));
  if (!source) return undefined;
  const known = decoded.get(definition);
  if (known?.source === source) return known.model;
  const frames = "characters" in source ? decodeDrawing(definition, source) : decodeFile(definition, source);
  const model = { size, frames, palette, hasTinted };
  decoded.set(definition, { source, model });
  return model;
}

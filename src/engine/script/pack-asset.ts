// What the loader knows about a pack's binary files. It never sees their bytes, which the client fetches separately.

/** A box of voxels, which includes both `min` and `max`. */
type Bounds = Readonly<Record<"min" | "max", readonly [number, number, number]>>;

/** What the loader knows of a sound .vox file, in the file's own axes. */
export interface VoxFacts {
  readonly frames: number;
  /** Filled voxels, in all frames together. */
  readonly count: number;
  /** The nodes that are met on walking its scene once for each frame. */
  readonly nodes: number;
  /** The box round the filled voxels of all frames. */
  readonly filled: Bounds;
  /** The box round the shapes, with their empty margins. */
  readonly canvas: Bounds;
  /** The colours that its voxels use, each with the index that MagicaVoxel shows and the index that voxels store. */
  readonly colors: readonly Readonly<{ index: number; color: number; glow: boolean; stored: number }>[];
}

/** What inspecting a binary file has found. */
export interface AssetFacts {
  /** A hash of the file's bytes, which changes when the file does. It is not cryptographic. */
  readonly digest: string;
  /** In bytes. */
  readonly size: number;
  /** For a picture, its size in pixels, after any rotation that its EXIF data asks for. */
  readonly width?: number;
  readonly height?: number;
  readonly voxels?: VoxFacts;
}

/** An audio file, a picture or a model that travels with a pack. */
export interface PackAsset extends AssetFacts {
  /** The path inside the pack as it is on disk, with forward slashes. */
  readonly path: string;
}

/** A path that a pack's YAML names, but whose file is missing, damaged or over a limit. */
export interface UnusableFile {
  readonly path: string;
  /** The message for each line that uses the file. */
  readonly message: string;
}

export interface PackAssets {
  /** All the pack's audio files, and those of its pictures and models that its YAML names. */
  readonly assets?: readonly PackAsset[];
  readonly unusableFiles?: readonly UnusableFile[];
}

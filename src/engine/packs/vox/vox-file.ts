// Reads the chunks of a MagicaVoxel file. Voxels stay in the file's bytes, so nothing large is allocated.
// In a file, x is to the right, y is away from the viewer and z is up.
import { formatMegabytes } from "../limits.ts";
import { ChunkReader, damaged, VoxError } from "./chunk-reader.ts";
import { DEFAULT_PALETTE } from "./default-palette.ts";
import { MODEL_LIMITS, mapAxes, TOO_MANY_FRAMES, type VoxelVector, withCommas } from "./voxel-bounds.ts";

export interface VoxShape {
  readonly size: VoxelVector;
  /** Four bytes for each voxel: x, y, z and a palette index. */
  readonly voxels: Uint8Array;
}

export interface VoxKey {
  /** The frame from which the key applies. */
  readonly frame: number;
}

export interface TransformKey extends VoxKey {
  /** A matrix, packed as the file has it. */
  readonly rotation: number;
  readonly translation: VoxelVector;
}

/** A node of the scene graph. Its keys are in order of frame, and there is at least one. */
export type VoxNode = { readonly hidden: boolean } & (
  | { readonly kind: "transform"; readonly child: number; readonly layer: number; readonly keys: TransformKey[] }
  | { readonly kind: "group"; readonly children: readonly number[] }
  | { readonly kind: "shape"; readonly keys: (VoxKey & { readonly shape: number })[] }
);

export interface VoxColor {
  /** The number that MagicaVoxel shows for it. This differs from the stored index once a palette has been rearranged. */
  index: number;
  color: number;
  glow: boolean;
}

export interface VoxFile {
  readonly shapes: VoxShape[];
  /** By stored index. */
  readonly palette: readonly VoxColor[];
  /** By id. A file from before scene graphs has none, and its shapes are its frames. */
  readonly nodes: Map<number, VoxNode>;
  readonly hiddenLayers: Set<number>;
}

const HEADER_BYTES = 20;
const CHUNK_HEADER_BYTES = 12;
const NO_ROTATION = 0b0000100;
/** The type of an emissive material in the old `MATT` chunk. */
const EMISSIVE = 3;

function wholeNumber(text: string | undefined): number {
  if (text === undefined || !/^-?\d{1,10}$/.test(text)) throw damaged("its scene has a number that cannot be read");
  return Number(text);
}

function readKeys<Key extends VoxKey>(chunk: ChunkReader, readKey: () => Key): Key[] {
  const count = chunk.count(4);
  if (count === 0) throw damaged(`its \`${chunk.id}\` chunk has no frames`);
  if (count > MODEL_LIMITS.frames) throw new VoxError(TOO_MANY_FRAMES);
  return Array.from({ length: count }, readKey).sort((a, b) => a.frame - b.frame);
}

function readTransformKey(chunk: ChunkReader): TransformKey {
  const { _f = "0", _r = String(NO_ROTATION), _t = "0 0 0" } = chunk.dictionary("_f", "_r", "_t");
  const offsets = _t.trim().split(/ +/);
  const translation = mapAxes((axis) => wholeNumber(offsets[axis]));
  return { frame: wholeNumber(_f), rotation: wholeNumber(_r), translation };
}

function readNode(chunk: ChunkReader): VoxNode {
  const hidden = chunk.dictionary("_hidden")._hidden === "1";
  if (chunk.id === "nGRP")
    return { kind: "group", hidden, children: Array.from({ length: chunk.count(4) }, () => chunk.int()) };
  if (chunk.id === "nSHP") {
    const readKey = () => ({ shape: chunk.int(), frame: wholeNumber(chunk.dictionary("_f")._f ?? "0") });
    return { kind: "shape", hidden, keys: readKeys(chunk, readKey) };
  }
  const [child, _reserved, layer] = [chunk.int(), chunk.int(), chunk.int()];
  return { kind: "transform", hidden, child, layer, keys: readKeys(chunk, () => readTransformKey(chunk)) };
}

/** Checks the file's header, and returns a reader of all the chunks under `MAIN`. */
function openMainChunk(bytes: Uint8Array): ChunkReader {
  if (bytes.length === 0) throw new VoxError("is empty.");
  const file = new ChunkReader("MAIN", bytes);
  if (!"VOX ".startsWith(file.text(Math.min(4, bytes.length))))
    throw new VoxError("is not a MagicaVoxel model, whatever its name says. Save or export it as .vox.");
  if (bytes.length > MODEL_LIMITS.fileBytes)
    throw new VoxError(
      `is ${formatMegabytes(bytes.length)}, and a .vox file may be ${formatMegabytes(MODEL_LIMITS.fileBytes)} at most.`,
    );
  const cutShort = (detail: string) => new VoxError(`is cut short: it ${detail}. Copy or save it again.`);
  if (bytes.length < HEADER_BYTES) throw cutShort("ends inside its header");
  const [_version, id, own, children] = [file.int(), file.text(4), file.int(), file.int()];
  if (id !== "MAIN" || own < 0 || children < 0) throw damaged("it does not start with a `MAIN` chunk");
  const whole = HEADER_BYTES + own + children;
  if (bytes.length < whole) throw cutShort(`has ${withCommas(bytes.length)} of its ${withCommas(whole)} bytes`);
  return new ChunkReader("MAIN", bytes.subarray(HEADER_BYTES + own, whole));
}

function* chunksIn(main: ChunkReader): Generator<ChunkReader> {
  for (let count = 1; main.remaining >= CHUNK_HEADER_BYTES; count++) {
    if (count > MODEL_LIMITS.nodes)
      throw new VoxError(`has more than ${withCommas(MODEL_LIMITS.nodes)} chunks, which is the most that is read.`);
    const [id, own, children] = [main.text(4), main.int(), main.int()];
    yield new ChunkReader(id, main.bytes(own));
    main.bytes(children);
  }
}

/** Reads a chunk that describes colours or materials, and ignores any other. */
function readIntoPalette(chunk: ChunkReader, palette: readonly VoxColor[]): void {
  if (chunk.id === "RGBA") {
    for (const entry of palette.slice(1, 1 + Math.floor(chunk.remaining / 4))) {
      const [red = 0, green = 0, blue = 0] = chunk.bytes(4);
      entry.color = (red << 16) | (green << 8) | blue;
    }
  } else if (chunk.id === "IMAP") {
    for (const [place, stored] of chunk.bytes(Math.min(chunk.remaining, 255)).entries())
      (palette[stored] as VoxColor).index = place + 1;
  } else if (chunk.id === "MATT") {
    const [entry, type] = [palette[chunk.int()], chunk.int()];
    if (entry) entry.glow = type === EMISSIVE;
  } else if (chunk.id === "MATL") {
    const entry = palette[chunk.int()];
    const { _type, _emit, _weight } = chunk.dictionary("_type", "_emit", "_weight");
    if (entry) entry.glow = _type === "_emit" && Number(_emit ?? _weight ?? 1) > 0;
  }
}

/** Throws a `VoxError` if the bytes are not a whole .vox file. */
export function readVoxFile(bytes: Uint8Array): VoxFile {
  const palette = DEFAULT_PALETTE.map((color, index) => ({ index, color, glow: false }));
  const file: VoxFile = { shapes: [], palette, nodes: new Map(), hiddenLayers: new Set() };
  let size: VoxelVector | undefined;
  for (const chunk of chunksIn(openMainChunk(bytes))) {
    if (chunk.id === "SIZE") size = mapAxes(() => chunk.int());
    else if (chunk.id === "XYZI") {
      if (!size || size.some((side) => side < 0)) throw damaged("it has voxels with no size");
      file.shapes.push({ size, voxels: chunk.bytes(4 * chunk.count(4)) });
    } else if (["nTRN", "nGRP", "nSHP"].includes(chunk.id)) file.nodes.set(chunk.int(), readNode(chunk));
    else if (chunk.id === "LAYR") {
      const layer = chunk.int();
      if (chunk.dictionary("_hidden")._hidden === "1") file.hiddenLayers.add(layer);
    } else readIntoPalette(chunk, palette);
  }
  return file;
}

// Checks that a PNG is whole. A browser shows a damaged one in part or not at all, and does not say why.
import CRC32 from "crc-32";
import { strFromU8, Unzlib } from "fflate";

const SIGNATURE_BYTES = 8;
/** A chunk has a length and a type before its data, and a checksum after it. */
const CHUNK_OVERHEAD = 12;
/** Deflate expands a thousandfold at most, so a piece of this size never gives more than a few megabytes. */
const PIECE_BYTES = 8192;
/** The longest stretch of a sound stream that gives no output is one stored block, which is half as long as this. */
const MAX_IDLE_BYTES = 128 * 1024;
const PALETTE_COLOR_TYPE = 3;

/** For each colour type, the samples in a pixel and the bit depths that are allowed. */
const COLOR_TYPES = new Map([
  [0, { samples: 1, depths: [1, 2, 4, 8, 16] }],
  [2, { samples: 3, depths: [8, 16] }],
  [PALETTE_COLOR_TYPE, { samples: 1, depths: [1, 2, 4, 8] }],
  [4, { samples: 2, depths: [8, 16] }],
  [6, { samples: 4, depths: [8, 16] }],
]);

/** The first column, first row, column step and row step of each pass of an interlaced picture. */
const ADAM7_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;
const SINGLE_PASS = [[0, 0, 1, 1]] as const;

/** The number of bytes that the pixel data must unpack to. Each row starts with one byte that names its filter. */
function unpackedSize(view: DataView, bitsPerPixel: number): number {
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  let size = 0;
  for (const [left, top, across, down] of view.getUint8(28) === 1 ? ADAM7_PASSES : SINGLE_PASS) {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    if (columns > 0 && rows > 0) size += rows * (1 + Math.ceil((columns * bitsPerPixel) / 8));
  }
  return size;
}

/** Counts the unpacked bytes without keeping them, and stops as soon as there are enough. */
function unpacksTo(packed: Uint8Array, size: number): boolean {
  let [count, at, lastOutputAt] = [0, 0, 0];
  const stream = new Unzlib((piece) => {
    count += piece.length;
    if (piece.length > 0) lastOutputAt = at;
  });
  try {
    // The stream copies all its unused input at each push, so data after its end must not be fed to it for long.
    for (; at < packed.length && count < size && at - lastOutputAt <= MAX_IDLE_BYTES; at += PIECE_BYTES)
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  } catch {
    return false;
  }
  return count >= size;
}

/** Says what is wrong with a PNG, if anything is. Its size in pixels must have been checked against the limit. */
export function pngDamage(bytes: Uint8Array): string | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const packed = new Uint8Array(bytes.length);
  let [packedSize, hasPalette, type] = [0, false, ""];
  for (let at = SIGNATURE_BYTES; type !== "IEND"; ) {
    const end = at + CHUNK_OVERHEAD + (at + CHUNK_OVERHEAD <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) return "it is cut short";
    type = strFromU8(bytes.subarray(at + 4, at + 8), true);
    // Browsers skip a damaged chunk whose type starts with a small letter, because the picture does not need it.
    if (!/^[a-z]/.test(type) && CRC32.buf(bytes.subarray(at + 4, end - 4)) !== view.getInt32(end - 4))
      return "a part of it does not match its checksum";
    if (type === "IDAT") {
      packed.set(bytes.subarray(at + 8, end - 4), packedSize);
      packedSize += end - at - CHUNK_OVERHEAD;
    }
    hasPalette ||= type === "PLTE";
    at = end;
  }
  const [depth, colorType] = [view.getUint8(24), view.getUint8(25)];
  const format = COLOR_TYPES.get(colorType);
  if (!format?.depths.includes(depth)) return "its header names a colour format that PNG does not have";
  if (colorType === PALETTE_COLOR_TYPE && !hasPalette) return "its palette is missing";
  const isWhole = unpacksTo(packed.subarray(0, packedSize), unpackedSize(view, format.samples * depth));
  return isWhole ? undefined : "its pixels are incomplete";
}

// Reads the size that a picture claims, without decoding it. A small file can claim enough pixels to exhaust a browser.

import { strFromU8 } from "fflate";

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** `text` is the same bytes as `view`, one character for each. A reader gives undefined for a file that is cut short. */
type SizeReader = (view: DataView, text: string) => PictureSize | undefined;

const pngSize: SizeReader = (view, text) =>
  text.startsWith("IHDR", 12) && text.includes("IEND")
    ? { width: view.getUint32(16), height: view.getUint32(20) }
    : undefined;

const jpegSize: SizeReader = (view, text) => {
  for (let at = 2; view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1);
    // The markers from C0 to CF start a frame, apart from three that start tables.
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker))
      return text.includes("\xff\xd9", at)
        ? { width: view.getUint16(at + 7), height: view.getUint16(at + 5) }
        : undefined;
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
};

/** Browsers enlarge a GIF to hold its first frame. */
const gifSize: SizeReader = (view, text) => {
  const flags = view.getUint8(10);
  let at = 13 + (flags & 0x80 ? 6 << (flags & 7) : 0);
  // Extensions come before the frame. Each is a chain of blocks that ends with an empty one.
  for (; text[at] === "!"; at++) for (at += 2; view.getUint8(at) > 0; ) at += view.getUint8(at) + 1;
  if (text[at] !== ",") return undefined;
  const extent = (axis: number) =>
    Math.max(view.getUint16(6 + axis, true), view.getUint16(at + 1 + axis, true) + view.getUint16(at + 5 + axis, true));
  return { width: extent(0), height: extent(2) };
};

const webpSize: SizeReader = (view, text) => {
  if (!text.startsWith("WEBP", 8) || view.getUint32(4, true) + 8 > view.byteLength) return undefined;
  const bitsAt = (at: number, skip: number, count: number) => (view.getUint32(at, true) >>> skip) & ((1 << count) - 1);
  if (text.startsWith("VP8 ", 12)) return { width: bitsAt(26, 0, 14), height: bitsAt(26, 16, 14) };
  if (text.startsWith("VP8L", 12)) return { width: bitsAt(21, 0, 14) + 1, height: bitsAt(21, 14, 14) + 1 };
  return text.startsWith("VP8X", 12) ? { width: bitsAt(24, 0, 24) + 1, height: bitsAt(26, 8, 24) + 1 } : undefined;
};

const READERS_BY_SIGNATURE: readonly (readonly [string, SizeReader])[] = [
  ["\x89PNG\r\n\x1a\n", pngSize],
  ["\xff\xd8", jpegSize],
  ["GIF8", gifSize],
  ["RIFF", webpSize],
];

/** Gives undefined unless the bytes are a PNG, JPEG, GIF or WebP picture. As in a browser, the file's name is ignored. */
export function pictureSizeOf(bytes: Uint8Array): PictureSize | undefined {
  const text = strFromU8(bytes, true);
  const [, read] = READERS_BY_SIGNATURE.find(([signature]) => text.startsWith(signature)) ?? [];
  try {
    const size = read?.(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength), text);
    return size && size.width > 0 && size.height > 0 ? size : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

// Finds pictures that are cut short or damaged after their header.
import type { PictureHeader } from "./picture-header.ts";
import { pngDamage } from "./png-integrity.ts";

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;

/** Segments are skipped by their lengths, because one may hold a thumbnail that has an end marker of its own. */
function isWholeJpeg(view: DataView): boolean {
  let hasScan = false;
  for (let at = 2; ; ) {
    const marker = view.getUint8(at) === 0xff ? view.getUint8(at + 1) : 0;
    if (marker === END_OF_IMAGE) return hasScan;
    hasScan ||= marker === START_OF_SCAN;
    // Padding, escaped bytes and restart markers have no length.
    const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8);
    at += hasLength ? 2 + view.getUint16(at + 2) : 1;
  }
}

/** Only the first frame is checked, since it is all that a texture shows. */
function isWholeGif(view: DataView): boolean {
  const paletteBytes = (flags: number) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (let at = 13 + paletteBytes(view.getUint8(10)); ; at++) {
    const isFrame = view.getUint8(at) === 0x2c;
    at += isFrame ? 11 + paletteBytes(view.getUint8(at + 9)) : 2;
    while (view.getUint8(at) > 0) at += view.getUint8(at) + 1;
    if (isFrame) return true;
  }
}

const IS_WHOLE = {
  "image/jpeg": isWholeJpeg,
  "image/gif": isWholeGif,
  "image/webp": (view: DataView) => view.getUint32(4, true) + 8 <= view.byteLength,
};

/** Says what is wrong with a picture whose header has been read, if anything is. */
export function pictureDamage(bytes: Uint8Array, { mediaType }: PictureHeader): string | undefined {
  if (mediaType === "image/png") return pngDamage(bytes);
  try {
    if (IS_WHOLE[mediaType](new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength))) return undefined;
  } catch (error) {
    // Reading past the end of the file throws this.
    if (!(error instanceof RangeError)) throw error;
  }
  return "it is cut short";
}

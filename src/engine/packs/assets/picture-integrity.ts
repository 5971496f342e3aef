// Finds pictures that are cut short or damaged after their header.
import { jpegDamage } from "./jpeg-integrity.ts";
import type { PictureHeader } from "./picture-header.ts";
import { pngDamage } from "./png-integrity.ts";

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

/** Says what is wrong with a picture whose header has been read, if anything is. */
export function pictureDamage(bytes: Uint8Array, { mediaType }: PictureHeader): string | undefined {
  if (mediaType === "image/png") return pngDamage(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    if (mediaType === "image/jpeg") return jpegDamage(view);
    if (mediaType === "image/gif" ? isWholeGif(view) : view.getUint32(4, true) + 8 <= view.byteLength) return undefined;
  } catch (error) {
    // Reading past the end of the file throws this.
    if (!(error instanceof RangeError)) throw error;
  }
  return "it is cut short";
}

// Reads a picture's format and size without decoding it. A small file can claim enough pixels to exhaust a browser.
import { strFromU8 } from "fflate";
import { imageMeta } from "image-meta";
import { PACK_LIMITS } from "../limits.ts";

export interface PictureHeader {
  readonly mediaType: "image/png" | "image/jpeg" | "image/gif" | "image/webp";
  readonly width: number;
  readonly height: number;
}

/** Why a file cannot be used, as the rest of a sentence that starts with its path. */
export interface FileFlaw {
  readonly flaw: string;
}

const SIGNATURES: readonly (readonly [string, PictureHeader["mediaType"]])[] = [
  ["\x89PNG\r\n\x1a\n", "image/png"],
  ["\xff\xd8", "image/jpeg"],
  ["GIF8", "image/gif"],
  ["RIFF", "image/webp"],
];

/** The formats that people rename to .png by mistake, each with a pattern for its first bytes. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/<!doctype html|<html/i, "a web page"],
  [/<svg|<\?xml/i, "an SVG drawing"],
  [/^8BPS/, "a Photoshop document"],
  [/^gimp xcf/, "a GIMP document"],
  [/^BM/, "a BMP picture"],
  [/^(II\*|MM.\*)/s, "a TIFF picture"],
  [/^.{4}ftyp/s, "an AVIF or HEIC picture"],
  [/^VOX /, "a MagicaVoxel model"],
];

/** EXIF orientations from this one up turn the picture on its side. */
const FIRST_SIDEWAYS_ORIENTATION = 5;

export function damagedPicture(reason: string): FileFlaw {
  return { flaw: `is damaged: ${reason}. Export it again.` };
}

/** Browsers enlarge a GIF to hold its first frame, which `imageMeta` does not allow for. */
function gifSize(view: DataView): { width: number; height: number } {
  const flags = view.getUint8(10);
  let at = 13 + (flags & 0x80 ? 6 << (flags & 7) : 0);
  // Extensions start with 0x21, and come before the frame. Each is a chain of blocks that ends with an empty one.
  for (; view.getUint8(at) === 0x21; at++) for (at += 2; view.getUint8(at) > 0; ) at += view.getUint8(at) + 1;
  const extent = (axis: number) =>
    Math.max(view.getUint16(6 + axis, true), view.getUint16(at + 1 + axis, true) + view.getUint16(at + 5 + axis, true));
  return { width: extent(0), height: extent(2) };
}

/** The size as the picture is shown, or undefined if the header cannot be read. */
function shownSize(bytes: Uint8Array, mediaType: string): { width: number; height: number } | undefined {
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    if (mediaType === "image/gif") return gifSize(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    return orientation >= FIRST_SIDEWAYS_ORIENTATION ? { width: height, height: width } : { width, height };
  } catch {
    return undefined;
  }
}

/** Gives a flaw for a picture that is past the limit on pixels. As in a browser, the file's name is ignored. */
export function readPictureHeader(bytes: Uint8Array): PictureHeader | FileFlaw {
  const start = strFromU8(bytes.subarray(0, 256), true);
  const [, mediaType] = SIGNATURES.find(([signature]) => start.startsWith(signature)) ?? [];
  if (!mediaType) {
    const [, format] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
    const what = format ? `is ${format}, whatever its name says` : "is damaged, or is not a picture";
    return { flaw: `${what}. Export it as a PNG, JPEG, GIF or WebP picture.` };
  }
  const size = shownSize(bytes, mediaType);
  if (!size || size.width * size.height === 0) return damagedPicture("its header is cut short or cannot be read");
  const most = PACK_LIMITS.picturePixels;
  if (Math.max(size.width, size.height) > most)
    return { flaw: `has ${size.width} by ${size.height} pixels, and the limit is ${most} by ${most}.` };
  return { mediaType, ...size };
}

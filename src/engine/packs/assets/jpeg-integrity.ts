// Checks the structure of a JPEG. The format has no checksum, so damage to the pixels alone cannot be found.

const QUANTIZATION_TABLE = 0xdb;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
/** The frames that browsers decode: baseline, extended and progressive, with Huffman coding. */
const SUPPORTED_FRAMES = [0xc0, 0xc1, 0xc2];
/** Huffman tables, a scan, quantization tables, the number of lines, the restart interval and a comment. */
const OTHER_SEGMENTS = [0xc4, START_OF_SCAN, QUANTIZATION_TABLE, 0xdc, 0xdd, 0xfe];

/** Whether this follows 0xff in an escaped byte, in padding or in a restart marker, none of which has a length. */
function standsAlone(marker: number): boolean {
  return marker <= 1 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd7);
}

/**
 * Says what is wrong with a JPEG, if anything is, and throws a `RangeError` if it is cut short. Segments are skipped by
 * their lengths, because one may hold a thumbnail that has markers of its own.
 */
export function jpegDamage(view: DataView): string | undefined {
  let [hasFrame, hasTable, hasScan] = [false, false, false];
  for (let at = 2; ; ) {
    const marker = view.getUint8(at) === 0xff ? view.getUint8(at + 1) : 0;
    if (standsAlone(marker)) {
      at++;
      continue;
    }
    if (marker === END_OF_IMAGE) return hasFrame && hasTable && hasScan ? undefined : "a part of it is missing";
    if (!hasFrame && marker >> 4 === 0xc && !OTHER_SEGMENTS.includes(marker)) {
      if (!SUPPORTED_FRAMES.includes(marker) || view.getUint8(at + 4) !== 8)
        return "it has 12-bit, lossless or arithmetic coding, which browsers cannot show";
      hasFrame = true;
    } else if (marker >> 4 !== 0xe && !OTHER_SEGMENTS.includes(marker)) return "a part of it has been overwritten";
    hasTable ||= marker === QUANTIZATION_TABLE;
    hasScan ||= marker === START_OF_SCAN;
    at += 2 + view.getUint16(at + 2);
  }
}

// Prepares an image for the atlas. WebGL's own mipmaps would blend neighbouring images, so each image brings its own.
import type { Pixels } from "./part-assets.ts";

/** The number of reduced copies that lie in a column to the right of each image, each half the size of the one above. */
export const MIP_LEVELS = 8;

/** A pixel that is less opaque than this is cut out. */
const MIN_ALPHA = 128;

/** Returns a copy in which every pixel is either opaque or transparent black, and so is premultiplied. */
export function withHardEdges({ width, height, data: source }: Pixels): Pixels {
  const data = new Uint8Array(source);
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] as number) < MIN_ALPHA) data.fill(0, at, at + 4);
    else data[at + 3] = 255;
  }
  return { width, height, data };
}

export function hasHoles({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if ((data[at] as number) < MIN_ALPHA) return true;
  return false;
}

/** Averages each square of four pixels. An odd size is rounded up. */
export function halved({ width: columns, height: rows, data: source }: Pixels): Pixels {
  const [width, height] = [Math.ceil(columns / 2), Math.ceil(rows / 2)];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const down = 2 * y + 1 < rows ? 4 * columns : 0;
    for (let x = 0; x < width; x++) {
      const right = 2 * x + 1 < columns ? 4 : 0;
      for (let from = 8 * (y * columns + x), end = from + 4; from < end; from++) {
        const upper = (source[from] as number) + (source[from + right] as number);
        data[at++] = (upper + (source[from + down] as number) + (source[from + down + right] as number) + 2) >> 2;
      }
    }
  }
  return { width, height, data };
}

/** The room that an image takes with its reduced copies. */
export function sizeWithMips({ width, height }: Pick<Pixels, "width" | "height">): { w: number; h: number } {
  return { w: width + Math.ceil(width / 2), h: height + MIP_LEVELS };
}

/** Where a level's copy lies, relative to the image. `texture-sampling.ts` computes the same on the GPU. */
export function offsetOfMip(
  { width, height }: Pick<Pixels, "width" | "height">,
  level: number,
): [x: number, y: number] {
  return level === 0 ? [0, 0] : [width, Math.floor(height * (1 - 2 ** (1 - level))) + level - 1];
}

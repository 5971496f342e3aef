import type { HudImage } from "./hud-image.ts";

export const OUTLINE_COLOR = 0x060913;

/** A small image, row by row. Each pixel is a colour, or undefined if it is transparent. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: readonly (number | undefined)[];
}

export function bitmapOf(width: number, height: number, colorAt: (x: number, y: number) => number | undefined): Bitmap {
  const pixels = Array.from({ length: width * height }, (_, index) =>
    colorAt(index % width, Math.floor(index / width)),
  );
  return { width, height, pixels };
}

/** Adds a one-pixel outline, so that the bitmap stands out on any background. */
export function outlined({ width, height, pixels }: Bitmap, rim = OUTLINE_COLOR): Bitmap {
  const at = (x: number, y: number) => (x >= 1 && x <= width ? pixels[(y - 1) * width + x - 1] : undefined);
  return bitmapOf(width + 2, height + 2, (x, y) => {
    const touches = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].some((pixel) => pixel !== undefined);
    return at(x, y) ?? (touches ? rim : undefined);
  });
}

export function imageOf({ width, height, pixels }: Bitmap, opacity: number): HudImage {
  const image = new ImageData(width, height);
  for (const [index, color] of pixels.entries()) {
    if (color !== undefined)
      image.data.set([color >> 16, (color >> 8) & 0xff, color & 0xff, opacity * 0xff], 4 * index);
  }
  return { width, height, pixels: image };
}

/** Multiplies a colour by `light`, which darkens it below 1 and lightens it above 1. */
export function shaded(color: number, light: number): number {
  const channel = (shift: number) => Math.min(0xff, Math.round(((color >> shift) & 0xff) * light)) << shift;
  return channel(16) | channel(8) | channel(0);
}

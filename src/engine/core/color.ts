/** Formats 0xRRGGBB as `#rrggbb`, for CSS and SVG. */
export function toCssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

/** Red, green and blue, each from 0 to 1. */
export function channelsOf(color: number): [number, number, number] {
  return [(color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255];
}

function blendChannel(a: number, b: number, share: number, shift: number): number {
  return Math.round(((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share) << shift;
}

/** The colour that lies `share` of the way from `a` to `b`. */
export function blend(a: number, b: number, share: number): number {
  return blendChannel(a, b, share, 16) | blendChannel(a, b, share, 8) | blendChannel(a, b, share, 0);
}

/** Formats 0xRRGGBB as `#rrggbb`, for CSS and SVG. */
export function toCssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

// Two sizes of one pixel font. At these sizes and their multiples, each font pixel is a whole number of screen pixels.
export const FONTS = {
  small: { family: "Jersey 10", size: 56 / 3, ascent: 13, descent: 3 },
  normal: { family: "Jersey 15", size: 27, ascent: 19, descent: 5 },
} as const;

/** The font for the letters that `FONTS` lack. */
export const FALLBACK_FONT = "Stand-in";

/**
 * A canvas does not wait for a font, so the fonts are loaded first. If one fails to load, the browser's default is
 * used.
 */
export async function loadFonts(): Promise<void> {
  // One letter from each of the files that a font is split into.
  const sample = "Aą";
  const families = [...Object.values(FONTS).map(({ family }) => family), FALLBACK_FONT];
  await Promise.allSettled(families.map((family) => document.fonts.load(`1px "${family}"`, sample)));
}

import type { Size } from "../../engine/core/cell-geometry.ts";
import type { PlayerSettings } from "../storage/settings.ts";

/** The HUD and the screens are laid out for a window of about this size. */
const DESIGN_SIZE: Size = { width: 1200, height: 720 };
/** In less than this fraction of `DESIGN_SIZE`, the HUD and the screens shrink and are no longer pixel-perfect. */
const MIN_CRISP_FIT = 0.75;
/** Larger text is capped where it would leave less than this fraction of `DESIGN_SIZE`. */
const MIN_LARGE_TEXT_FIT = 0.68;
const WORLD_RESOLUTION_SCALES = { low: 0.5, medium: 0.75 };
/** More rows of pixels than this cost a lot and add little detail. */
const MAX_ROWS = 1440;
/** A window that is a thin strip would otherwise get a canvas larger than a GPU can hold. */
const MAX_SIDE = 8192;

export interface CanvasSizes {
  /** The resolutions of the two canvases. Both fill the window. */
  readonly world: Size;
  readonly hud: Size;
  /** CSS pixels per HUD pixel. */
  readonly zoom: number;
  /** Whether each HUD pixel is a whole number of device pixels. */
  readonly crisp: boolean;
}

/** `window` is in CSS pixels, and `density` is the number of device pixels per CSS pixel. */
export function canvasSizesFor(
  window: Size,
  density: number,
  quality: PlayerSettings["quality"],
  textSize = 1,
): CanvasSizes {
  const [width, height] = [Math.max(1, window.width), Math.max(1, window.height)];
  const side = (pixels: number) => Math.min(MAX_SIDE, Math.ceil(pixels));
  const scaled = (by: number) => ({ width: side(width * by), height: side(height * by) });
  const fit = Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height) * density;
  const usual = fit >= MIN_CRISP_FIT ? Math.round(fit) : fit / MIN_CRISP_FIT;
  const pixels = Math.min(usual * textSize, fit / MIN_LARGE_TEXT_FIT);
  const [zoom, crisp] = [pixels / density, Number.isInteger(pixels)];
  const best = Math.min(density, MAX_ROWS / height);
  const share = quality === "high" ? best : WORLD_RESOLUTION_SCALES[quality] * Math.min(1, best);
  return { world: scaled(share), hud: scaled(1 / zoom), zoom, crisp };
}

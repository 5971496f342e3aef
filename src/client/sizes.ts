import type { Settings } from "../ui/settings.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The HUD and the screens are laid out for a window of about this size. */
const ROOM: Size = { width: 1200, height: 720 };
/** In less than this fraction of `DESIGN_SIZE`, the HUD and the screens shrink and are no longer pixel-perfect. */
const TIGHTEST = 0.75;
/** Larger text is capped where it would leave less than this fraction of `DESIGN_SIZE`. */
const CRAMPED = 0.68;
const STAGE_SHARES = { low: 0.5, medium: 0.75 };
/** More rows of pixels than this cost a lot and add little detail. */
const MOST_ROWS = 1440;
/** A window that is a thin strip would otherwise get a canvas larger than a GPU can hold. */
const LONGEST_SIDE = 8192;

export interface Sizes {
  /** The resolutions of the two canvases. Both fill the window. */
  readonly stage: Size;
  readonly hud: Size;
  /** CSS pixels per HUD pixel. */
  readonly zoom: number;
  /** Whether each HUD pixel is a whole number of device pixels. */
  readonly crisp: boolean;
}

/** `window` is in CSS pixels, and `density` is the number of device pixels per CSS pixel. */
export function sizesFor(window: Size, density: number, quality: Settings["quality"], textSize = 1): Sizes {
  const [width, height] = [Math.max(1, window.width), Math.max(1, window.height)];
  const side = (pixels: number) => Math.min(LONGEST_SIDE, Math.ceil(pixels));
  const scaled = (by: number) => ({ width: side(width * by), height: side(height * by) });
  const fit = Math.min(width / ROOM.width, height / ROOM.height) * density;
  const usual = fit >= TIGHTEST ? Math.round(fit) : fit / TIGHTEST;
  const pixels = Math.min(usual * textSize, fit / CRAMPED);
  const [zoom, crisp] = [pixels / density, Number.isInteger(pixels)];
  const best = Math.min(density, MOST_ROWS / height);
  const share = quality === "high" ? best : STAGE_SHARES[quality] * Math.min(1, best);
  return { stage: scaled(share), hud: scaled(1 / zoom), zoom, crisp };
}

// Still and moving pictures of agents and definitions.
import { type Bitmap, bitmapOf } from "../../../../client/hud/canvas/bitmap.ts";
import { RecentCache } from "../../../../client/render/recent-cache.ts";
import { RADIANS_PER_DEGREE } from "../../../../engine/core/angle.ts";
import { type Appearance, appearanceOf, type PictureSource } from "./appearance.ts";
import { framingOf } from "./framing.ts";
import { rasterise } from "./rasteriser.ts";
import type { Pixels } from "./solid.ts";

export const ICON_PIXELS = 44;

/** Larger pictures are few, and would fill the cache with megabytes. */
const MAX_CACHED_SIDE = 128;
const stills = new RecentCache<Pixels>(256);

/** Draws an appearance so that it fills a square of `side` pixels. */
export function stillOf(appearance: Appearance, side: number): Pixels {
  const draw = () => rasterise(appearance, framingOf([appearance]), side);
  return side > MAX_CACHED_SIDE ? draw() : stills.get(`${side}/${appearance.key}`, draw);
}

/** The picture of an appearance, for the HUD. */
export function iconOf(appearance: Appearance): Bitmap {
  const view = new DataView(stillOf(appearance, ICON_PIXELS).data.buffer);
  return bitmapOf(ICON_PIXELS, ICON_PIXELS, (x, y) => {
    const rgba = view.getUint32(4 * (y * ICON_PIXELS + x));
    return rgba === 0 ? undefined : rgba >>> 8;
  });
}

const [SAMPLED_MOMENTS, SAMPLED_ANGLES] = [8, 12];
/** How long a subject with no clip is watched, to find how far its own loops move it. */
const SAMPLED_SECONDS = 2;
/** Room for what the subject covers between the samples. */
const MARGIN = 1.08;

/**
 * Returns a function that draws a subject after some seconds of playing its clip, and of turning `spin` degrees a
 * second. All of its pictures have one framing, which has room for the whole movement.
 */
export function movieOf(source: PictureSource, spin: number, side: number): (seconds: number) => Pixels {
  const length = source.clip?.end ?? SAMPLED_SECONDS;
  const { angle, pitch } = appearanceOf(source);
  const shots = Array.from({ length: SAMPLED_MOMENTS + 1 }, (_, moment) => {
    const { solids } = appearanceOf(source, (0.999 * length * moment) / SAMPLED_MOMENTS);
    const turns = spin === 0 ? 1 : SAMPLED_ANGLES;
    return Array.from({ length: turns }, (_, turn) => ({ solids, pitch, angle: angle + (2 * Math.PI * turn) / turns }));
  });
  const tight = framingOf(shots.flat());
  const framing = { ...tight, span: tight.span * MARGIN };
  return (seconds) => {
    const { solids } = appearanceOf(source, seconds);
    return rasterise({ solids, pitch, angle: angle + spin * seconds * RADIANS_PER_DEGREE }, framing, side);
  };
}

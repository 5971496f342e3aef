// The sun's shadows, baked once for a level. For each place it holds the height below which all is in shade, so that
// one map serves every floor, and the sides of things too.

import type { SunShadowMap } from "../../../client/render/gl/sun-uniforms.ts";
import { clamp } from "../../../engine/core/point.ts";
import type { FloorCells } from "./cell-faces.ts";
import type { TerrainSampler } from "./terrain-sampler.ts";
import { tileBoxesOf } from "./tile-parts.ts";

const TEXELS_PER_METRE = 4;
/** The sun stands in the south-west. A shadow's top falls by so many metres from one texel to the next. */
const FALL = 0.36;
/** Anything lower than this, such as grass, casts no shadow. */
const MIN_CASTER_HEIGHT = 0.7;
/** The metres that the map's range extends above the highest floor and the highest land. */
const HEADROOM = 6;

export function bakeSunShadows(sampler: TerrainSampler): SunShadowMap {
  const { floors } = sampler;
  const [width, height] = [floors.width * TEXELS_PER_METRE, floors.height * TEXELS_PER_METRE];
  const rises = floors.all.map(({ rise }) => rise);
  const lowest = Math.min(...rises, 0) + floors.relief.reduce((least, metres) => Math.min(least, metres), 0) - 1;
  const span =
    Math.max(...rises) + floors.relief.reduce((most, metres) => Math.max(most, metres), 0) + HEADROOM - lowest;
  const heights = new Uint8Array(width * height);
  const raise = (x: number, y: number, half: number, metres: number) => {
    const byte = clamp(Math.floor((255 * (metres - lowest)) / span), 0, 255);
    const texel = (at: number, most: number) => clamp(Math.round(at * TEXELS_PER_METRE), 0, most);
    for (let row = texel(y - half, height); row < texel(y + half, height); row++) {
      for (let at = row * width + texel(x - half, width), end = row * width + texel(x + half, width); at < end; at++)
        if (byte > (heights[at] as number)) heights[at] = byte;
    }
  };
  for (const { tier } of floors.all) {
    const { tileAt, heightAt } = sampler.floorCellsOf(tier) as FloorCells;
    for (let y = 0; y < floors.height; y++) {
      for (let x = 0; x < floors.width; x++) {
        const tile = tileAt(x, y);
        if (tile?.color === undefined) continue;
        const floor = heightAt(x + 0.5, y + 0.5);
        raise(x + 0.5, y + 0.5, 0.5, floor + tile.height);
        for (const box of tile.parts.size > 0 ? tileBoxesOf(tile, x, y, tileAt) : [])
          if (box.top >= MIN_CASTER_HEIGHT) raise(box.x, box.y, 0.45 * (box.long + box.wide), floor + box.top);
      }
    }
  }
  const fall = Math.max(1, Math.round((255 * FALL) / span));
  for (let row = height - 2; row >= 0; row--) {
    for (let at = row * width + 1; at < (row + 1) * width; at++)
      heights[at] = Math.max(heights[at] as number, (heights[at + width - 1] as number) - fall);
  }
  return { width, height, heights, lowest, span };
}

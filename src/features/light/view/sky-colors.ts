// The colours of the sky and its light, for a given level of the sun.

import type { SkyColors } from "../../../client/render/gl/sun-uniforms.ts";
import { blend, channelsOf } from "../../../engine/core/color.ts";
import type { ComponentOf } from "../../../engine/runtime/component.ts";
import type { sun } from "../index.ts";

/** The light at night is moonlight, which shows the shape of the land and no more. */
const STRENGTH = { night: 0.075, day: 0.56 };
const NIGHT_SKY = 0x070a18;

export function skyColorsOf({
  settings: { day, dusk, night, sky },
  state: { level },
}: ComponentOf<typeof sun>): SkyColors {
  const hue = level > 0.5 ? blend(dusk, day, 2 * level - 1) : blend(night, dusk, 2 * level);
  const strength = STRENGTH.night + (STRENGTH.day - STRENGTH.night) * level;
  return {
    light: channelsOf(hue).map((channel) => channel * strength),
    sky: blend(NIGHT_SKY, blend(hue, sky, Math.max(0, 2 * level - 1)), level),
  };
}

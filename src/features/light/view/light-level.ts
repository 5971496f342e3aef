import { BEAM_FRINGE, type LightArea } from "../../../client/render/lighting/light-area.ts";
import { angleDifference, bearing } from "../../../engine/core/angle.ts";
import { clamp } from "../../../engine/core/point.ts";
import { falloff } from "../index.ts";

/** The level of one source's light at a place, ignoring walls. */
export function lightLevelAt({ polygon: { beam }, strength }: LightArea, x: number, y: number): number {
  const level = strength * falloff(Math.sqrt((x - beam.x) ** 2 + (y - beam.y) ** 2) / beam.reach);
  if (level === 0 || beam.angle >= 360) return level;
  return (
    level *
    clamp((beam.angle / 2 - Math.abs(angleDifference(beam.facing, bearing(beam, { x, y })))) / BEAM_FRINGE, 0, 1)
  );
}

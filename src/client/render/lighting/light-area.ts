import { channelsOf } from "../../../engine/core/color.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { PaintKind, type PaintStyle } from "./paint-batch.ts";
import type { SourceOptics, VisibilityPolygon } from "./visibility-polygon.ts";

/** One source's light. */
export interface LightArea {
  readonly polygon: VisibilityPolygon;
  readonly color: number;
  /** The simulation's light level directly under the source. */
  readonly strength: number;
}

export const LAMP_OPTICS: SourceOptics = { stops: CellFlag.opaque, radius: 0.9, widest: 30, showsBlocks: true };

/** A beam is drawn this many degrees wider on each side, and fades across them. */
export const BEAM_FRINGE = 7;

/** In a texture, red, green and blue add up to the level times this. The rest is room for lamps that overlap. */
export const LIGHT_SCALE = 0.7;

/** The RGB values that a light level of 1 is stored as. */
export function storedLight(color: number): number[] {
  const channels = channelsOf(color).map((channel) => channel + 0.001);
  const sum = channels.reduce((total, channel) => total + channel);
  return channels.map((channel) => (LIGHT_SCALE * channel) / sum);
}

export function lightStyleOf({ color, strength }: LightArea): PaintStyle {
  return { kind: PaintKind.light, color, strength };
}

import { approach } from "../../../client/render/easing.ts";
import type { Tint } from "../tints.ts";

export const MAX_TINTS = 4;
/** All the tints together are never more opaque than this, so the world always shows through. */
const MAX_OPACITY = { usual: 0.75, reducedFlashing: 0.3 };
/** With reduced flashing, a tint's opacity changes by no more than this in a second. */
const REDUCED_RATE = 0.4;

export interface TintLayer {
  readonly tint: Tint;
  color: number;
  opacity: number;
  /** The strength that conditions ask for, and the strength that eases towards it. */
  wanted: number;
  held: number;
  /** How quickly `held` changes, in strength a second. */
  rate: number;
  /** The strength that is left of the last showing by `effect`, and how much of it goes in a second. */
  struck: number;
  decay: number;
}

/** The tints of one player's screen, and how opaque each is in this frame. */
export class TintMixer {
  /** The strongest comes last. */
  layers: TintLayer[] = [];
  private clock = 0;

  /** Shows a tint once. */
  strike(tint: Tint, strength: number, seconds: number, color: number | undefined): void {
    const layer = this.layerOf(tint, color);
    if (strength < layer.struck) return;
    layer.struck = strength;
    layer.decay = strength / Math.max(seconds, 0.001);
  }

  /** Forgets what the conditions asked for. Call `hold` after this for each tint whose condition still holds. */
  release(): void {
    for (const layer of this.layers) layer.wanted = 0;
  }

  hold(tint: Tint, strength: number, color?: number): void {
    if (strength === 0) return;
    const layer = this.layerOf(tint, color);
    layer.wanted = Math.max(layer.wanted, strength);
    layer.rate = Math.max(layer.wanted, layer.held) / Math.max(tint.fade, 0.001);
  }

  update(seconds: number, reducedFlashing: boolean): void {
    if (this.layers.length === 0) return;
    this.clock += seconds;
    const most = MAX_OPACITY[reducedFlashing ? "reducedFlashing" : "usual"];
    const total = this.layers.reduce((sum, { held, struck }) => sum + Math.max(held, struck), 0);
    for (const layer of this.layers) {
      const { pulse } = layer.tint;
      const beat = reducedFlashing ? 1 : 0.8 + 0.2 * Math.cos(2 * Math.PI * pulse * this.clock);
      const opacity = Math.max(layer.held, layer.struck) * beat * Math.min(1, most / (total || 1));
      layer.opacity = reducedFlashing
        ? Math.min(most, approach(layer.opacity, opacity, REDUCED_RATE * seconds))
        : opacity;
      layer.held = approach(layer.held, layer.wanted, layer.rate * seconds);
      layer.struck = Math.max(0, layer.struck - layer.decay * seconds);
    }
    this.layers = this.layers
      .filter(({ opacity, wanted, held, struck }) => opacity + wanted + held + struck > 0)
      .sort((a, b) => a.opacity - b.opacity);
  }

  private layerOf(tint: Tint, color = tint.color): TintLayer {
    let layer = this.layers.find((other) => other.tint === tint);
    if (!layer) {
      layer = { tint, color, opacity: 0, wanted: 0, held: 0, rate: 0, struck: 0, decay: 0 };
      this.layers.push(layer);
    }
    layer.color = color;
    return layer;
  }
}

import type { Point } from "../../../engine/core/point.ts";
import { disc, type PaintBatch, PaintKind } from "./paint-batch.ts";

export interface Ripple {
  readonly at: Point;
  readonly reach: number;
  readonly color: number;
  readonly strength: number;
}

const MAX_RIPPLES = 24;

/** The expanding rings that show noises on the floor, whether or not the crew can see that floor. */
export class NoiseRipples {
  private all: (Ripple & { share: number })[] = [];

  add(ripple: Ripple): void {
    this.all = [...this.all.slice(1 - MAX_RIPPLES), { ...ripple, share: 0 }];
  }

  paint(batch: PaintBatch, seconds: number): void {
    for (const ripple of this.all) {
      const { at, reach, color, share } = ripple;
      // A ring reaches its full radius well before it fades, so that the player can read the noise's reach.
      const radius = reach * (1 - (1 - share) ** 4);
      const strength = ripple.strength * Math.min(1, 2 * (1 - share));
      if (radius > 0)
        batch.addQuad(disc(at, radius), { kind: PaintKind.ring, color, strength, detail: 0.05, unseen: 0.7 });
      ripple.share += seconds / (0.5 + reach / 50);
    }
    this.all = this.all.filter(({ share }) => share < 1);
  }
}

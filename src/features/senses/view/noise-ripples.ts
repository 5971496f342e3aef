import type { CrewVision } from "../../../client/render/lighting/crew-vision.ts";
import { disc, PaintKind } from "../../../client/render/lighting/paint-batch.ts";
import type { ShownFloor } from "../../../client/render/shown-floor.ts";
import type { WorldCanvas } from "../../../client/render/world-canvas.ts";
import type { WorldLayer } from "../../../client/render/world-layer.ts";
import type { Point } from "../../../engine/core/point.ts";
import { distance } from "../../../engine/core/point.ts";
import { livePositionOf } from "../../../engine/space/position.ts";
import { stairFlights } from "../../../engine/space/stair-flights.ts";
import { pilot } from "../../controls/pilot.ts";
import { type Noise, noises } from "../hearing.ts";
import { isTeammate, teammatesOf } from "../shared-sight.ts";

interface Ripple {
  readonly at: Point;
  readonly reach: number;
  readonly color: number;
  readonly strength: number;
}

const MAX_RIPPLES = 24;
/** The crew's ears are a little better than a guard's: a noise is shown this many metres past its reach. */
const EXTRA_HEARING_METRES = 4;

/** The crew's own noises show how far they reach. Any other noise is shown only if the crew hears it but cannot see it. */
function rippleOf(
  { at, reach, source }: Noise,
  { world, tier, subject, viewer }: ShownFloor,
  vision: CrewVision,
): Ripple | undefined {
  const stairs = world.resource(stairFlights);
  if (!stairs.isOn(at, tier)) return;
  const place = { x: at.x, y: at.y };
  if (source && isTeammate(viewer, source))
    return { at: place, reach, color: 0xdff0ff, strength: source === subject ? 0.3 : 0.16 };
  const heard = (viewer ? teammatesOf(viewer) : world.having(pilot)).some((agent) => {
    const listener = livePositionOf(agent);
    return (
      listener &&
      stairs.sharedTier(listener, at) !== undefined &&
      distance(listener, at) <= reach + EXTRA_HEARING_METRES
    );
  });
  if (heard && !vision.canSee(at)) return { at: place, reach: 0.5 + reach / 8, color: 0xff8a70, strength: 0.8 };
}

/** The world layer that shows noises as expanding rings on the floor, whether or not the crew can see that floor. */
export class NoiseRipples implements WorldLayer {
  /** Stops listening for noises. */
  readonly destroy: () => void;
  private all: (Ripple & { share: number })[] = [];

  constructor(floor: ShownFloor, vision: CrewVision) {
    const { game } = floor.world;
    this.destroy = game.listen(noises, (noise) => {
      const ripple = game.world === floor.world && rippleOf(noise, floor, vision);
      if (ripple) this.all = [...this.all.slice(1 - MAX_RIPPLES), { ...ripple, share: 0 }];
    });
  }

  draw({ marks }: WorldCanvas, seconds: number): void {
    for (const ripple of this.all) {
      const { at, reach, color, share } = ripple;
      // A ring reaches its full radius well before it fades, so that the player can read the noise's reach.
      const radius = reach * (1 - (1 - share) ** 4);
      const strength = ripple.strength * Math.min(1, 2 * (1 - share));
      if (radius > 0)
        marks.addQuad(disc(at, radius), { kind: PaintKind.ring, color, strength, detail: 0.05, unseen: 0.7 });
      ripple.share += seconds / (0.5 + reach / 50);
    }
    this.all = this.all.filter(({ share }) => share < 1);
  }
}

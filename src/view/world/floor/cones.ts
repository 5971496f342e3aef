import { pilot } from "../../../features/controls/pilot.ts";
import { isDead } from "../../../features/health/index.ts";
import { sight } from "../../../features/senses/sight.ts";
import { areAllied } from "../../../features/sides/index.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { World } from "../../../runtime/world.ts";
import { BLINDING } from "../../../space/grid.ts";
import { blend } from "../../palette.ts";
import { approach, ease } from "../motion.ts";
import type { OnScreen } from "../mount.ts";
import type { Poses } from "../poses.ts";
import { type Brush, Stroke } from "./brush.ts";
import type { Optics } from "./outline.ts";
import type { Outlines } from "./outlines.ts";
import { beamOf, type Vision } from "./vision.ts";

/** A cone shows where a guard sees, so its penumbra is only wide enough to draw a line on. */
export const CONE_OPTICS: Optics = { stops: BLINDING, radius: 1, widest: 1.8, showsBlocks: false };

const CALM = 0xffea70;
const DOUBTFUL = 0xff9a26;
const SURE = 0xff2a36;
const FRIENDLY = 0x5affc8;
const SECONDS_TO_FADE = 0.2;

interface Eased {
  suspicion: number;
  open: number;
  seen: number;
}

function coneColor(suspicion: number): number {
  return suspicion < 0.5 ? blend(CALM, DOUBTFUL, 2 * suspicion) : blend(DOUBTFUL, SURE, 2 * suspicion - 1);
}

/** The painter of the sight cones of every agent outside the crew. */
export class Cones {
  private readonly outlines: Outlines;
  private readonly vision: Vision;
  /** Each cone's values are eased, because the simulation changes them in steps. */
  private readonly eased = new WeakMap<Agent, Eased>();

  constructor(outlines: Outlines, vision: Vision) {
    this.outlines = outlines;
    this.vision = vision;
  }

  paint(brush: Brush, world: World, poses: Poses, onScreen: OnScreen, seconds: number): void {
    for (const agent of world.having(sight)) {
      const beam = agent.has(pilot) || agent.holder ? undefined : beamOf(agent, poses);
      if (!beam || !onScreen(beam, beam.reach)) continue;
      const cone = this.eased.get(agent) ?? { suspicion: 0, open: 0, seen: 0 };
      this.eased.set(agent, cone);
      cone.suspicion = ease(cone.suspicion, agent.need(sight).state.suspicion, 12, seconds);
      cone.open = approach(cone.open, Number(!isDead(agent)), seconds / SECONDS_TO_FADE);
      if (cone.open === 0) continue;
      cone.seen = approach(cone.seen, Number(this.vision.canSee(beam)), seconds / SECONDS_TO_FADE);
      const outline = this.vision.glimpse(this.outlines, agent, beam);
      if (!outline) continue;
      const ink = {
        stroke: Stroke.cone,
        color: world.having(pilot).some((mate) => areAllied(mate, agent)) ? FRIENDLY : coneColor(cone.suspicion),
        // In a fight many cones overlap, and the shots must show over them.
        strength: cone.open * (1 - 0.4 * cone.suspicion ** 6),
        detail: cone.suspicion,
        // A player who sees a guard can tell where it looks, even over floor that the crew cannot see.
        unseen: 0.4 * cone.seen,
      };
      brush.fill(outline, ink);
    }
  }
}

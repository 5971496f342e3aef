import type { Agent } from "../../../engine/runtime/agent.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { BLOCKS_SIGHT } from "../../../engine/space/grid.ts";
import { pilot } from "../../../features/controls/pilot.ts";
import { isDead } from "../../../features/health/index.ts";
import { sight } from "../../../features/senses/sight.ts";
import { areAllied } from "../../../features/sides/index.ts";
import type { OnScreenTest } from "../camera/camera-controller.ts";
import { approach, ease } from "../easing.ts";
import { blend } from "../palette.ts";
import type { PoseInterpolator } from "../pose-interpolator.ts";
import { type CrewVision, sightBeamOf } from "./crew-vision.ts";
import { type PaintBatch, PaintKind } from "./paint-batch.ts";
import type { VisibilityCache } from "./visibility-cache.ts";
import type { SourceOptics } from "./visibility-polygon.ts";

/** A cone shows where a guard sees, so its penumbra is only wide enough to draw a line on. */
export const CONE_OPTICS: SourceOptics = { stops: BLOCKS_SIGHT, radius: 1, widest: 1.8, showsBlocks: false };

const CALM_COLOR = 0xffea70;
const SUSPICIOUS_COLOR = 0xff9a26;
const ALERT_COLOR = 0xff2a36;
const FRIENDLY_COLOR = 0x5affc8;
const SECONDS_TO_FADE = 0.2;

interface ConeAnimation {
  suspicion: number;
  open: number;
  seen: number;
}

function coneColor(suspicion: number): number {
  return suspicion < 0.5
    ? blend(CALM_COLOR, SUSPICIOUS_COLOR, 2 * suspicion)
    : blend(SUSPICIOUS_COLOR, ALERT_COLOR, 2 * suspicion - 1);
}

/** The painter of the sight cones of every agent outside the crew. */
export class SightCones {
  private readonly polygons: VisibilityCache;
  private readonly vision: CrewVision;
  /** Each cone's values are eased, because the simulation changes them in steps. */
  private readonly eased = new WeakMap<Agent, ConeAnimation>();

  constructor(polygons: VisibilityCache, vision: CrewVision) {
    this.polygons = polygons;
    this.vision = vision;
  }

  paint(batch: PaintBatch, world: World, poses: PoseInterpolator, onScreen: OnScreenTest, seconds: number): void {
    for (const agent of world.having(sight)) {
      const beam = agent.has(pilot) || agent.holder ? undefined : sightBeamOf(agent, poses);
      if (!beam || !onScreen(beam, beam.reach)) continue;
      const cone = this.eased.get(agent) ?? { suspicion: 0, open: 0, seen: 0 };
      this.eased.set(agent, cone);
      cone.suspicion = ease(cone.suspicion, agent.need(sight).state.suspicion, 12, seconds);
      cone.open = approach(cone.open, Number(!isDead(agent)), seconds / SECONDS_TO_FADE);
      if (cone.open === 0) continue;
      cone.seen = approach(cone.seen, Number(this.vision.canSee(beam)), seconds / SECONDS_TO_FADE);
      const polygon = this.vision.polygonIfVisible(this.polygons, agent, beam);
      if (!polygon) continue;
      const style = {
        kind: PaintKind.cone,
        color: world.having(pilot).some((mate) => areAllied(mate, agent)) ? FRIENDLY_COLOR : coneColor(cone.suspicion),
        // In a fight many cones overlap, and the shots must show over them.
        strength: cone.open * (1 - 0.4 * cone.suspicion ** 6),
        detail: cone.suspicion,
        // A player who sees a guard can tell where it looks, even over floor that the crew cannot see.
        unseen: 0.4 * cone.seen,
      };
      batch.addPolygon(polygon, style);
    }
  }
}

import { approach, ease } from "../../../client/render/easing.ts";
import type { CrewVision } from "../../../client/render/lighting/crew-vision.ts";
import { type PaintBatch, PaintKind } from "../../../client/render/lighting/paint-batch.ts";
import { ThrottledLayer } from "../../../client/render/lighting/throttled-layer.ts";
import { VisibilityCache } from "../../../client/render/lighting/visibility-cache.ts";
import type { SourceOptics } from "../../../client/render/lighting/visibility-polygon.ts";
import type { WorldCanvas } from "../../../client/render/world-canvas.ts";
import type { WorldLayer } from "../../../client/render/world-layer.ts";
import type { WorldScene } from "../../../client/render/world-scene.ts";
import { blend } from "../../../engine/core/color.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { BLOCKS_SIGHT } from "../../../engine/space/grid.ts";
import { pilot } from "../../controls/pilot.ts";
import { isDead } from "../../health/index.ts";
import { areAllied } from "../../sides/index.ts";
import { teammatesOf } from "../shared-sight.ts";
import { sight } from "../sight.ts";
import { sightBeamOf } from "./sight-beam.ts";

/** A cone shows where a guard sees, so its penumbra is only wide enough to draw a line on. */
const CONE_OPTICS: SourceOptics = { stops: BLOCKS_SIGHT, radius: 1, widest: 1.8, showsBlocks: false };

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

/** The world layer that paints the sight cone of every agent outside the crew. */
export class SightCones implements WorldLayer {
  /** Stops watching the grid. */
  readonly destroy: () => void;
  private readonly polygons: VisibilityCache;
  private readonly throttled = new ThrottledLayer(1);
  /** Each cone's values are eased, because the simulation changes them in steps. */
  private readonly eased = new WeakMap<Agent, ConeAnimation>();

  constructor(
    private readonly scene: WorldScene,
    private readonly vision: CrewVision,
  ) {
    const { grid } = scene.poses.shownFloor;
    this.polygons = new VisibilityCache(grid, CONE_OPTICS);
    this.destroy = grid.watch((edit, before) => this.polygons.cellChanged(edit, before ^ grid.flagsAt(edit.x, edit.y)));
  }

  draw({ marks }: WorldCanvas, seconds: number): void {
    this.throttled.appendTo(marks, seconds, (batch, passed) => this.paint(batch, passed));
  }

  private paint(batch: PaintBatch, seconds: number): void {
    const { poses, camera } = this.scene;
    const { world, viewer } = poses.shownFloor;
    const teammates = viewer ? teammatesOf(viewer) : world.having(pilot);
    const onScreen = camera.onScreen();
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
        color: teammates.some((mate) => areAllied(mate, agent)) ? FRIENDLY_COLOR : coneColor(cone.suspicion),
        // In a fight many cones overlap, and the shots must show over them.
        strength: cone.open * (1 - 0.4 * cone.suspicion ** 6),
        detail: cone.suspicion,
        // A player who sees a guard can tell where it looks, even over floor that the crew cannot see.
        unseen: 0.4 * cone.seen,
      };
      batch.addPolygon(polygon, style);
    }
    this.polygons.prune();
  }
}

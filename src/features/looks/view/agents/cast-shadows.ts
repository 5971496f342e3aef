// The shadows that bodies and furniture cast from lamps. The simulation ignores these shadows, so they are never fully
// black.

import type { LightArea } from "../../../../client/render/lighting/light-area.ts";
import { type PaintBatch, PaintKind } from "../../../../client/render/lighting/paint-batch.ts";
import type { VisibilityPolygon } from "../../../../client/render/lighting/visibility-polygon.ts";
import type { Pose } from "../../../../client/render/pose-interpolator.ts";
import { CellFlag, type CollisionGrid } from "../../../../engine/space/grid.ts";
import { obstacle } from "../../../../engine/space/obstacle.ts";
import { clearBetween } from "../../../../engine/space/raycast.ts";
import { lightLevelAt } from "../../../light/view/light-level.ts";
import { flight } from "../../../movement/flight.ts";
import type { AgentView } from "./agent-view.ts";
import { type BoxShadow, boxShadowOf, type ShadowCaster } from "./box-shadow.ts";

export const SHADOW_COLOR = 0x02030a;

/** Light below this level casts no shadow. */
const MIN_LIGHT_LEVEL = 0.12;
const MAX_STRENGTH = 0.62;
/** The cache is capped, because a moving lamp has a new visibility polygon in every frame. */
const MAX_CACHED_SHADOWS = 32;

/** An agent that fills an opaque cell already blocks the light itself. */
function castsShadow({ agent, role, model }: AgentView): boolean {
  const filling = agent.get(obstacle)?.settings;
  const stands = role === "body" || (filling?.solid && !filling.opaque && !filling.gate);
  return Boolean(stands) && model.solid && !agent.holder && !agent.has(flight);
}

/**
 * The shadows of one view, cached until it moves. A lamp's polygon changes whenever the lamp or a wall near it does.
 */
interface ShadowCache {
  readonly pose: Pose;
  readonly box: ShadowCaster;
  /** The shadow from each lamp that has been near, or `hidden` if the lamp's light does not reach the agent. */
  readonly shadows: Map<VisibilityPolygon, BoxShadow | "hidden" | undefined>;
}

const shadowCaches = new WeakMap<AgentView, ShadowCache>();

function shadowCacheOf(view: AgentView, pose: Pose): ShadowCache {
  const { model, animator } = view;
  const { length, breadth } = model.extent;
  const height = model.extent.height * (animator ? animator.stature * (1 - 0.8 * animator.fallen) : 1);
  const known = shadowCaches.get(view);
  if (known?.pose === pose && known.box.height === height && known.shadows.size < MAX_CACHED_SHADOWS) return known;
  const box = { x: pose.x, y: pose.y, facing: pose.facing, length, breadth, height };
  const fresh = { pose, box, shadows: new Map() };
  shadowCaches.set(view, fresh);
  return fresh;
}

export function paintShadows(
  view: AgentView,
  grid: CollisionGrid,
  lights: readonly LightArea[],
  marks: PaintBatch,
): void {
  const { pose, finish } = view;
  if (!pose || !castsShadow(view)) return;
  const { box, shadows } = shadowCacheOf(view, pose);
  const cast: { shadow: BoxShadow; level: number }[] = [];
  // Each lamp fills in the others' shadows.
  let total = 0.15;
  for (const light of lights) {
    const level = lightLevelAt(light, box.x, box.y);
    if (level <= MIN_LIGHT_LEVEL) continue;
    const { polygon } = light;
    if (!shadows.has(polygon)) {
      const reaches = clearBetween(grid, polygon.beam, box, CellFlag.opaque);
      shadows.set(polygon, reaches ? boxShadowOf(grid, polygon.beam, box) : "hidden");
    }
    const shadow = shadows.get(polygon);
    if (shadow === "hidden") continue;
    total += level;
    if (shadow) cast.push({ shadow, level });
  }
  for (const { shadow, level } of cast) {
    const strength = (MAX_STRENGTH * finish.presence * (level - MIN_LIGHT_LEVEL)) / (total - MIN_LIGHT_LEVEL);
    marks.addShadow(shadow.beam, shadow.corners, { kind: PaintKind.cast, color: SHADOW_COLOR, strength });
  }
}

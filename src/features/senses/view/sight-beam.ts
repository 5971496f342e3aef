import type { Beam } from "../../../client/render/lighting/beam.ts";
import type { PoseInterpolator } from "../../../client/render/pose-interpolator.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { sight } from "../sight.ts";

/** For a player's agent that has no `sight`, so that the screen is never blank. */
const DEFAULT_SIGHT = { range: 18, angle: 360 };

export function sightBeamOf(agent: Agent, poses: PoseInterpolator): Beam | undefined {
  const { range, angle } = agent.get(sight)?.settings ?? DEFAULT_SIGHT;
  const pose = poses.shownFloor.contains(agent) && poses.aimed(agent);
  return pose && range > 0 ? { x: pose.x, y: pose.y, reach: range, facing: pose.facing, angle } : undefined;
}

import { bearing, turn } from "../../../core/angle.ts";
import { clamp, distance, type Point } from "../../../core/point.ts";
import { pilot } from "../../../features/controls/pilot.ts";
import { sight } from "../../../features/senses/sight.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { World } from "../../../runtime/world.ts";
import { Flag } from "../../../space/grid.ts";
import { inSight } from "../../../space/sight.ts";
import type { Poses } from "../poses.ts";
import type { Blocks } from "./blocks.ts";
import { type Brush, Stroke } from "./brush.ts";
import { type Beam, mayMeet, type Outline } from "./outline.ts";
import type { Outlines } from "./outlines.ts";

/** For a player's agent that has no `sight`, so that the screen is never blank. */
const PLAIN_EYES = { range: 18, angle: 360 };
const SOFTNESS_DEGREES = 2.5;

export function beamOf(agent: Agent, poses: Poses): Beam | undefined {
  const { range, angle } = agent.get(sight)?.settings ?? PLAIN_EYES;
  const pose = poses.of(agent);
  return pose && range > 0 ? { x: pose.x, y: pose.y, facing: pose.facing, reach: range, angle } : undefined;
}

/** What the crew can see between them. */
export class Vision {
  private readonly outlines: Outlines;
  private readonly blocks: Blocks;
  private views: readonly Outline[] = [];

  constructor(outlines: Outlines, blocks: Blocks) {
    this.outlines = outlines;
    this.blocks = blocks;
  }

  update(world: World, poses: Poses, seconds: number): void {
    this.views = world.having(pilot).flatMap((agent) => {
      const beam = beamOf(agent, poses);
      return beam ? [this.outlines.of(agent, beam)] : [];
    });
    this.blocks.see(this.views, seconds);
  }

  paint(brush: Brush): void {
    const ink = { stroke: Stroke.sight, color: 0, strength: 1 };
    for (const view of this.views) brush.fill(this.outlines.grid, view, ink, SOFTNESS_DEGREES);
  }

  canSee(at: Point): boolean {
    const { grid } = this.outlines;
    if (grid.flagsAt(Math.floor(at.x), Math.floor(at.y)) & Flag.opaque) return this.blocks.isSeen(at);
    return this.views.some(({ beam }) => {
      if (distance(beam, at) > beam.reach) return false;
      const inCone = beam.angle >= 360 || Math.abs(turn(beam.facing, bearing(beam, at))) <= beam.angle / 2;
      return inCone && inSight(grid, beam, at);
    });
  }

  /** The outline of a light or a cone, unless it is certain that none of it can be seen. */
  glimpse(outlines: Outlines, owner: object, beam: Beam): Outline | undefined {
    const near = this.views.filter(({ bounds: { left, right, top, bottom } }) => {
      return distance(beam, { x: clamp(beam.x, left, right), y: clamp(beam.y, top, bottom) }) < beam.reach;
    });
    const outline = near.length > 0 ? outlines.of(owner, beam) : undefined;
    return outline && near.some((view) => mayMeet(view, outline)) ? outline : undefined;
  }
}

import { Transform } from "../../../client/render/gl/transform.ts";
import type { PoseInterpolator } from "../../../client/render/pose-interpolator.ts";
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { stairFlights } from "../../../engine/space/stair-flights.ts";
import { liftOf } from "../../looks/carried.ts";
import type { Place } from "../visuals.ts";

/** What visuals need to know about the scene that they are drawn in. */
export interface EffectScene {
  readonly poses: PoseInterpolator;
  canSee(at: Point): boolean;
  /** The agents that are drawn, and that the crew can see. */
  readonly agents: {
    readonly shown: readonly Agent[];
    locate(agent: Agent, part: string | undefined, out: Transform): boolean;
  };
}

export function isOnShownFloor({ poses }: EffectScene, { at }: Place): boolean {
  const { world, tier } = poses.shownFloor;
  return world.resource(stairFlights).isOn(at, tier);
}

/** The position at which one end of a visual is drawn. It follows its agent only while the crew can see that agent. */
export class Anchor implements Point {
  x = 0;
  y = 0;
  /** In radians, clockwise from east. */
  facing = 0;
  isSeen = false;
  /** Whether the agent has left the game or the floor. */
  isLost = false;
  private base = 0;
  /** Whether `base` is the height of a part or a held item, and not of the floor under the agent. */
  private isExact = false;
  private isPlaced = false;
  private readonly transform = new Transform();

  /** The height at which to draw a visual whose definition has this `height`. */
  heightFor(height: number): number {
    return this.isExact ? this.base : this.base + height;
  }

  /** `isKnown` skips the test of sight. */
  update(scene: EffectScene, place: Place, isKnown: boolean, part?: string, offset?: readonly number[]): void {
    const { poses } = scene;
    const { agent } = place;
    this.isLost = agent !== undefined && !(agent.present && poses.shownFloor.contains(agent));
    const pose = agent && !this.isLost ? poses.aimed(agent) : undefined;
    // A pose lags behind the game, so a visual starts at the game's position, where a shot has struck.
    const at = this.isPlaced && agent ? (pose ?? this) : place.at;
    this.isSeen = isKnown || scene.canSee(at);
    if (this.isPlaced && agent && (this.isLost || !this.isSeen)) return;
    this.isPlaced = true;
    if (pose) this.facing = pose.facing * RADIANS_PER_DEGREE;
    const { transform } = this;
    this.isExact = agent !== undefined && scene.agents.locate(agent, part, transform);
    this.x = this.isExact ? (transform.rows[3] as number) : at.x;
    this.y = this.isExact ? (transform.rows[11] as number) : at.y;
    this.base = this.isExact
      ? (transform.rows[7] as number)
      : poses.shownFloor.heightAt(at) + (agent && pose ? liftOf(agent) : 0);
    if (!offset) return;
    const [forward = 0, right = 0, up = 0] = offset;
    this.x += forward * Math.cos(this.facing) - right * Math.sin(this.facing);
    this.y += forward * Math.sin(this.facing) + right * Math.cos(this.facing);
    this.base += up;
  }
}

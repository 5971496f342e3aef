import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { World } from "../../engine/runtime/world.ts";
import type { PlayerPrediction, PoseInterpolator } from "./pose-interpolator.ts";

/**
 * Everything that is drawn of one world: a `LevelScene` or a `BoardScene`. It is discarded whole when the game moves to
 * another world.
 */
export interface WorldScene {
  readonly poses: PoseInterpolator;
  /** The agents with a `look`, on or near the screen, that the crew can see. */
  readonly shown: readonly Agent[];
  /** Whether this scene is still valid for a world in its current state. */
  shows(world: World): boolean;
  canSee(at: Point): boolean;
  afterTick(prediction?: PlayerPrediction): void;
  draw(alpha: number, seconds: number, aim: Point | undefined): void;
  destroy(): void;
}

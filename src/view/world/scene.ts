import type { Point } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { World } from "../../runtime/world.ts";
import type { Lead, Poses } from "./poses.ts";

/**
 * Everything that is drawn of one world: a `LevelScene` or a `BoardScene`. It is discarded whole when the game moves to
 * another world.
 */
export interface Scene {
  readonly poses: Poses;
  /** The agents with a `look`, on or near the screen, that the crew can see. */
  readonly shown: readonly Agent[];
  /** Whether this scene is still valid for a world in its current state. */
  shows(world: World): boolean;
  canSee(at: Point): boolean;
  afterTick(lead?: Lead): void;
  draw(alpha: number, seconds: number, aim: Point | undefined): void;
  destroy(): void;
}

import type { Point } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { World } from "../../runtime/world.ts";
import type { Lead, Poses } from "./poses.ts";

/** All that is drawn of one world: a `Level`, or a `BoardScene`. It is thrown away whole when the game moves on. */
export interface Scene {
  readonly poses: Poses;
  /** The agents with a `look`, on or near the screen, that the crew can see. */
  readonly shown: readonly Agent[];
  /** Whether it is still of that world, as that now is. */
  shows(world: World): boolean;
  canSee(at: Point): boolean;
  afterTick(lead?: Lead): void;
  draw(alpha: number, seconds: number, aim: Point | undefined): void;
  destroy(): void;
}

import { distance, distanceAcrossTiers, type Point, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { copyPositionOf } from "../../engine/space/position.ts";
import { doorsLockedTo } from "../../features/locks/index.ts";
import { hazardsIn, pathFor } from "../../features/movement/route.ts";

/** The movement input of a bot that stands still. */
export const STILL: Point = { x: 0, y: 0 };
const REPLAN_METRES = 0.8;
const STUCK_TICKS = 30;
const BLOCKED_TICKS = 10;
/** Within this distance of a corner, the bot slows down so that it does not overshoot. */
const EASING_METRES = 0.18;

/** The part of a bot that finds a path through the level, and turns it into movement input. */
export class PathFollower {
  private goal: TieredPoint | undefined;
  private path: TieredPoint[] = [];
  private anchor: Point | undefined;
  private stuck = 0;
  private hazards = 0;
  private readonly lengthCache = new Map<string, number>();

  /** The next point of the path. */
  get next(): TieredPoint | undefined {
    return this.path[0];
  }

  /** Whether the bot is trying to move and making no progress. */
  get isBlocked(): boolean {
    return this.next !== undefined && this.stuck > BLOCKED_TICKS;
  }

  /**
   * The walking distance to a place in metres, or Infinity. The result is cached until the bot has moved on, or can
   * open another lock.
   */
  lengthTo(self: Agent, to: TieredPoint): number {
    const from = copyPositionOf(self);
    const key = [from.x / 4, from.y / 4, from.tier, to.x, to.y, to.tier, doorsLockedTo(self).length]
      .map(Math.floor)
      .join();
    const known = this.lengthCache.get(key);
    if (known !== undefined) return known;
    const path = pathFor(self, to);
    const length =
      path?.reduce((total, point, index) => total + distance(path[index - 1] ?? from, point), 0) ?? Infinity;
    this.lengthCache.set(key, length);
    return length;
  }

  plan(self: Agent, goal: TieredPoint): void {
    const drift = this.goal ? distanceAcrossTiers(goal, this.goal) : Infinity;
    const hazards = hazardsIn(self.world).length;
    const isCurrent = drift <= REPLAN_METRES && this.stuck <= STUCK_TICKS && hazards <= this.hazards;
    this.hazards = hazards;
    if (isCurrent && (this.path.length > 0 || drift < 0.1)) return;
    this.goal = goal;
    this.path = pathFor(self, goal) ?? [];
    this.stuck = 0;
  }

  /** Call this when the bot has left its path. */
  clearPath(): void {
    this.goal = undefined;
    this.path = [];
  }

  moveVectorToward(self: Agent, goal: TieredPoint): Point {
    const from = copyPositionOf(self);
    this.plan(self, goal);
    if (!this.anchor || distance(from, this.anchor) > 0.3) [this.anchor, this.stuck] = [from, 0];
    else this.stuck++;
    while (this.next && distance(from, this.next) < 0.05) this.path.shift();
    const { next } = this;
    if (!next) return STILL;
    const scale = Math.max(EASING_METRES, distance(from, next));
    return { x: (next.x - from.x) / scale, y: (next.y - from.y) / scale };
  }
}

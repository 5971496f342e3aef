import { distance, type Point, type Spot, separation } from "../../core/point.ts";
import { barredTo } from "../../features/doors/index.ts";
import { hazardsIn, pathFor } from "../../features/movement/route.ts";
import type { Agent } from "../../runtime/agent.ts";
import { placeOf } from "../../space/position.ts";

const REPLAN_METRES = 0.8;
const STUCK_TICKS = 30;
const HELD_UP_TICKS = 10;
/** Within this distance of a corner, the bot slows down so that it does not overshoot. */
const EASING_METRES = 0.18;

/** The part of a bot that finds a path through the level, and turns it into movement input. */
export class Legs {
  private goal: Spot | undefined;
  private path: Spot[] = [];
  private anchor: Point | undefined;
  private stuck = 0;
  private hazards = 0;
  private readonly routes = new Map<string, number>();

  /** The next point of the path. */
  get next(): Spot | undefined {
    return this.path[0];
  }

  /** Whether the bot is trying to move and making no progress. */
  get isHeldUp(): boolean {
    return this.next !== undefined && this.stuck > HELD_UP_TICKS;
  }

  /**
   * The walking distance to a place in metres, or Infinity. The result is cached until the bot has moved on, or can
   * open another lock.
   */
  lengthTo(self: Agent, to: Spot): number {
    const from = placeOf(self);
    const key = [from.x / 4, from.y / 4, from.tier, to.x, to.y, to.tier, barredTo(self).length].map(Math.floor).join();
    const known = this.routes.get(key);
    if (known !== undefined) return known;
    const path = pathFor(self, to);
    const length =
      path?.reduce((total, point, index) => total + distance(path[index - 1] ?? from, point), 0) ?? Infinity;
    this.routes.set(key, length);
    return length;
  }

  plan(self: Agent, goal: Spot): void {
    const drift = this.goal ? separation(goal, this.goal) : Infinity;
    const hazards = hazardsIn(self.world).length;
    const isCurrent = drift <= REPLAN_METRES && this.stuck <= STUCK_TICKS && hazards <= this.hazards;
    this.hazards = hazards;
    if (isCurrent && (this.path.length > 0 || drift < 0.1)) return;
    this.goal = goal;
    this.path = pathFor(self, goal) ?? [];
    this.stuck = 0;
  }

  /** Call this when the bot has left its path. */
  forget(): void {
    this.goal = undefined;
    this.path = [];
  }

  push(self: Agent, goal: Spot): Point {
    const from = placeOf(self);
    this.plan(self, goal);
    if (!this.anchor || distance(from, this.anchor) > 0.3) [this.anchor, this.stuck] = [from, 0];
    else this.stuck++;
    while (this.next && distance(from, this.next) < 0.05) this.path.shift();
    const { next } = this;
    if (!next) return { x: 0, y: 0 };
    const scale = Math.max(EASING_METRES, distance(from, next));
    return { x: (next.x - from.x) / scale, y: (next.y - from.y) / scale };
  }
}

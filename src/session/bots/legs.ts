import { distance, type Point, type Spot, separation } from "../../core/point.ts";
import { barredTo } from "../../features/doors/index.ts";
import { hazardsIn, pathFor } from "../../features/movement/route.ts";
import type { Agent } from "../../runtime/agent.ts";
import { placeOf } from "../../space/position.ts";

const REPLAN_METRES = 0.8;
const STUCK_TICKS = 30;
const HELD_UP_TICKS = 10;
/** Within this of a corner it eases off, so as not to overshoot. */
const EASING_METRES = 0.18;

/** Finds its way by the blueprint, and gives the push on the stick that follows it. */
export class Legs {
  private goal: Spot | undefined;
  private path: Spot[] = [];
  private anchor: Point | undefined;
  private stuck = 0;
  private hazards = 0;
  private readonly routes = new Map<string, number>();

  /** Where it is heading next. */
  get next(): Spot | undefined {
    return this.path[0];
  }

  /** It is pushing on, and getting nowhere. */
  get isHeldUp(): boolean {
    return this.next !== undefined && this.stuck > HELD_UP_TICKS;
  }

  /** Metres of walking to a place, or Infinity. Remembered until it moves on or a lock opens to it. */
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

  /** For when it has left its path. */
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

import { between, clamp, distance, type Point } from "../../../core/point.ts";
import { look } from "../../../features/looks/look.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { whereIs } from "../../../space/position.ts";
import { extentOf } from "../../../view/world/figures/extent.ts";
import type { Theatre } from "../../theatre.ts";

/** The smallest radius for picking, in metres, so that even a coin can be clicked. */
const LEAST_RADIUS = 0.35;

/** The approximate size of an agent, in metres. */
export function bulkOf(agent: Agent): { radius: number; height: number } {
  const { length, breadth, height, up } = extentOf([...(agent.get(look)?.settings.parts.values() ?? [])]);
  return { radius: Math.max(LEAST_RADIUS, (length + breadth) / 4), height: up + height / 2 };
}

function nearestOn(from: Point, to: Point, point: Point): Point {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return between(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1));
}

/** The workshop's converter between world positions and CSS pixels. It also finds the agent under the pointer. */
export class Lens {
  private readonly theatre: Theatre;

  constructor(theatre: Theatre) {
    this.theatre = theatre;
  }

  pageOf(at: Point, up = 0): Point {
    return this.theatre.pageOf(at, up);
  }

  floorAt({ x, y }: Point): Point {
    const { width, height } = this.theatre.display.room;
    return this.theatre.floorAt({ x: x / width, y: y / height });
  }

  /** The interpolated position at which the agent is drawn. */
  placeOf(agent: Agent): Point | undefined {
    return this.theatre.stage.placeOf(agent) ?? whereIs(agent);
  }

  /** Whether anything within `reach` metres of a place may be on the page. */
  mayShow(at: Point, reach: number): boolean {
    const middle = this.theatre.floorAt({ x: 0.5, y: 0.5 });
    return distance(middle, at) < reach + distance(middle, this.floorAt({ x: 0, y: 0 }));
  }

  /**
   * The agent that is drawn nearest to a point of the page. The agents in `others` can be picked even if the crew
   * cannot see them.
   */
  agentAt(point: Point, others: readonly Agent[]): Agent | undefined {
    const hits = [...this.theatre.stage.shown(), ...others].flatMap((agent) => {
      const at = agent.holder ? undefined : this.placeOf(agent);
      if (!at) return [];
      const { radius, height } = bulkOf(agent);
      const foot = this.pageOf(at);
      const gap = distance(point, nearestOn(foot, this.pageOf(at, height), point));
      return gap <= distance(foot, this.pageOf({ x: at.x + radius, y: at.y })) * 1.2 ? [{ agent, gap }] : [];
    });
    return hits.sort((a, b) => a.gap - b.gap)[0]?.agent;
  }
}

import { clamp, distance, lerpPoint, type Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { livePositionOf } from "../../../engine/space/position.ts";
import { boundsOf } from "../../../features/looks/animation/model-bounds.ts";
import type { GamePresenter } from "../../render/game-presenter.ts";

/** The smallest radius for picking, in metres, so that even a coin can be clicked. */
const MIN_RADIUS = 0.35;

/** The approximate size of an agent, in metres. */
export function agentSize(agent: Agent): { radius: number; height: number } {
  const { length, breadth, height, up } = boundsOf(agent);
  return { radius: Math.max(MIN_RADIUS, (length + breadth) / 4), height: up + height / 2 };
}

function nearestOnSegment(from: Point, to: Point, point: Point): Point {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return lerpPoint(from, to, clamp(along / (distance(from, to) ** 2 || 1), 0, 1));
}

/** The workshop's converter between world positions and CSS pixels. It also finds the agent under the pointer. */
export class WorldPicker {
  constructor(private readonly presenter: GamePresenter) {}

  worldToPage(at: Point, up = 0): Point {
    return this.presenter.worldToPage(at, up);
  }

  pageToWorld({ x, y }: Point): Point {
    const { width, height } = this.presenter.display.size;
    return this.presenter.screenToWorld({ x: x / width, y: y / height });
  }

  /** The interpolated position at which the agent is drawn. */
  placeOf(agent: Agent): Point | undefined {
    return this.presenter.renderer.placeOf(agent) ?? livePositionOf(agent);
  }

  /** Whether anything within `reach` metres of a place may be on the page. */
  mayShow(at: Point, reach: number): boolean {
    const middle = this.presenter.screenToWorld({ x: 0.5, y: 0.5 });
    return distance(middle, at) < reach + distance(middle, this.pageToWorld({ x: 0, y: 0 }));
  }

  /**
   * The agent that is drawn nearest to a point of the page. The agents in `others` can be picked even if the crew
   * cannot see them.
   */
  agentAt(point: Point, others: readonly Agent[]): Agent | undefined {
    const hits = [...this.presenter.renderer.shown(), ...others].flatMap((agent) => {
      const at = agent.holder ? undefined : this.placeOf(agent);
      if (!at) return [];
      const { radius, height } = agentSize(agent);
      const foot = this.worldToPage(at);
      const gap = distance(point, nearestOnSegment(foot, this.worldToPage(at, height), point));
      return gap <= distance(foot, this.worldToPage({ x: at.x + radius, y: at.y })) * 1.2 ? [{ agent, gap }] : [];
    });
    return hits.sort((a, b) => a.gap - b.gap)[0]?.agent;
  }
}

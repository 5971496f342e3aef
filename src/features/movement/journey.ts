// Following a path, a tick at a time. A journey is plain data among a script's locals, so it is saved with them.
import { bearing, turnToward } from "../../core/angle.ts";
import { distance, type Point } from "../../core/point.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { World, WorldPart } from "../../runtime/world.ts";
import { gridOf, navigator } from "../../space/cells.ts";
import { slide } from "../../space/collision.ts";
import { agentsNear, placeOf, position, whereIs } from "../../space/position.ts";
import { barredTo } from "../doors/index.ts";
import { body, bodyOf, walk } from "./body.ts";

export type Journey = {
  /** An agent that it follows. */
  readonly quarry: Agent | null;
  readonly follows: boolean;
  readonly within: number;
  readonly speed: number;
  readonly turns: boolean;
  goal: Point;
  /** The last is the next. Null until its search has had its turn. */
  path: Point[] | null;
  /** Ticks for which it has got no nearer to the next point of its path. */
  stalled: number;
  nearest: number;
  retries: number;
};

export type Progress = "going" | "arrived" | "lost";

export const SEARCHES_PER_TICK = 8;
/** A path may end this near a goal that no body fits on, such as a crate. */
const BESIDE_METRES = 1.1;
const STALL_TICKS = 30;
const MOST_RETRIES = 3;
const FAR = 1e9;

type Searches = { tick: number; count: number };

export const searches: WorldPart<Searches> = {
  name: "searches",
  create: () => ({ tick: 0, count: 0 }),
  save: (part) => ({ ...part }),
  restore: (saved) => ({ ...(saved as Searches) }),
};

function maySearch(world: World): boolean {
  const used = world.part(searches);
  if (used.tick !== world.tick) Object.assign(used, { tick: world.tick, count: 0 });
  if (used.count >= SEARCHES_PER_TICK) return false;
  used.count++;
  return true;
}

/** A path for an agent's own size and keys. */
export function pathFor(agent: Agent, to: Point, within = 0): Point[] | undefined {
  const { radius } = bodyOf(agent);
  const options = { radius, within: Math.max(within, BESIDE_METRES, radius + 0.8), barred: barredTo(agent) };
  return agent.world.part(navigator).path(placeOf(agent), to, options);
}

export function journeyTo(goal: Point, rest: Pick<Journey, "quarry" | "within" | "speed" | "turns">): Journey {
  return { ...rest, follows: rest.quarry !== null, goal, path: null, stalled: 0, nearest: FAR, retries: 0 };
}

/** Bodies do not collide, but one that walks edges away from others, so that a crowd does not merge. */
function elbowRoom(agent: Agent, at: Point, metres: number): Point {
  const [other] = agentsNear(agent.world, at, bodyOf(agent).radius * 2, body).filter((near) => near !== agent);
  const from = other && placeOf(other);
  const gap = from ? distance(from, at) : 0;
  if (!from || gap === 0) return { x: 0, y: 0 };
  return { x: ((at.x - from.x) / gap) * metres * 0.5, y: ((at.y - from.y) / gap) * metres * 0.5 };
}

function stepAlong(agent: Agent, journey: Journey, path: Point[], next: Point): void {
  const { state: here } = agent.need(position);
  const { radius, turn } = bodyOf(agent);
  const gap = distance(here, next);
  const metres = Math.min(gap, journey.speed / TICKS_PER_SECOND);
  const heading = { x: next.x - here.x, y: next.y - here.y };
  const share = gap > 0 ? metres / gap : 0;
  const aside = gap > 1 ? elbowRoom(agent, here, metres) : { x: 0, y: 0 };
  if (journey.turns && gap > 0) here.facing = turnToward(here.facing, bearing(here, next), turn / TICKS_PER_SECOND);
  const to = slide(gridOf(agent.world), here, radius, heading.x * share + aside.x, heading.y * share + aside.y);
  const left = distance(to, next);
  journey.stalled = left < journey.nearest - metres / 10 ? 0 : journey.stalled + 1;
  journey.nearest = Math.min(journey.nearest, left);
  if (left < 0.01) {
    path.pop();
    journey.nearest = FAR;
  }
  walk(agent, to, heading);
}

/** One tick's worth. */
export function pursue(agent: Agent, journey: Journey): Progress {
  const target = journey.follows ? journey.quarry?.present && whereIs(journey.quarry) : journey.goal;
  if (!target || !agent.present || agent.holder) return "lost";
  if (distance(placeOf(agent), target) <= journey.within) return "arrived";
  const stuck = journey.stalled > STALL_TICKS;
  if (stuck && ++journey.retries > MOST_RETRIES) return "lost";
  const drift = distance(target, journey.goal);
  if (stuck || drift > 1 || (drift > 0 && journey.path?.length === 0)) {
    Object.assign(journey, { goal: { x: target.x, y: target.y }, path: null, stalled: 0, nearest: FAR });
  }
  if (!journey.path) {
    if (!maySearch(agent.world)) return "going";
    journey.path = pathFor(agent, journey.goal, journey.within)?.reverse() ?? null;
    if (!journey.path) return "lost";
  }
  const next = journey.path.at(-1);
  if (!next) return "arrived";
  stepAlong(agent, journey, journey.path, next);
  return "going";
}

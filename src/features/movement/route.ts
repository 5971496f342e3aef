// Follows a path, one step at a time. A route is plain data among a script's locals, so it is saved with them.

import { bearing, turnToward } from "../../engine/core/angle.ts";
import {
  clamp,
  copyTieredPoint,
  distance,
  distanceAcrossTiers,
  type Point,
  type TieredPoint,
} from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { type AnyComponentType, defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";
import type { Resource, World } from "../../engine/runtime/world.ts";
import { navigatorOf } from "../../engine/space/cells.ts";
import { type BarredCellsQuery, pathAvoiding } from "../../engine/space/detour.ts";
import { coast } from "../../engine/space/momentum.ts";
import { pathAcrossFloors } from "../../engine/space/multi-floor-paths.ts";
import { obstacle } from "../../engine/space/obstacle.ts";
import {
  agentsNear,
  copyPositionOf,
  livePositionOf,
  position,
  positionAfterSlide,
} from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { doorsLockedTo, lock } from "../locks/index.ts";
import { body, bodyOf, metresPerTick, walk } from "./body.ts";
import { flight, flyToward } from "./flight.ts";

export type MoveRoute = Infer<typeof routeType>;
export const routeType = Types.mutable(
  Types.record({
    /** The agent that is being followed, if any. */
    quarry: Types.agent,
    follows: Types.boolean,
    within: Types.number,
    speed: Types.numberIn(0, Infinity),
    turns: Types.boolean,
    goal: Types.point,
    /**
     * The remaining points in reverse order, so the last is the next to reach. It is null until the path search has run.
     */
    path: Types.nullable(Types.list(Types.point)),
    /** The number of ticks for which the agent has got no nearer to the next point of its path. */
    stalled: Types.number,
    nearest: Types.number,
    retries: Types.number,
    /** The number of ticks until this route's path search may run. */
    queuing: Types.nullable(Types.number),
  }),
);

/** A number means that the agent is still on its way, and gives the ticks until its next step. */
export type RouteProgress = number | "arrived" | "lost";

/** The path searches allowed in a tick. If one search for every 64 bodies is more than this, that rate is used. */
const SEARCHES_PER_TICK = 8;
const BODIES_PER_SEARCH = 64;
/** A path may end this near a goal that no body fits on, such as a crate. */
const BESIDE_METRES = 1.1;
const ON_THE_SPOT = 0.01;
const MAX_GOAL_RADIUS = 40;
const STALL_TICKS = 30;
const MAX_RETRIES = 3;
const FAR = 1e9;
/**
 * Limits how far an agent coasts on momentum between steps. The distance is too short to run into a door that has not
 * been asked to open.
 */
const MAX_COASTING = { ticks: 7, metres: 0.35 };

export const WORK_PER_SEARCH = 2000;
const MAX_QUEUE_TICKS = 200;

/** The tick, which may be fractional, at which the next path search may begin. */
type PathSearchQueue = { nextTurn: number };

export const pathSearchQueue: Resource<PathSearchQueue> = {
  name: "searches",
  create: () => ({ nextTurn: 0 }),
  save: ({ nextTurn }) => nextTurn,
  restore: (saved) => ({ nextTurn: typeof saved === "number" ? saved : 0 }),
};

/** Queues a route's path search, first come first served, and returns whether the search may run now. */
function takeSearchTurn(world: World, route: MoveRoute): boolean {
  if (route.queuing === null) {
    const queue = world.resource(pathSearchQueue);
    const turn = Math.max(queue.nextTurn, world.tick);
    const ticks = Math.floor(turn) - world.tick;
    if (ticks > MAX_QUEUE_TICKS) return false;
    queue.nextTurn = turn + 1 / Math.max(SEARCHES_PER_TICK, world.having(body).length / BODIES_PER_SEARCH);
    route.queuing = ticks;
  }
  route.queuing = route.queuing > 0 ? route.queuing - 1 : null;
  return route.queuing === null;
}

export const hazard = defineComponent("hazard", {
  about: "Paths keep off its cell if there is another way, and bots do not linger by it.",
  settings: { radius: field.number("Metres that bots keep away.", { default: 0.72, min: 0, max: 8 }) },
});

/** The positions of the given hazards, leaving out any that are carried. */
export function hazardsIn(world: World, hazards = world.having(hazard)): TieredPoint[] {
  return hazards.flatMap((agent) => (agent.holder ? [] : (livePositionOf(agent) ?? [])));
}

/** Finds a path that suits an agent's size and the keys that it carries. */
export function pathFor(agent: Agent, to: TieredPoint, within = 0): TieredPoint[] | undefined {
  const { world } = agent;
  const { radius } = bodyOf(agent);
  const slack = clamp(within, Math.max(BESIDE_METRES, radius + 0.8), MAX_GOAL_RADIUS);
  const optionsFor = (isLast: boolean) => ({ radius, within: isLast ? slack : ON_THE_SPOT });
  return pathAcrossFloors(world.resource(stairFlights).all, copyPositionOf(agent), to, {
    isReachable: (from, end, isLast) => navigatorOf(world, from.tier).isReachable(from, end, optionsFor(isLast)),
    path(from, end, isLast) {
      // The lookups are not charged to the budget. Bots call this too, from outside the game, and scripts pay for a
      // search by waiting in the queue.
      const near = (metres: number, type: AnyComponentType) =>
        world.game.budget.unmetered(() => agentsNear(world, from, metres, type));
      const locks: BarredCellsQuery = (metres) => doorsLockedTo(agent, near(metres, lock));
      const locksAndHazards: BarredCellsQuery = (metres) => [
        ...locks(metres),
        ...hazardsIn(world, near(metres, hazard)),
      ];
      const pathPast = (bars: BarredCellsQuery) =>
        pathAvoiding(navigatorOf(world, from.tier), from, end, optionsFor(isLast), bars);
      return (world.having(hazard).length > 0 ? pathPast(locksAndHazards) : undefined) ?? pathPast(locks);
    },
  });
}

type RouteOptions = Pick<MoveRoute, "quarry" | "within" | "speed" | "turns">;

export function routeTo(goal: TieredPoint, { quarry, within, speed, turns }: RouteOptions): MoveRoute {
  const follows = quarry !== null;
  return {
    quarry,
    follows,
    within,
    speed,
    turns,
    goal,
    path: null,
    stalled: 0,
    nearest: FAR,
    retries: 0,
    queuing: null,
  };
}

const NO_OFFSET: Point = { x: 0, y: 0 };

/**
 * Bodies do not collide, but a walking body steers away from its neighbours, so that a crowd does not merge into one
 * spot.
 */
function separationOffset(agent: Agent, at: TieredPoint, radius: number, metres: number): Point {
  const other = agentsNear(agent.world, at, radius * 2, body, agent)[0];
  const from = other && livePositionOf(other);
  const gap = from ? distance(from, at) : 0;
  if (!from || gap === 0) return NO_OFFSET;
  return { x: ((at.x - from.x) / gap) * metres * 0.5, y: ((at.y - from.y) / gap) * metres * 0.5 };
}

/**
 * Takes one step along a path, and returns the ticks until the next step. `spare` is the metres that the agent may
 * coast toward its goal.
 */
function stepAlong(agent: Agent, route: MoveRoute, path: TieredPoint[], next: Point, spare: number): number {
  const { state: here } = agent.need(position);
  const { radius, turn: degrees } = bodyOf(agent);
  const gap = distance(here, next);
  const metres = Math.min(gap, metresPerTick(agent, here, route.speed));
  const heading = { x: next.x - here.x, y: next.y - here.y };
  const share = gap > 0 ? metres / gap : 0;
  const aside = gap > 1 ? separationOffset(agent, here, radius, metres) : NO_OFFSET;
  const [east, south] = [heading.x * share + aside.x, heading.y * share + aside.y];
  const [facing, turn] = [bearing(here, next), route.turns && gap > 0 ? degrees / TICKS_PER_SECOND : 0];
  if (turn > 0) here.facing = turnToward(here.facing, facing, turn);
  const to = positionAfterSlide(agent, radius, east, south);
  const left = distance(to, next);
  const isNearer = left < route.nearest - metres / 10;
  const room = Math.min(spare - metres, left - metres, MAX_COASTING.metres);
  const ticks = isNearer && metres > 0 ? clamp(Math.floor(room / metres), 0, MAX_COASTING.ticks) : 0;
  route.stalled = isNearer ? 0 : route.stalled + 1;
  route.nearest = Math.min(route.nearest, left);
  if (left < 0.01) {
    path.pop();
    route.nearest = FAR;
  }
  if (ticks > 0) coast(agent, { ticks, east, south, radius, turn, facing });
  walk(agent, to, heading, ticks * metres);
  return 1 + ticks;
}

/**
 * Advances an agent one step along its route. `mayCoast` is true only for an agent that its own script is moving,
 * because coasting stops when that agent leaves its behaviour state.
 */
export function followRoute(agent: Agent, route: MoveRoute, mayCoast: boolean): RouteProgress {
  const target = route.follows ? route.quarry?.present && livePositionOf(route.quarry) : route.goal;
  if (!target || !agent.present || agent.holder) return "lost";
  const engine = agent.get(flight);
  if (engine)
    return flyToward(engine, target, route) ? "arrived" : engine.settings.thrust > 0 && route.speed > 0 ? 1 : "lost";
  const here = agent.need(position).state;
  const remaining = here.tier === target.tier ? distance(here, target) - route.within : Infinity;
  if (remaining <= 0) return "arrived";
  const stuck = route.stalled > STALL_TICKS;
  if (stuck && ++route.retries > MAX_RETRIES) return "lost";
  const drift = distanceAcrossTiers(target, route.goal);
  if (stuck || drift > 1 || (drift > 0 && route.path?.length === 0)) {
    Object.assign(route, { goal: copyTieredPoint(target), path: null, stalled: 0, nearest: FAR });
  }
  if (!route.path) {
    if (!takeSearchTurn(agent.world, route)) return 1;
    // Searches are queued by world ticks, and a world in haste runs many of those in one game tick, so the search is
    // charged to the budget too.
    if (agent.world.game.inHasteTick) agent.world.game.budget.spend(WORK_PER_SEARCH);
    route.path = pathFor(agent, route.goal, route.within)?.reverse() ?? null;
    if (!route.path) return "lost";
  }
  const next = route.path.at(-1);
  return next ? stepAlong(agent, route, route.path, next, mayCoast && !agent.has(obstacle) ? remaining : 0) : "arrived";
}

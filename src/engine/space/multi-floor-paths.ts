// Finds paths between floors. Each leg lies on one floor, and legs meet halfway up flights of stairs.
import { distance, onTier, type Point, type TieredPoint } from "../core/point.ts";
import { MinHeap } from "./min-heap.ts";
import { flightMidpoint, type StairFlight } from "./stair-flights.ts";

/** One walker's pathfinding on a single floor, the floor of `from`. Only the last leg may end short of its goal. */
export interface FloorPathfinder {
  /** A quick reachability test, which may ignore locks. */
  isReachable(from: TieredPoint, to: Point, isLast: boolean): boolean;
  path(from: TieredPoint, to: Point, isLast: boolean): Point[] | undefined;
}

/** The end of a leg. If it has no flight, it is the start or the goal of the whole path. */
interface LegEnd {
  readonly at: TieredPoint;
  readonly flight: StairFlight | undefined;
  readonly before: LegEnd | undefined;
  /** The distance from the start, measured in straight lines. */
  readonly metres: number;
}

/** These limits bound the search for one path. */
const MAX_LEGS_TRIED = 64;
const MAX_PLANS = 4;

function legKey(from: TieredPoint, to: TieredPoint): string {
  return [from.x, from.y, from.tier, to.x, to.y].join();
}

/** Runs A* over the flights, and returns the end of each leg. It avoids the legs in `barred`. */
function planLegs(
  all: readonly StairFlight[],
  from: TieredPoint,
  to: TieredPoint,
  pathfinder: FloorPathfinder,
  barred: Set<string>,
): LegEnd[] {
  const open = new MinHeap<LegEnd>();
  const climbed = new Set<StairFlight>();
  const goOn = (before: LegEnd) => {
    const offer = (at: TieredPoint, flight?: StairFlight) => {
      const metres = before.metres + distance(before.at, at);
      open.push({ at, flight, before, metres }, metres + distance(at, to));
    };
    const { tier } = before.at;
    if (tier === to.tier) offer(to);
    for (const flight of all) {
      if (flight.tier === tier) offer(onTier(flightMidpoint(flight), tier + 1), flight);
      if (flight.tier === tier - 1) offer(onTier(flightMidpoint(flight), tier - 1), flight);
    }
  };
  goOn({ at: from, flight: undefined, before: undefined, metres: 0 });
  for (let stop = open.pop(), tried = 0; stop?.before && tried < MAX_LEGS_TRIED; stop = open.pop()) {
    const { at, flight, before } = stop;
    if ((flight && climbed.has(flight)) || barred.has(legKey(before.at, at))) continue;
    tried++;
    if (!pathfinder.isReachable(before.at, at, !flight)) continue;
    if (!flight) return traceLegs(stop);
    climbed.add(flight);
    goOn(stop);
  }
  return [];
}

function traceLegs(last: LegEnd): LegEnd[] {
  return last.before ? [...traceLegs(last.before), last] : [];
}

/**
 * Returns the waypoints after `from`, each with the tier on which it is approached. Stairs are used only if they are
 * needed.
 */
export function pathAcrossFloors(
  all: readonly StairFlight[],
  from: TieredPoint,
  to: TieredPoint,
  pathfinder: FloorPathfinder,
): TieredPoint[] | undefined {
  const leg = (start: TieredPoint, end: TieredPoint, isLast: boolean) =>
    pathfinder.path(start, end, isLast)?.map((point) => onTier(point, start.tier));
  const level = from.tier === to.tier ? leg(from, to, true) : undefined;
  if (level || all.length === 0) return level;
  const barred = new Set(from.tier === to.tier ? [legKey(from, to)] : []);
  for (let plans = 0; plans < MAX_PLANS; plans++) {
    const stops = planLegs(all, from, to, pathfinder, barred);
    if (stops.length === 0) return undefined;
    const path: TieredPoint[] = [];
    const failed = stops.find(({ at, flight, before }) => {
      const points = leg(before?.at ?? from, at, !flight);
      path.push(...(points ?? []));
      return !points;
    });
    if (!failed) return path;
    barred.add(legKey(failed.before?.at ?? from, failed.at));
  }
  return undefined;
}

// Finds paths between floors. Each leg lies on one floor, and legs meet halfway up flights of stairs.
import { distance, onTier, type Point, type Spot } from "../core/point.ts";
import { type Flight, halfway } from "./flights.ts";
import { Heap } from "./heap.ts";

/** One walker's pathfinding on a single floor, the floor of `from`. Only the last leg may end short of its goal. */
export interface Walking {
  /** A quick reachability test, which may ignore locks. */
  joins(from: Spot, to: Point, isLast: boolean): boolean;
  path(from: Spot, to: Point, isLast: boolean): Point[] | undefined;
}

/** The end of a leg. If it has no flight, it is the start or the goal of the whole path. */
interface Stop {
  readonly at: Spot;
  readonly flight: Flight | undefined;
  readonly before: Stop | undefined;
  /** The distance from the start, measured in straight lines. */
  readonly metres: number;
}

/** These limits bound the search for one path. */
const MOST_LEGS_TRIED = 64;
const MOST_PLANS = 4;

function nameOf(from: Spot, to: Spot): string {
  return [from.x, from.y, from.tier, to.x, to.y].join();
}

/** Runs A* over the flights, and returns the end of each leg. It avoids the legs in `barred`. */
function plan(all: readonly Flight[], from: Spot, to: Spot, walking: Walking, barred: Set<string>): Stop[] {
  const open = new Heap<Stop>();
  const climbed = new Set<Flight>();
  const goOn = (before: Stop) => {
    const offer = (at: Spot, flight?: Flight) => {
      const metres = before.metres + distance(before.at, at);
      open.push({ at, flight, before, metres }, metres + distance(at, to));
    };
    const { tier } = before.at;
    if (tier === to.tier) offer(to);
    for (const flight of all) {
      if (flight.tier === tier) offer(onTier(halfway(flight), tier + 1), flight);
      if (flight.tier === tier - 1) offer(onTier(halfway(flight), tier - 1), flight);
    }
  };
  goOn({ at: from, flight: undefined, before: undefined, metres: 0 });
  for (let stop = open.pop(), tried = 0; stop?.before && tried < MOST_LEGS_TRIED; stop = open.pop()) {
    const { at, flight, before } = stop;
    if ((flight && climbed.has(flight)) || barred.has(nameOf(before.at, at))) continue;
    tried++;
    if (!walking.joins(before.at, at, !flight)) continue;
    if (!flight) return stopsTo(stop);
    climbed.add(flight);
    goOn(stop);
  }
  return [];
}

function stopsTo(last: Stop): Stop[] {
  return last.before ? [...stopsTo(last.before), last] : [];
}

/**
 * Returns the waypoints after `from`, each with the tier on which it is approached. Stairs are used only if they are
 * needed.
 */
export function pathOver(all: readonly Flight[], from: Spot, to: Spot, walking: Walking): Spot[] | undefined {
  const leg = (start: Spot, end: Spot, isLast: boolean) =>
    walking.path(start, end, isLast)?.map((point) => onTier(point, start.tier));
  const level = from.tier === to.tier ? leg(from, to, true) : undefined;
  if (level || all.length === 0) return level;
  const barred = new Set(from.tier === to.tier ? [nameOf(from, to)] : []);
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const stops = plan(all, from, to, walking, barred);
    if (stops.length === 0) return undefined;
    const path: Spot[] = [];
    const failed = stops.find(({ at, flight, before }) => {
      const points = leg(before?.at ?? from, at, !flight);
      path.push(...(points ?? []));
      return !points;
    });
    if (!failed) return path;
    barred.add(nameOf(failed.before?.at ?? from, failed.at));
  }
  return undefined;
}

// A flight of stairs occupies the same cells on two floors. Anything on its upper half is on the upper floor.

import { MAX_COORDINATE, type Point, type TieredPoint } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import { type Infer, Types } from "../runtime/value.ts";
import type { Resource } from "../runtime/world.ts";

export const MAX_FLIGHT_LENGTH = 16;

const coordinate = Types.integerIn(-2 * MAX_COORDINATE, 2 * MAX_COORDINATE);
const side = Types.integerIn(1, MAX_FLIGHT_LENGTH);

/** A rectangle of whole cells, whose north-west cell is (x, y). */
export type StairFlight = Infer<typeof flightType>;
export const flightType = Types.record({
  x: coordinate,
  y: coordinate,
  width: side,
  height: side,
  /** The tier of the lower floor. */
  tier: Types.number,
  /** The direction that leads up, in quarter turns from east. */
  quarter: Types.integerIn(0, 3),
});

/** Builds the flight whose lowest step is centred on the cell of `foot`. `breadth` must be odd. */
export function flightFrom(foot: TieredPoint, facing: number, length: number, breadth: number): StairFlight {
  const quarter = Math.round(facing / 90) & 3;
  const isAcross = quarter % 2 === 0;
  const back = quarter < 2 ? 0 : length - 1;
  const aside = (breadth - 1) / 2;
  return {
    x: Math.floor(foot.x) - (isAcross ? back : aside),
    y: Math.floor(foot.y) - (isAcross ? aside : back),
    width: isAcross ? length : breadth,
    height: isAcross ? breadth : length,
    tier: foot.tier,
    quarter,
  };
}

/** How far up a flight a place is, from 0 to 1. */
export function climbFraction({ x, y, width, height, quarter }: StairFlight, at: Point): number {
  const share = quarter % 2 === 0 ? (at.x - x) / width : (at.y - y) / height;
  return quarter < 2 ? share : 1 - share;
}

/** The point at which the two floors meet. */
export function flightMidpoint({ x, y, width, height }: StairFlight): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** A search for a path across floors may iterate over every flight at each leg. */
const MAX_FLIGHTS = 256;

function keyOf(x: number, y: number): number {
  return Math.floor(y) * 0x8000 + Math.floor(x);
}

function keysOf({ x, y, width, height }: StairFlight): number[] {
  return Array.from({ length: width * height }, (_, cell) => keyOf(x + (cell % width), y + Math.floor(cell / width)));
}

function joins(flight: StairFlight, tier: number): boolean {
  return tier === flight.tier || tier === flight.tier + 1;
}

/** An index of a world's flights of stairs, by the agent that is each flight, and by cell. No two flights share a cell on the same floor. */
export class StairFlightIndex {
  private readonly byAgent = new Map<Agent, StairFlight>();
  private readonly byCell = new Map<number, StairFlight[]>();
  private listed: readonly StairFlight[] | undefined;

  /** In the order of their agents' ids. The list is replaced whenever it changes. */
  get all(): readonly StairFlight[] {
    this.listed ??= [...this.byAgent].sort(([a], [b]) => a.id - b.id).map(([, flight]) => flight);
    return this.listed;
  }

  /** Why a flight cannot be added, if it cannot. */
  whyCannotAdd(flight: StairFlight): string | undefined {
    if (this.byAgent.size >= MAX_FLIGHTS) return `a level has ${MAX_FLIGHTS} flights of stairs at most`;
    const meets = (other: StairFlight) => Math.abs(other.tier - flight.tier) <= 1;
    const isTaken = keysOf(flight).some((key) => this.byCell.get(key)?.some(meets));
    return isTaken ? "these stairs share a cell with others, on one of their two floors" : undefined;
  }

  set(agent: Agent, flight: StairFlight | null): void {
    const { byAgent, byCell } = this;
    const old = byAgent.get(agent);
    byAgent.delete(agent);
    this.listed = undefined;
    for (const key of old ? keysOf(old) : []) {
      const others = byCell.get(key)?.filter((other) => other !== old) ?? [];
      if (others.length > 0) byCell.set(key, others);
      else byCell.delete(key);
    }
    if (!flight) return;
    byAgent.set(agent, flight);
    for (const key of keysOf(flight)) byCell.set(key, [...(byCell.get(key) ?? []), flight]);
  }

  at({ x, y, tier }: TieredPoint): StairFlight | undefined {
    return this.byCell.size === 0 ? undefined : this.byCell.get(keyOf(x, y))?.find((flight) => joins(flight, tier));
  }

  /** The tier of an agent that has moved to this point, which changes halfway along a flight. */
  tierAt(spot: TieredPoint): number {
    const flight = this.at(spot);
    return flight ? flight.tier + Number(climbFraction(flight, spot) >= 0.5) : spot.tier;
  }

  /** For sensing and reaching, anything on a flight counts as being on both of its floors. */
  isOn(spot: TieredPoint, tier: number): boolean {
    if (spot.tier === tier) return true;
    const flight = this.at(spot);
    return flight !== undefined && joins(flight, tier);
  }

  sharedTier(a: TieredPoint, b: TieredPoint): number | undefined {
    if (this.isOn(b, a.tier)) return a.tier;
    return this.isOn(a, b.tier) ? b.tier : undefined;
  }
}

export const stairFlights: Resource<StairFlightIndex> = { name: "flights", create: () => new StairFlightIndex() };

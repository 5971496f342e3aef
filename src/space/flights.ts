// A flight of stairs lies on the same cells of two floors. Whatever is on its upper half is on the upper floor.
import type { Point, Spot } from "../core/point.ts";
import type { Agent } from "../runtime/agent.ts";
import type { WorldPart } from "../runtime/world.ts";

/** Whole cells, from the north-west one. */
export type Flight = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The lower floor's. */
  readonly tier: number;
  /** Quarter turns from the east to the way up. */
  readonly quarter: number;
};

/** The flight whose lowest step has its middle in a cell. `breadth` is odd. */
export function flightFrom(foot: Spot, facing: number, length: number, breadth: number): Flight {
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
export function shareUp({ x, y, width, height, quarter }: Flight, at: Point): number {
  const share = quarter % 2 === 0 ? (at.x - x) / width : (at.y - y) / height;
  return quarter < 2 ? share : 1 - share;
}

/** Where the two floors meet. */
export function halfway({ x, y, width, height }: Flight): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function keyOf(x: number, y: number): number {
  return Math.floor(y) * 0x8000 + Math.floor(x);
}

/** A cache of a world's flights. */
export class Flights {
  /** In the order of their agents' ids. The list is replaced whenever it changes. */
  all: readonly Flight[] = [];
  private readonly byAgent = new Map<Agent, Flight>();
  private byCell: Map<number, Flight[]> | undefined;

  set(agent: Agent, flight: Flight | null): void {
    if (flight) this.byAgent.set(agent, flight);
    else this.byAgent.delete(agent);
    this.all = [...this.byAgent].sort(([a], [b]) => a.id - b.id).map(([, one]) => one);
    this.byCell = undefined;
  }

  at({ x, y, tier }: Spot): Flight | undefined {
    if (this.all.length === 0) return undefined;
    this.byCell ??= this.index();
    return this.byCell.get(keyOf(x, y))?.find((flight) => tier === flight.tier || tier === flight.tier + 1);
  }

  /** The floor that one is on who has come to a place. */
  tierAt(spot: Spot): number {
    const flight = this.at(spot);
    return flight ? flight.tier + Number(shareUp(flight, spot) >= 0.5) : spot.tier;
  }

  private index(): Map<number, Flight[]> {
    const byCell = new Map<number, Flight[]>();
    for (const flight of this.all) {
      for (let y = flight.y; y < flight.y + flight.height; y++) {
        for (let x = flight.x; x < flight.x + flight.width; x++)
          byCell.set(keyOf(x, y), [...(byCell.get(keyOf(x, y)) ?? []), flight]);
      }
    }
    return byCell;
  }
}

export const flights: WorldPart<Flights> = { name: "flights", create: () => new Flights() };

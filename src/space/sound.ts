import { distance, type Point } from "../core/point.ts";
import { Flag, type Grid } from "./grid.ts";
import { Heap } from "./heap.ts";
import { pullTaut } from "./pull.ts";
import { clearBetween } from "./sight.ts";

/** The metres of reach that a sealed gate takes. */
const MUFFLING = 5;

const UNHEARD = -1;

/** How sound gets to a cell. `metres` counts steps between centres, and includes `muffled`. */
interface Arrival {
  readonly x: number;
  readonly y: number;
  readonly metres: number;
  readonly muffled: number;
  readonly previous: Arrival | undefined;
}

/** The metres that it costs to pass through a cell, beyond the distance. */
function tollOf(flags: number): number {
  if (!(flags & Flag.sealed)) return 0;
  return flags & Flag.gate ? MUFFLING : Infinity;
}

/** Dijkstra's search. The toll is paid on leaving a cell, so neither the source's nor the listener's counts. */
function spread(grid: Grid, at: Point, limit: number): Map<number, Arrival> {
  const arrivals = new Map<number, Arrival>();
  const open = new Heap<Arrival>();
  const offer = (x: number, y: number, metres: number, muffled: number, previous?: Arrival) => {
    const index = y * grid.width + x;
    if (metres > limit || !grid.contains(x, y) || metres >= (arrivals.get(index)?.metres ?? Infinity)) return;
    const arrival = { x, y, metres, muffled, previous };
    arrivals.set(index, arrival);
    open.push(arrival, metres);
  };
  offer(Math.floor(at.x), Math.floor(at.y), 0, 0);
  for (let here = open.pop(); here; here = open.pop()) {
    const { x, y, metres, muffled } = here;
    if (arrivals.get(y * grid.width + x) !== here) continue;
    const toll = here.previous ? tollOf(grid.flagsAt(x, y)) : 0;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const diagonal = dx !== 0 && dy !== 0;
        if (diagonal && grid.flagsAt(x + dx, y) & grid.flagsAt(x, y + dy) & Flag.sealed) continue;
        offer(x + dx, y + dy, metres + toll + (diagonal ? Math.SQRT2 : 1), muffled + toll, here);
      }
    }
  }
  return arrivals;
}

/**
 * Gives the function that says how many metres of a sound's reach are left at a listener: less than zero if it is
 * unheard. Ask it before the grid changes.
 */
export function soundFrom(grid: Grid, at: Point, reach: number): (listener: Point) => number {
  // Steps between centres run up to 9% longer than a straight line, and each end may be off its centre.
  const arrivals = spread(grid, at, reach * 1.09 + 2);
  const isClear = (a: Point, b: Point) => clearBetween(grid, a, b, Flag.sealed);
  return (listener) => {
    const straight = distance(at, listener);
    if (straight > reach || isClear(at, listener)) return reach - straight;
    const x = Math.floor(listener.x);
    const y = Math.floor(listener.y);
    const arrival = grid.contains(x, y) && arrivals.get(y * grid.width + x);
    if (!arrival) return UNHEARD;
    const route: Point[] = [];
    for (let cell: Arrival | undefined = arrival; cell; cell = cell.previous) {
      route.push({ x: cell.x + 0.5, y: cell.y + 0.5 });
    }
    const bends = pullTaut(listener, [...route, at], isClear);
    const metres = bends.reduce((sum, bend, index) => sum + distance(bends[index - 1] ?? listener, bend), 0);
    return reach - metres - arrival.muffled;
  };
}

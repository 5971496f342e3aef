import { sortShort } from "../core/order.ts";
import { distance, type Point } from "../core/point.ts";
import { blocksPaths, ClearanceMap, clearanceSize } from "./clearance.ts";
import { availableRadius, fits, fitsAlong, MIN_BODY_RADIUS, slide } from "./collision.ts";
import { CellFlag, type CollisionGrid, type Grid } from "./grid.ts";
import { JumpPointSearch } from "./jump-point-search.ts";
import type { NavLattice } from "./nav-lattice.ts";
import { clearBetween } from "./raycast.ts";
import { smoothPath } from "./smooth-path.ts";

export interface PathOptions {
  readonly radius: number;
  /** How far from the goal the path may end if the body cannot get there. A crate's centre takes 0.5 + radius. */
  readonly within?: number;
  /** The centres of the gate cells that this walker may not pass. */
  readonly barred?: readonly Point[];
}

const DEFAULT_WITHIN = 0.75;

/** How many metres a path may go off the lattice at either end. */
const MAX_OFF_LATTICE_METRES = 1;

/** The flags that tell a wall from a solid thing that can be reached across, such as a counter. */
const WALL = CellFlag.opaque | CellFlag.sealed;

/** Distances that differ by less than this are the same. */
const DISTANCE_TOLERANCE = 1e-6;

/** How many body sizes keep their navigation data cached. */
const MAX_CACHED_SIZES = 16;

/** The navigation data that all bodies of one size share. */
interface NavData {
  readonly size: number;
  readonly clearance: ClearanceMap;
  readonly search: JumpPointSearch;
}

/** A body, and the level as it is for that body. */
interface Walker {
  readonly radius: number;
  readonly terrain: CollisionGrid;
  readonly clearance: ClearanceMap;
}

/** An open lattice cell near some point, with its position in metres and its distance from that point. */
interface LatticePoint {
  readonly cell: Point;
  readonly at: Point;
  readonly distance: number;
}

/** Where a path leaves the lattice, where it stops, and how far that is from the goal. */
interface PathEnd {
  readonly cell: Point;
  readonly stop: Point;
  readonly shortfall: number;
}

type CellTest = (x: number, y: number) => boolean;

function inMetres(cell: Point): Point {
  return { x: cell.x / 2, y: cell.y / 2 };
}

/** Every cell of a route, in metres, with those that it jumps over. */
function stepsAlong(route: readonly Point[]): Point[] {
  let { x, y } = route[0] as Point;
  const steps = [inMetres({ x, y })];
  for (const corner of route) {
    while (x !== corner.x || y !== corner.y) {
      x += Math.sign(corner.x - x);
      y += Math.sign(corner.y - y);
      steps.push(inMetres({ x, y }));
    }
  }
  return steps;
}

function cellsUnder(grid: Grid, points: readonly Point[]): Set<number> {
  const cells = new Set<number>();
  for (const { x, y } of points) {
    if (grid.contains(Math.floor(x), Math.floor(y))) cells.add(Math.floor(y) * grid.width + Math.floor(x));
  }
  return cells;
}

/** The grid with barred gates as walls, and with no flags on anything that paths lead through. */
function terrainFor(grid: Grid, barred: ReadonlySet<number>): CollisionGrid {
  const { width, height } = grid;
  return {
    width,
    height,
    flagsAt(x, y) {
      const flags = grid.flagsAt(x, y);
      if (blocksPaths(flags)) return flags;
      return barred.has(y * width + x) ? CellFlag.solid | WALL : 0;
    },
  };
}

/** The open lattice points further than `inner` metres from a point and no further than `outer`, nearest first. */
function latticePointsInRing(
  lattice: NavLattice,
  point: Point,
  inner: number,
  outer: number,
  wanted: CellTest,
): LatticePoint[] {
  const ring: LatticePoint[] = [];
  const right = Math.min(lattice.width - 1, (point.x + outer) * 2);
  const bottom = Math.min(lattice.height - 1, (point.y + outer) * 2);
  for (let y = Math.max(0, Math.ceil((point.y - outer) * 2)); y <= bottom; y++) {
    for (let x = Math.max(0, Math.ceil((point.x - outer) * 2)); x <= right; x++) {
      if (!lattice.isOpen(y * lattice.width + x)) continue;
      const across = x / 2 - point.x;
      const down = y / 2 - point.y;
      const distance = Math.sqrt(across * across + down * down);
      if (distance > inner && distance <= outer && wanted(x, y))
        ring.push({ cell: { x, y }, at: inMetres({ x, y }), distance });
    }
  }
  return sortShort(ring, (a, b) => a.distance - b.distance);
}

/**
 * Yields open lattice points, nearest first. They are found a ring at a time, because one of the first few nearly
 * always works.
 */
function* latticePointsNear(
  lattice: NavLattice,
  point: Point,
  metres: number,
  wanted: CellTest = () => true,
): Generator<LatticePoint> {
  for (let inner = -1, outer = 0.5; inner < metres; inner = outer, outer *= 2)
    yield* latticePointsInRing(lattice, point, inner, Math.min(outer, metres), wanted);
}

/** Yields the nearest reachable lattice point in each region. A body under a crate may have one on either side. */
function* entryPoints({ radius, terrain, clearance }: Walker, from: Point): Generator<LatticePoint> {
  const room = availableRadius(terrain, from, radius);
  const tried: Point[] = [];
  for (const latticePoint of latticePointsNear(clearance.lattice, from, radius + MAX_OFF_LATTICE_METRES)) {
    if (tried.some((cell) => clearance.regions.areConnected(cell, latticePoint.cell))) continue;
    if (!fitsAlong(terrain, from, latticePoint.at, room)) continue;
    tried.push(latticePoint.cell);
    yield latticePoint;
  }
}

/** The nearest point to `to` that the body reaches in one straight walk from a lattice point. */
function approach({ radius, terrain }: Walker, { at, distance }: LatticePoint, to: Point): Point {
  if (fitsAlong(terrain, at, to, radius)) return to;
  const share = Math.min(1, MAX_OFF_LATTICE_METRES / distance);
  const slid = slide(terrain, at, radius, (to.x - at.x) * share, (to.y - at.y) * share);
  return fitsAlong(terrain, at, slid, radius) ? slid : at;
}

/**
 * Chooses where the path ends. Among points that are equally near the goal, such as the sides of a crate, it takes the
 * one nearest to the start.
 */
function findPathEnd(walker: Walker, start: LatticePoint, to: Point, within: number): PathEnd | undefined {
  const { lattice, regions } = walker.clearance;
  let best: PathEnd | undefined;
  const isReachable: CellTest = (x, y) => regions.areConnected(start.cell, { x, y });
  for (const latticePoint of latticePointsNear(lattice, to, within + MAX_OFF_LATTICE_METRES, isReachable)) {
    if (best && latticePoint.distance > best.shortfall + MAX_OFF_LATTICE_METRES) break;
    const stop = approach(walker, latticePoint, to);
    const shortfall = distance(stop, to);
    if (shortfall > (best?.shortfall ?? within) + DISTANCE_TOLERANCE || !clearBetween(walker.terrain, stop, to, WALL))
      continue;
    const nearer = !best || stop === to || shortfall < best.shortfall - DISTANCE_TOLERANCE;
    if (nearer || (best && distance(start.at, stop) < distance(start.at, best.stop) - DISTANCE_TOLERANCE)) {
      best = { cell: latticePoint.cell, stop, shortfall };
    }
    if (best?.shortfall === 0) break;
  }
  return best;
}

/** The pathfinder for one grid, for bodies of any size. Its results depend only on the grid's current state. */
export class Pathfinder {
  /** The grid keeps this pathfinder in memory until this is called. */
  readonly stopWatching: () => void;
  /** The most recently used comes first. */
  private navData: readonly NavData[] = [];

  constructor(private readonly grid: Grid) {
    this.stopWatching = grid.watch(({ x, y }, before) => {
      const blocked = blocksPaths(grid.flagsAt(x, y));
      if (blocked === blocksPaths(before)) return;
      for (const { clearance } of this.navData) clearance.setBlocked(x, y, blocked);
    });
  }

  /**
   * Returns the waypoints after `from`. Each is a straight walk from the previous one, once the gates on the way are
   * open. The last is `to` if the body can get there, and otherwise the nearest reachable point with no wall between it
   * and `to`.
   */
  path(from: Point, to: Point, options: PathOptions): Point[] | undefined {
    const radius = Math.max(options.radius, MIN_BODY_RADIUS);
    const barred = cellsUnder(this.grid, options.barred ?? []);
    const terrain = terrainFor(this.grid, barred);
    // A body that overlaps something first steps clear of it.
    const isClear = (a: Point, b: Point) => fitsAlong(terrain, a, b, radius) && fits(terrain, a, radius);
    if (isClear(from, to)) return [{ x: to.x, y: to.y }];
    const { clearance, search } = this.navDataFor(clearanceSize(radius));
    clearance.setBarred(barred);
    const walker = { radius, terrain, clearance };
    for (const start of entryPoints(walker, from)) {
      // The end is chosen within the start's connected region, so a search never runs in vain.
      const ending = findPathEnd(walker, start, to, options.within ?? DEFAULT_WITHIN);
      const route = ending && search.route(start.cell, ending.cell);
      if (route) return smoothPath(from, [...stepsAlong(route), { x: ending.stop.x, y: ending.stop.y }], isClear);
    }
    return undefined;
  }

  /** Whether `path` would succeed if no gate were barred. This runs no route search. */
  isReachable(from: Point, to: Point, options: Omit<PathOptions, "barred">): boolean {
    const radius = Math.max(options.radius, MIN_BODY_RADIUS);
    const terrain = terrainFor(this.grid, new Set());
    if (fitsAlong(terrain, from, to, radius) && fits(terrain, from, radius)) return true;
    const { clearance } = this.navDataFor(clearanceSize(radius));
    clearance.setBarred(new Set());
    const walker = { radius, terrain, clearance };
    for (const start of entryPoints(walker, from))
      if (findPathEnd(walker, start, to, options.within ?? DEFAULT_WITHIN)) return true;
    return false;
  }

  private navDataFor(size: number): NavData {
    const { navData } = this;
    let data = navData.find((known) => known.size === size);
    if (!data) {
      const clearance = new ClearanceMap(this.grid, size);
      data = { size, clearance, search: new JumpPointSearch(clearance.lattice) };
    }
    if (data !== navData[0])
      this.navData = [data, ...navData.filter((other) => other !== data)].slice(0, MAX_CACHED_SIZES);
    return data;
  }
}

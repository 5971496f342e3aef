import { distance, type Point } from "../core/point.ts";
import { blocksPaths, Clearance } from "./clearance.ts";
import { fits, fitsAlong, LEAST_RADIUS, roomFor, slide } from "./collision.ts";
import { Flag, type Grid, type Terrain } from "./grid.ts";
import { shortestRoute } from "./jump-points.ts";
import { pullTaut } from "./pull.ts";
import { Regions } from "./regions.ts";
import { clearBetween } from "./sight.ts";

export interface PathOptions {
  readonly radius: number;
  /** How far from the goal the path may end if the body cannot get there. A crate's centre takes 0.5 + radius. */
  readonly within?: number;
  /** The centres of the gate cells that this walker may not pass. */
  readonly barred?: readonly Point[];
}

const DEFAULT_WITHIN = 0.75;

/** How many metres a path may go off the lattice at either end. */
const OFF_LATTICE = 1;

/** What tells a wall from a solid thing that can be reached across, such as a counter. */
const WALL = Flag.opaque | Flag.sealed;

/** Distances that differ by less than this are the same. */
const ROUNDING = 1e-6;

/** How many kinds of walker, by size and barred gates, have their regions kept. */
const MOST_KEPT = 16;

/** A body, and the level as it is for that body. */
interface Walker {
  readonly radius: number;
  readonly terrain: Terrain;
  readonly regions: Regions;
}

/** An open nav cell near some point: the same place in metres, and how far that is from the point. */
interface Foothold {
  readonly cell: Point;
  readonly at: Point;
  readonly region: number;
  readonly away: number;
}

/** Where a path leaves the lattice, where it stops, and how far that is from the goal. */
interface Ending {
  readonly cell: Point;
  readonly stop: Point;
  readonly short: number;
}

function inMetres(cell: Point): Point {
  return { x: cell.x / 2, y: cell.y / 2 };
}

/** The grid with barred gates as walls, and with no flags on anything that paths lead through. */
function terrainFor(grid: Grid, barred: readonly Point[]): Terrain {
  const { width, height } = grid;
  const walled = new Set(barred.map(({ x, y }) => y * width + x));
  return {
    width,
    height,
    flagsAt(x, y) {
      const flags = grid.flagsAt(x, y);
      if (blocksPaths(flags)) return flags;
      return walled.has(y * width + x) ? Flag.solid | WALL : 0;
    },
  };
}

/** Nearest first. */
function footholdsNear(regions: Regions, point: Point, metres: number): Foothold[] {
  const found: Foothold[] = [];
  const right = Math.min(regions.width, (point.x + metres) * 2);
  const bottom = Math.min(regions.height, (point.y + metres) * 2);
  for (let y = Math.max(0, Math.ceil((point.y - metres) * 2)); y <= bottom; y++) {
    for (let x = Math.max(0, Math.ceil((point.x - metres) * 2)); x <= right; x++) {
      if (!regions.isOpen(x, y)) continue;
      const at = inMetres({ x, y });
      const away = distance(point, at);
      if (away <= metres) found.push({ cell: { x, y }, at, region: regions.regionAt(x, y), away });
    }
  }
  return found.sort((a, b) => a.away - b.away);
}

/** The nearest way onto the lattice in each region. A body under a crate may have one on either side. */
function startsFrom({ radius, terrain, regions }: Walker, from: Point): Foothold[] {
  const room = roomFor(terrain, from, radius);
  const starts: Foothold[] = [];
  for (const foothold of footholdsNear(regions, from, radius + OFF_LATTICE)) {
    if (starts.some(({ region }) => region === foothold.region)) continue;
    if (fitsAlong(terrain, from, foothold.at, room)) starts.push(foothold);
  }
  return starts;
}

/** As near to `to` as the body gets in one straight walk from a foothold. */
function approach({ radius, terrain }: Walker, { at, away }: Foothold, to: Point): Point {
  if (fitsAlong(terrain, at, to, radius)) return to;
  const share = Math.min(1, OFF_LATTICE / away);
  const slid = slide(terrain, at, radius, (to.x - at.x) * share, (to.y - at.y) * share);
  return fitsAlong(terrain, at, slid, radius) ? slid : at;
}

/** Of places that are equally near the goal, such as the sides of a crate, it takes the nearest to the start. */
function endingFor(walker: Walker, start: Foothold, to: Point, within: number): Ending | undefined {
  let best: Ending | undefined;
  for (const foothold of footholdsNear(walker.regions, to, within + OFF_LATTICE)) {
    if (best && (best.short === 0 || foothold.away > best.short + OFF_LATTICE)) break;
    if (foothold.region !== start.region) continue;
    const stop = approach(walker, foothold, to);
    const short = distance(stop, to);
    if (short > (best?.short ?? within) + ROUNDING || !clearBetween(walker.terrain, stop, to, WALL)) continue;
    const nearer = !best || stop === to || short < best.short - ROUNDING;
    if (nearer || (best && distance(start.at, stop) < distance(start.at, best.stop) - ROUNDING)) {
      best = { cell: foothold.cell, stop, short };
    }
  }
  return best;
}

/** Finds paths for bodies of any size. Its answers depend only on the grid as it is now. */
export class Navigator {
  private readonly grid: Grid;
  private readonly clearance: Clearance;
  private readonly kept = new Map<string, Regions>();
  private keptRevision = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.clearance = new Clearance(grid);
  }

  /**
   * The waypoints after `from`, each a straight walk from the one before once the gates on the way are open. The
   * last is `to` if the body can get there, or else the nearest place that it can get to with no wall between.
   */
  path(from: Point, to: Point, options: PathOptions): Point[] | undefined {
    const walker = this.walkerFor(options);
    const { radius, terrain, regions } = walker;
    // A body that overlaps something first steps clear of it.
    const isClear = (a: Point, b: Point) => fitsAlong(terrain, a, b, radius) && fits(terrain, a, radius);
    if (isClear(from, to)) return [{ x: to.x, y: to.y }];
    for (const start of startsFrom(walker, from)) {
      // The regions have settled whether there is a way, so a search never runs in vain.
      const ending = endingFor(walker, start, to, options.within ?? DEFAULT_WITHIN);
      const route = ending && shortestRoute(regions, start.cell, ending.cell);
      if (route) return pullTaut(from, [...route.map(inMetres), { x: ending.stop.x, y: ending.stop.y }], isClear);
    }
    return undefined;
  }

  private walkerFor(options: PathOptions): Walker {
    const radius = Math.max(options.radius, LEAST_RADIUS);
    const barred = (options.barred ?? [])
      .map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }))
      .filter(({ x, y }) => this.grid.contains(x, y));
    return { radius, terrain: terrainFor(this.grid, barred), regions: this.regionsFor(radius, barred) };
  }

  private regionsFor(radius: number, barred: readonly Point[]): Regions {
    if (this.keptRevision !== this.clearance.revision) this.kept.clear();
    this.keptRevision = this.clearance.revision;
    const needed = Math.ceil(4 * radius * radius);
    const key = `${needed} ${barred.map(({ x, y }) => y * this.grid.width + x)}`;
    const regions = this.kept.get(key) ?? new Regions(this.clearance, needed, barred);
    // A map keeps its order of insertion, so the first key is the one that has gone longest unused.
    this.kept.delete(key);
    this.kept.set(key, regions);
    const [stalest = key] = this.kept.keys();
    if (this.kept.size > MOST_KEPT) this.kept.delete(stalest);
    return regions;
  }
}

// The exact shape of what can be seen, or lit, from a point.
import { between, distance, type Point } from "../../../core/point.ts";
import { Flag, type Grid, type Terrain } from "../../../space/grid.ts";
import { castRay } from "../../../space/sight.ts";
import { RADIANS } from "../motion.ts";

/** A source of sight or light. Angles are in degrees. */
export interface Beam extends Point {
  readonly reach: number;
  readonly facing: number;
  readonly angle: number;
}

/** A stretch of wall, clockwise as seen from the source. `inward` is the unit step that leads into the wall. */
export interface Face {
  readonly from: Point;
  readonly to: Point;
  readonly inward: Point;
}

/** The edge of a shadow. `side` is 1 if the shadow lies clockwise of it, or else -1. */
export interface Fringe {
  readonly corner: Point;
  readonly end: Point;
  readonly side: number;
}

/** It fills a square around the beam's reach: whoever draws it cuts the circle out. */
export interface Outline {
  readonly beam: Beam;
  /** Where its rays end, clockwise. The fan of triangles from the source to these is the shape. */
  readonly ends: readonly Point[];
  readonly faces: readonly Face[];
  readonly fringes: readonly Fringe[];
  /** The opaque cells that bound it, by index. */
  readonly blocks: ReadonlySet<number>;
}

const TURN = 2 * Math.PI;
/** Radians to each side of a corner. */
const HAIR = 1e-5;
const SHORTEST = 0.004;

/** Walls the beam in beyond its reach, so that every ray ends on a cell's face. Its own cell never blocks. */
function fenced(grid: Terrain, beam: Beam, cells: number): Terrain {
  const [homeX, homeY] = [Math.floor(beam.x), Math.floor(beam.y)];
  const flagsAt = (x: number, y: number) => {
    if (Math.abs(x - homeX) > cells || Math.abs(y - homeY) > cells) return Flag.opaque;
    return x === homeX && y === homeY ? 0 : grid.flagsAt(x, y) & Flag.opaque;
  };
  return { width: grid.width, height: grid.height, flagsAt };
}

/** The directions of the corners in sight: only there can the outline bend. */
function cornerAngles(terrain: Terrain, beam: Beam, cells: number): number[] {
  const angles: number[] = [];
  const [left, top] = [Math.floor(beam.x) - cells, Math.floor(beam.y) - cells];
  const [right, bottom] = [
    Math.min(left + 2 * cells + 1, terrain.width),
    Math.min(top + 2 * cells + 1, terrain.height),
  ];
  for (let y = Math.max(top, 0); y <= bottom; y++) {
    let northWest = terrain.flagsAt(Math.max(left, 0) - 1, y - 1);
    let southWest = terrain.flagsAt(Math.max(left, 0) - 1, y);
    for (let x = Math.max(left, 0); x <= right; x++) {
      const northEast = terrain.flagsAt(x, y - 1);
      const southEast = terrain.flagsAt(x, y);
      const straight =
        (northWest === northEast && southWest === southEast) || (northWest === southWest && northEast === southEast);
      if (!straight && castRay(terrain, beam, { x, y }, Flag.opaque) > 0.999) {
        angles.push(Math.atan2(y - beam.y, x - beam.x));
      }
      northWest = northEast;
      southWest = southEast;
    }
  }
  return angles;
}

/** Where a ray stops. `angle` is in radians. */
export function rayEnd(terrain: Terrain, from: Point, angle: number, metres: number): Point {
  const to = { x: from.x + Math.cos(angle) * metres, y: from.y + Math.sin(angle) * metres };
  return between(from, to, castRay(terrain, from, to, Flag.opaque));
}

function faceOf(from: Point, to: Point): Face {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return { from, to, inward: Math.abs(dx) > Math.abs(dy) ? { x: 0, y: -Math.sign(dx) } : { x: Math.sign(dy), y: 0 } };
}

/** Running a little past each end takes in the cells in a room's corners, which no ray meets. */
const OVERRUN = 0.3;

function blocksBehind(grid: Grid, beam: Beam, faces: readonly Face[]): Set<number> {
  const blocks = new Set<number>();
  const isWall = (x: number, y: number) => ((grid.cellAt(x, y)?.kind.flags ?? 0) & Flag.opaque) !== 0;
  const add = (x: number, y: number) => {
    if (!grid.contains(x, y) || !(grid.flagsAt(x, y) & Flag.opaque)) return;
    blocks.add(y * grid.width + x);
    if (isWall(x, y)) return;
    // The wall behind a tall piece of furniture goes with it, or rooms would have gaps in their outlines.
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) if (isWall(x + dx, y + dy)) blocks.add((y + dy) * grid.width + x + dx);
    }
  };
  for (const { from, to, inward } of faces) {
    const span = (a: number, b: number, step: number) => {
      const margin = step === 0 ? OVERRUN : 0;
      return [Math.floor(Math.min(a, b) - margin + step / 2), Math.floor(Math.max(a, b) + margin + step / 2)] as const;
    };
    const [left, right] = span(from.x, to.x, inward.x);
    const [top, bottom] = span(from.y, to.y, inward.y);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) if (distance(beam, { x: x + 0.5, y: y + 0.5 }) <= beam.reach) add(x, y);
    }
  }
  add(Math.floor(beam.x), Math.floor(beam.y));
  return blocks;
}

export function outlineOf(grid: Grid, beam: Beam): Outline {
  const cells = Math.min(Math.ceil(beam.reach), grid.width + grid.height);
  const terrain = fenced(grid, beam, cells);
  const width = Math.min(beam.angle * RADIANS, TURN);
  const first = beam.facing * RADIANS - width / 2;
  const turns = cornerAngles(terrain, beam, cells)
    .flatMap((angle) => [angle - HAIR, angle + HAIR])
    .map((angle) => (((angle - first) % TURN) + TURN) % TURN)
    .filter((turn) => turn < width);
  const rays = [0, ...turns.sort((a, b) => a - b), width].map((turn) => ({
    turn,
    end: rayEnd(terrain, beam, first + turn, 1.5 * (cells + 1)),
  }));
  const faces: Face[] = [];
  const fringes: Fringe[] = [];
  for (const [index, { turn, end }] of rays.entries()) {
    const last = rays[index - 1];
    if (!last || distance(last.end, end) < SHORTEST) continue;
    if (turn - last.turn > 3 * HAIR) faces.push(faceOf(last.end, end));
    else if (distance(beam, end) < distance(beam, last.end)) fringes.push({ corner: end, end: last.end, side: 1 });
    else fringes.push({ corner: last.end, end, side: -1 });
  }
  return { beam, ends: rays.map(({ end }) => end), faces, fringes, blocks: blocksBehind(grid, beam, faces) };
}

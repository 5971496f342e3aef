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
  readonly bounds: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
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

function isCorner(terrain: Terrain, x: number, y: number): boolean {
  const northWest = terrain.flagsAt(x - 1, y - 1);
  const northEast = terrain.flagsAt(x, y - 1);
  const southWest = terrain.flagsAt(x - 1, y);
  const southEast = terrain.flagsAt(x, y);
  return (northWest !== northEast || southWest !== southEast) && (northWest !== southWest || northEast !== southEast);
}

/**
 * The directions of the corners in sight: only there can the outline bend. A ray only ever moves away from its
 * source, so a flood that does the same meets them all, and in a closed room meets few others.
 */
function cornerAngles(terrain: Terrain, beam: Beam, cells: number): number[] {
  const [homeX, homeY] = [Math.floor(beam.x), Math.floor(beam.y)];
  const row = 2 * cells + 2;
  const [FLOODED, TRIED] = [1, 2];
  const marks = new Uint8Array(row * row);
  const mark = (dx: number, dy: number, bit: number) => {
    const index = (dy + cells) * row + dx + cells;
    const old = marks[index] ?? bit;
    marks[index] = old | bit;
    return !(old & bit);
  };
  const angles: number[] = [];
  const tryCorner = (dx: number, dy: number) => {
    const corner = { x: homeX + dx, y: homeY + dy };
    if (!mark(dx, dy, TRIED) || !isCorner(terrain, corner.x, corner.y)) return;
    if (castRay(terrain, beam, corner, Flag.opaque) > 0.99)
      angles.push(Math.atan2(corner.y - beam.y, corner.x - beam.x));
  };
  const flood = (dx: number, dy: number) => {
    if (terrain.flagsAt(homeX + dx, homeY + dy) || !mark(dx, dy, FLOODED)) return;
    for (let corner = 0; corner < 4; corner++) tryCorner(dx + (corner & 1), dy + (corner >> 1));
    if (dx >= 0) flood(dx + 1, dy);
    if (dx <= 0) flood(dx - 1, dy);
    if (dy >= 0) flood(dx, dy + 1);
    if (dy <= 0) flood(dx, dy - 1);
  };
  flood(0, 0);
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
  const ends = rays.map(({ end }) => end);
  const [xs, ys] = [ends.map(({ x }) => x), ends.map(({ y }) => y)];
  const [left, right] = [Math.min(beam.x, ...xs), Math.max(beam.x, ...xs)];
  const [top, bottom] = [Math.min(beam.y, ...ys), Math.max(beam.y, ...ys)];
  return { beam, ends, faces, fringes, blocks: blocksBehind(grid, beam, faces), bounds: { left, right, top, bottom } };
}

/** A quick test, which is false only if two outlines have no floor in common. */
export function mayMeet({ bounds: a }: Outline, { bounds: b }: Outline): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

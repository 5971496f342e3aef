// The exact shape of what can be seen, or lit, from a point.
import { between, distance, type Point } from "../../../core/point.ts";
import { BLINDING, Flag, type Grid, type Terrain } from "../../../space/grid.ts";
import { castRay } from "../../../space/sight.ts";
import { RADIANS } from "../motion.ts";
import { type Bounds, boundsOf } from "./bounds.ts";
import { type Disc, type Edge, penumbraOf, type Soft } from "./penumbra.ts";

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

/** A kind of source: its size, and the flags of the cells that stop it. */
export interface Optics extends Disc {
  readonly stops: number;
}

/** It fills a square around the beam's reach: whoever draws it cuts the circle out. */
export interface Outline {
  readonly beam: Beam;
  /** The shape, three corners at a time. */
  readonly triangles: readonly Point[];
  readonly faces: readonly Face[];
  /** The soft edges of its shadows, which lie outside the shape. */
  readonly penumbra: readonly Soft[];
  /** The cells that bound it, by index, with a bit for each side or corner of them that it meets. */
  readonly blocks: ReadonlyMap<number, number>;
  /** With the penumbra. */
  readonly bounds: Bounds;
}

const TURN = 2 * Math.PI;
/** Radians to each side of a corner. */
const HAIR = 1e-5;
const SHORTEST = 0.004;
/** A penumbra is at most this many times as wide as the gap beside it, so that it does not leap out as that opens. */
const SPILL = 2.5;
/** Degrees. */
const NARROWEST = 0.3;

/** Walls the beam in beyond its reach, so that every ray ends on a cell's face. Its own cell never blocks. */
function fenced(grid: Terrain, beam: Beam, cells: number, stops: number): Terrain {
  const [homeX, homeY] = [Math.floor(beam.x), Math.floor(beam.y)];
  const flagsAt = (x: number, y: number) => {
    if (Math.abs(x - homeX) > cells || Math.abs(y - homeY) > cells) return Flag.opaque;
    return (x !== homeX || y !== homeY) && grid.flagsAt(x, y) & stops ? Flag.opaque : 0;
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

/** Where a line of sight stops. `angle` is in radians. */
export function rayEnd(terrain: Terrain, from: Point, angle: number, metres: number): Point {
  const to = { x: from.x + Math.cos(angle) * metres, y: from.y + Math.sin(angle) * metres };
  return between(from, to, castRay(terrain, from, to, BLINDING));
}

function faceOf(from: Point, to: Point): Face {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return { from, to, inward: Math.abs(dx) > Math.abs(dy) ? { x: 0, y: -Math.sign(dx) } : { x: Math.sign(dy), y: 0 } };
}

function edgeOf(beam: Beam, from: Point, to: Point): Edge {
  return distance(beam, to) < distance(beam, from)
    ? { near: to, far: from, side: 1 }
    : { near: from, far: to, side: -1 };
}

/** The bit for the side or corner of a cell that a step comes in by. */
function sideOf(dx: number, dy: number): number {
  return 1 << (3 * Math.sign(dy) + Math.sign(dx) + 4);
}

/** Running a little past each end takes in the cells in a room's corners, which no ray meets. */
const OVERRUN = 0.3;

const EVERY_SIDE = 511;

function blocksBehind(grid: Grid, beam: Beam, faces: readonly Face[], stops: number): Map<number, number> {
  const blocks = new Map<number, number>();
  const isWall = (x: number, y: number) => ((grid.cellAt(x, y)?.kind.flags ?? 0) & Flag.opaque) !== 0;
  const note = (x: number, y: number, sides: number) => {
    const index = y * grid.width + x;
    blocks.set(index, (blocks.get(index) ?? 0) | sides);
  };
  const add = (x: number, y: number, sides: number) => {
    if (!grid.contains(x, y) || !(grid.flagsAt(x, y) & stops)) return;
    note(x, y, sides);
    if (isWall(x, y) || grid.flagsAt(x, y) & Flag.gate) return;
    // The wall behind a tall piece of furniture goes with it, or rooms would have gaps in their outlines.
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) if (isWall(x + dx, y + dy)) note(x + dx, y + dy, sideOf(dx, dy));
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
      for (let x = left; x <= right; x++) {
        if (distance(beam, { x: x + 0.5, y: y + 0.5 }) > beam.reach) continue;
        const inCorner = grid.flagsAt(x - inward.x, y - inward.y) & stops;
        add(x, y, inCorner ? sideOf(x + 0.5 - beam.x, y + 0.5 - beam.y) : sideOf(inward.x, inward.y));
      }
    }
  }
  add(Math.floor(beam.x), Math.floor(beam.y), EVERY_SIDE);
  return blocks;
}

export function outlineOf(grid: Grid, beam: Beam, optics: Optics): Outline {
  const cells = Math.min(Math.ceil(beam.reach), grid.width + grid.height);
  const terrain = fenced(grid, beam, cells, optics.stops);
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
  const steps: { from: Point; to: Point; turn: number; edge: Edge | undefined }[] = [];
  for (const [index, { turn, end: to }] of rays.entries()) {
    const from = steps.at(-1)?.to ?? rays[0]?.end ?? to;
    if (distance(from, to) < SHORTEST) continue;
    const isFace = turn - (rays[index - 1]?.turn ?? 0) > 3 * HAIR;
    steps.push({ from, to, turn, edge: isFace ? undefined : edgeOf(beam, from, to) });
  }
  const triangles: Point[] = [];
  const faces: Face[] = [];
  const penumbra: Soft[] = [];
  for (const [index, { from, to, turn, edge }] of steps.entries()) {
    if (edge) {
      if (distance(beam, edge.near) >= beam.reach) continue;
      const facing = steps.filter((other) => other.edge?.side === -edge.side);
      const gap = Math.min(...facing.map((other) => (edge.side * (turn - other.turn) + TURN) % TURN));
      const widest = Math.min(optics.widest, (SPILL * gap) / RADIANS);
      if (widest > NARROWEST) penumbra.push(...penumbraOf(terrain, beam, { ...optics, widest }, edge, 3 * cells));
      continue;
    }
    faces.push(faceOf(from, to));
    // A triangle that runs past a corner is split there, or texels would be missed between it and its neighbours.
    const [before, after] = [steps[index - 1]?.edge, steps[index + 1]?.edge];
    const [a, b] = [before?.far === from ? before.near : beam, after?.far === to ? after.near : beam];
    triangles.push(a, from, to);
    if (b !== beam) triangles.push(a, to, b);
    if (a !== beam) triangles.push(beam, a, b === beam ? to : b);
  }
  const bounds = boundsOf([beam, ...triangles, ...penumbra]);
  return { beam, triangles, faces, penumbra, blocks: blocksBehind(grid, beam, faces, optics.stops), bounds };
}

// Computes the exact area that can be seen, or lit, from a point.
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { lerpPoint, type Point } from "../../../engine/core/point.ts";
import { BLOCKS_SIGHT, CellFlag, type CollisionGrid, type Grid } from "../../../engine/space/grid.ts";
import { castRay } from "../../../engine/space/raycast.ts";
import type { Beam } from "./beam.ts";
import { boundsOf, type FloorBounds, union, widened } from "./floor-bounds.ts";
import { GridRaycaster, type RayHit, rayDistance } from "./grid-raycaster.ts";
import { addPenumbra, type PenumbraVertex, type ShadowEdge, type SourceDisc } from "./penumbra.ts";

/** A stretch of wall, clockwise as seen from the source. `inward` is the unit step that leads into the wall. */
export interface WallFace {
  readonly from: Point;
  readonly to: Point;
  readonly inward: Point;
}

/** A kind of source: its size, and the flags of the cells that stop it. */
export interface SourceOptics extends SourceDisc {
  readonly stops: number;
  /** Whether the source also lights or reveals the cells that stop it. If not, its polygons have no `blocks`. */
  readonly showsBlocks: boolean;
}

/** The polygon fills a square around the beam's reach. The shader cuts the circle out of it. */
export interface VisibilityPolygon {
  readonly beam: Beam;
  /** The polygon as triangles, three vertices at a time. */
  readonly triangles: readonly Point[];
  readonly faces: readonly WallFace[];
  /** The triangles of the shadows' soft edges, which lie outside the polygon. */
  readonly penumbra: readonly PenumbraVertex[];
  /** The cells that bound the polygon, by index, each with a bit for every side or corner that the polygon meets. */
  readonly blocks: ReadonlyMap<number, number>;
  /** The bounds include the penumbra. */
  readonly bounds: FloorBounds;
}

const NORTH = { x: 0, y: -1 };
const SOUTH = { x: 0, y: 1 };
const EAST = { x: 1, y: 0 };
const WEST = { x: -1, y: 0 };
const TURN = 2 * Math.PI;
/** Rays are cast this far to each side of a corner. */
const CORNER_OFFSET_RADIANS = 1e-5;
const MIN_STEP_METRES = 0.004;
const OFF_CORNER = 0.01;
/** A penumbra is at most this many times as wide as the gap beside it, so that it does not pop in as the gap opens. */
const MAX_PENUMBRA_PER_GAP = 2.5;
const MIN_PENUMBRA_DEGREES = 0.3;

/** Where a line of sight stops. `angle` is in radians. */
export function rayEnd(terrain: CollisionGrid, from: Point, angle: number, metres: number): Point {
  const to = { x: from.x + Math.cos(angle) * metres, y: from.y + Math.sin(angle) * metres };
  return lerpPoint(from, to, castRay(terrain, from, to, BLOCKS_SIGHT));
}

function faceOf(from: Point, to: Point): WallFace {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) > Math.abs(dy)) return { from, to, inward: dx > 0 ? NORTH : SOUTH };
  return { from, to, inward: dy > 0 ? EAST : WEST };
}

function edgeOf(origin: RayHit, from: RayHit, to: RayHit): ShadowEdge {
  return rayDistance(origin, to) < rayDistance(origin, from)
    ? { near: to, far: from, side: 1 }
    : { near: from, far: to, side: -1 };
}

/** The bit for the side or corner of a cell that a step comes in by. */
function sideOf(dx: number, dy: number): number {
  return 1 << (3 * Math.sign(dy) + Math.sign(dx) + 4);
}

/** Extending a face a little past each end includes the cells in a room's corners, which no ray hits. */
const OVERRUN = 0.3;

const BEYOND_METRES = 100;
const EVERY_SIDE = 511;
const NO_BLOCKS: VisibilityPolygon["blocks"] = new Map();

/** On one axis: the first or last cell behind a face. */
function cellAtEnd(end: number, inward: number, outward: number): number {
  return Math.floor(end + (inward === 0 ? outward * OVERRUN : inward / 2));
}

function blocksBehind(grid: Grid, beam: Beam, faces: readonly WallFace[], stops: number): Map<number, number> {
  const blocks = new Map<number, number>();
  const isWall = (x: number, y: number) => ((grid.cellAt(x, y)?.kind.flags ?? 0) & CellFlag.opaque) !== 0;
  const note = (x: number, y: number, sides: number) => {
    const index = y * grid.width + x;
    blocks.set(index, (blocks.get(index) ?? 0) | sides);
  };
  const add = (x: number, y: number, sides: number) => {
    if (!grid.contains(x, y) || !(grid.flagsAt(x, y) & stops)) return;
    note(x, y, sides);
    if (isWall(x, y) || grid.flagsAt(x, y) & CellFlag.gate) return;
    // The wall behind a tall piece of furniture is revealed with it, or rooms would have gaps in their walls.
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) if (isWall(x + dx, y + dy)) note(x + dx, y + dy, sideOf(dx, dy));
    }
  };
  for (const { from, to, inward } of faces) {
    const left = cellAtEnd(Math.min(from.x, to.x), inward.x, -1);
    const right = cellAtEnd(Math.max(from.x, to.x), inward.x, 1);
    const top = cellAtEnd(Math.min(from.y, to.y), inward.y, -1);
    const bottom = cellAtEnd(Math.max(from.y, to.y), inward.y, 1);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if ((x + 0.5 - beam.x) ** 2 + (y + 0.5 - beam.y) ** 2 > beam.reach ** 2) continue;
        const inCorner = grid.flagsAt(x - inward.x, y - inward.y) & stops;
        add(x, y, inCorner ? sideOf(x + 0.5 - beam.x, y + 0.5 - beam.y) : sideOf(inward.x, inward.y));
      }
    }
  }
  add(Math.floor(beam.x), Math.floor(beam.y), EVERY_SIDE);
  return blocks;
}

/** From the end of one ray to that of the next: along a wall, or else along the edge of a shadow. */
interface SweepStep {
  readonly from: RayHit;
  readonly to: RayHit;
  /** Radians from the start of the beam. */
  readonly turn: number;
  readonly edge: ShadowEdge | undefined;
}

/** The polygon can bend only at a corner, so a ray is cast to either side of each corner. */
function stepsOf(raycaster: GridRaycaster, beam: Beam, origin: RayHit): SweepStep[] {
  const width = Math.min(beam.angle * RADIANS_PER_DEGREE, TURN);
  const first = beam.facing * RADIANS_PER_DEGREE - width / 2;
  const turns = [width];
  const aim = (angle: number) => {
    const turn = angle - first - TURN * Math.floor((angle - first) / TURN);
    if (turn < width) turns.push(turn);
  };
  for (const angle of raycaster.cornerAngles()) {
    aim(angle - CORNER_OFFSET_RADIANS);
    aim(angle + CORNER_OFFSET_RADIANS);
  }
  const steps: SweepStep[] = [];
  let from = raycaster.cast(beam.x, beam.y, first);
  let lastTurn = 0;
  for (const turn of new Float64Array(turns).sort()) {
    const to = raycaster.cast(beam.x, beam.y, first + turn);
    const isFace = turn - lastTurn > 3 * CORNER_OFFSET_RADIANS;
    lastTurn = turn;
    if (rayDistance(from, to) < MIN_STEP_METRES) continue;
    steps.push({ from, to, turn, edge: isFace ? undefined : edgeOf(origin, from, to) });
    from = to;
  }
  return steps;
}

/** Radians from a shadow's edge, across the light, to the nearest edge that faces it. */
function gapBeside(steps: readonly SweepStep[], turn: number, side: number): number {
  let gap = Infinity;
  for (const other of steps) {
    if (other.edge?.side !== -side) continue;
    const turned = side * (turn - other.turn);
    gap = Math.min(gap, turned < 0 ? turned + TURN : turned);
  }
  return gap;
}

/** A polygon that covers a whole floor and a wide margin around it. */
export function wholeFloorPolygon(grid: Grid): VisibilityPolygon {
  const { width, height } = grid;
  const bounds = widened({ left: 0, right: width, top: 0, bottom: height }, BEYOND_METRES);
  const [north, south] = [bounds.top, bounds.bottom].map((y) => [bounds.left, bounds.right].map((x) => ({ x, y })));
  const blocks = new Map<number, number>();
  for (let index = 0; index < width * height; index++)
    if (grid.flagsAt(index % width, Math.floor(index / width)) & CellFlag.opaque) blocks.set(index, EVERY_SIDE);
  const beam = { x: width / 2, y: height / 2, reach: width + height + 2 * BEYOND_METRES, facing: 0, angle: 360 };
  const corners = [north, south].flat() as Point[];
  const triangles = [0, 1, 2, 1, 3, 2].map((corner) => corners[corner] as Point);
  return { beam, triangles, faces: [], penumbra: [], blocks, bounds };
}

export function visibilityPolygonOf(grid: Grid, beam: Beam, optics: SourceOptics): VisibilityPolygon {
  // A source that is exactly on a wall's corner has no direction to that corner, so it is moved slightly.
  const isOnCorner = Number.isInteger(beam.x) && Number.isInteger(beam.y);
  const source = isOnCorner ? { ...beam, x: beam.x + OFF_CORNER, y: beam.y + OFF_CORNER } : beam;
  const raycaster = new GridRaycaster(grid, source, optics.stops);
  const origin: RayHit = { x: source.x, y: source.y, angle: 0 };
  const steps = stepsOf(raycaster, source, origin);
  const triangles: Point[] = [];
  const faces: WallFace[] = [];
  const ends = [origin];
  const penumbra: PenumbraVertex[] = [];
  for (let index = 0; index < steps.length; index++) {
    const { from, to, turn, edge } = steps[index] as SweepStep;
    if (edge) {
      if (rayDistance(origin, edge.near) >= beam.reach) continue;
      const widest = Math.min(
        optics.widest,
        (MAX_PENUMBRA_PER_GAP * gapBeside(steps, turn, edge.side)) / RADIANS_PER_DEGREE,
      );
      if (widest > MIN_PENUMBRA_DEGREES)
        addPenumbra(penumbra, raycaster, origin, { radius: optics.radius, widest }, edge);
      continue;
    }
    faces.push(faceOf(from, to));
    ends.push(from, to);
    // A triangle that runs past a corner is split there, or texels would be missed between it and its neighbours.
    const before = index > 0 ? steps[index - 1]?.edge : undefined;
    const after = steps.at(index + 1)?.edge;
    const a = before?.far === from ? before.near : origin;
    const b = after?.far === to ? after.near : origin;
    triangles.push(a, from, to);
    if (b !== origin) triangles.push(a, to, b);
    if (a !== origin) triangles.push(origin, a, b === origin ? to : b);
  }
  const bounds = union(boundsOf(ends), boundsOf(penumbra));
  const blocks = optics.showsBlocks ? blocksBehind(grid, beam, faces, optics.stops) : NO_BLOCKS;
  return { beam, triangles, faces, penumbra, blocks, bounds };
}

// Computes soft shadow edges. A source is a disc, whose rim sees a little way around each corner that its centre
// cannot.
import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import type { Point } from "../../../engine/core/point.ts";
import { type GridRaycaster, type RayHit, rayDistance } from "./grid-raycaster.ts";

export interface SourceDisc {
  /** Metres. */
  readonly radius: number;
  /** The most degrees that a shadow's edge blurs over, however near its corner is. */
  readonly widest: number;
}

/** `lit / whole` is the visible fraction of the disc. It is a ratio so that it is interpolated by angle. */
export interface PenumbraVertex extends Point {
  readonly lit: number;
  readonly whole: number;
}

/** The edge of a shadow, from the corner that throws it. `side` is 1 if the shadow lies clockwise of it, or else -1. */
export interface ShadowEdge {
  readonly near: RayHit;
  readonly far: RayHit;
  readonly side: number;
}

const QUARTER = Math.PI / 2;
const STEP = 5 * RADIANS_PER_DEGREE;
/** A step that straddles a bend in the walls is halved this often. */
const HALVINGS = 5;
/** Radians off a wall's face, and metres past a corner: both keep a ray out of the cell that throws the shadow. */
const CLEARANCE = 1e-4;
/** Two rays side by side whose lengths differ by more metres than this have a corner between them. */
const JUMP = 0.4;
/** A smaller visible fraction of the disc is not worth a triangle fan. */
const MIN_FRACTION = 0.03;

function cornerAt({ x, y, angle }: RayHit): RayHit {
  return { x: Math.round(x), y: Math.round(y), angle };
}

function inLine(a: RayHit, b: RayHit): boolean {
  return Math.abs(a.x - b.x) < 1e-6 || Math.abs(a.y - b.y) < 1e-6;
}

/** The corner at the far end of the face that leaves `corner` at `angle`, unless a wall meets that face first. */
function nextCorner(raycaster: GridRaycaster, corner: RayHit, angle: number, side: number): RayHit | undefined {
  const [dx, dy] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  for (let { x, y } = corner; ; x += dx, y += dy) {
    const blocked = (hand: number) =>
      raycaster.blocks(Math.floor(x + (dx - hand * dy) / 2), Math.floor(y + (dy + hand * dx) / 2));
    if (blocked(-side)) return undefined;
    if (!blocked(side)) return { x, y, angle };
  }
}

/** Rays from `from` radians to `to`, closer together where the walls that they end on bend. */
function raysOf(raycaster: GridRaycaster, { x, y }: RayHit, from: number, to: number): RayHit[] {
  const cast = (angle: number) => raycaster.cast(x, y, angle, CLEARANCE);
  let last = cast(from);
  const rays: RayHit[] = [];
  const reach = (ray: RayHit, halvings: number) => {
    if (halvings > 0 && !inLine(last, ray)) {
      reach(cast((last.angle + ray.angle) / 2), halvings - 1);
      reach(ray, halvings - 1);
      return;
    }
    last = ray;
    rays.push(ray);
  };
  const steps = Math.max(1, Math.ceil(Math.abs(to - from) / STEP));
  for (let step = 1; step <= steps; step++) reach(cast(from + ((to - from) * step) / steps), HALVINGS);
  return rays;
}

/**
 * Adds triangles that fan from a shadow's edge into the shadow. They share their corners with that edge and each other,
 * so that no texel is missed.
 */
export function addPenumbra(
  triangles: PenumbraVertex[],
  raycaster: GridRaycaster,
  source: RayHit,
  disc: SourceDisc,
  edge: ShadowEdge,
): void {
  const { side } = edge;
  // Where a fan meets another corner, or comes up against its own wall, it goes on from that corner or the wall's end.
  const fan = (pivot: RayHit, far: RayHit, from: number, share: number): void => {
    const corner = cornerAt(pivot);
    const spread = Math.min(disc.widest * RADIANS_PER_DEGREE, Math.atan2(disc.radius, rayDistance(source, corner)));
    const face = side * QUARTER * Math.floor((side * from + 2 * CLEARANCE) / QUARTER + 1);
    const sweep = Math.min(spread * share, side * (face - from) - CLEARANCE);
    const shareAt = (angle: number) => Math.max(0, share - (side * (angle - from)) / spread);
    const soft = (at: RayHit, angle: number): PenumbraVertex => {
      const whole = rayDistance(pivot, at);
      return { x: at.x, y: at.y, lit: shareAt(angle) * whole, whole };
    };
    const next = shareAt(face) > MIN_FRACTION ? nextCorner(raycaster, corner, face, side) : undefined;
    const rays = raysOf(raycaster, corner, from + side * 3 * CLEARANCE, from + side * sweep);
    const hub = soft(pivot, from);
    const first = soft(far, from);
    let last = first;
    let lastRay = far;
    for (const ray of rays) {
      const end = soft(ray, ray.angle);
      const jump = inLine(lastRay, ray) ? 0 : end.whole - last.whole;
      // What lies behind the far side of another shadow is left to that shadow's own penumbra.
      if (jump > JUMP && last !== first) return;
      const turns = jump < -JUMP && end.whole > JUMP && rayDistance(ray, cornerAt(ray)) < 0.1;
      if (turns && shareAt(ray.angle) > MIN_FRACTION) fan(ray, lastRay, ray.angle, shareAt(ray.angle));
      if (next && ray === rays.at(-1)) triangles.push(hub, last, soft(next, face), soft(next, face), last, end);
      else triangles.push(hub, last, end);
      last = end;
      lastRay = ray;
    }
    if (next) fan(next, lastRay, face, shareAt(face));
  };
  const { x, y } = cornerAt(edge.near);
  fan(edge.near, edge.far, Math.atan2(y - source.y, x - source.x), 1);
}

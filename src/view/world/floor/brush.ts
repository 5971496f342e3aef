// Collects the triangles that are painted on the floor in one frame. `gl/paint-shader.ts` gives them their shapes.
import { between, distance, type Point } from "../../../core/point.ts";
import type { Terrain } from "../../../space/grid.ts";
import { channelsOf } from "../../palette.ts";
import { RADIANS } from "../motion.ts";
import { type Beam, type Fringe, type Outline, rayEnd } from "./outline.ts";

export const Stroke = { light: 0, sight: 1, cone: 2, ring: 3, shadow: 4 } as const;

export interface Ink {
  readonly stroke: (typeof Stroke)[keyof typeof Stroke];
  readonly color: number;
  readonly strength: number;
  /** A cone's filled share, a ring's width in metres, or a shadow's breadth as a share of its length. */
  readonly detail?: number;
  /** The share of its strength that is left where the crew cannot see. */
  readonly unseen?: number;
}

export const FLOATS_PER_VERTEX = 15;

/** Paint runs this far under walls, so that smoothing leaves no dark seam at their feet. */
const SKIRT = 0.38;

export function disc({ x, y }: Point, reach: number, facing = 0): Beam {
  return { x, y, reach, facing, angle: 360 };
}

export class Brush {
  vertices = new Float32Array(FLOATS_PER_VERTEX * 4096);
  count = 0;
  private beam = disc({ x: 0, y: 0 }, 0);
  private cos = 1;
  private sin = 0;
  /** What all the vertices of a shape share. */
  private readonly shared = new Float32Array(9);

  clear(): void {
    this.count = 0;
  }

  /** A shape that takes no notice of walls. */
  patch(beam: Beam, ink: Ink): void {
    this.dip(beam, ink);
    const { x, y } = beam;
    const half = beam.reach * (Math.abs(this.cos) + Math.abs(this.sin));
    const corner = (dx: number, dy: number) => ({ x: x + dx * half, y: y + dy * half });
    this.quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
  }

  /** A shape that stops at walls. Its shadows' edges blur over `softness` degrees. */
  fill(grid: Terrain, { beam, ends, faces, fringes }: Outline, ink: Ink, softness: number): void {
    this.dip(beam, ink);
    for (const [index, end] of ends.entries()) {
      this.vertex(beam);
      this.vertex(ends[index - 1] ?? end);
      this.vertex(end);
    }
    for (const { from, to, inward } of faces) {
      const under = ({ x, y }: Point) => ({ x: x + inward.x * SKIRT, y: y + inward.y * SKIRT });
      this.quad(from, to, under(to), under(from));
    }
    for (const fringe of fringes) this.soften(grid, fringe, softness * RADIANS);
  }

  /** A wedge that fades from a shadow's edge into the shadow. */
  private soften(grid: Terrain, { corner, end, side }: Fringe, radians: number): void {
    const length = distance(corner, end);
    const angle = Math.atan2(end.y - corner.y, end.x - corner.x) + side * radians;
    // Starting just past the corner, and a hair off it, keeps the ray out of the cell that throws the shadow.
    const start = between(corner, end, Math.min(1, 0.05 / length));
    const dark = rayEnd(grid, start, angle, length * 1.1);
    this.vertex(corner, 0, 0);
    this.vertex(end, 1, 1);
    this.vertex(dark, 0, 1);
  }

  private dip(beam: Beam, { stroke, color, strength, detail = 0, unseen = 0 }: Ink): void {
    this.beam = beam;
    this.cos = Math.cos(beam.facing * RADIANS);
    this.sin = Math.sin(beam.facing * RADIANS);
    this.shared.set([...channelsOf(color), strength, stroke, beam.reach, (beam.angle * RADIANS) / 2, detail, unseen]);
  }

  private quad(a: Point, b: Point, c: Point, d: Point): void {
    this.vertex(a);
    this.vertex(b);
    this.vertex(c);
    this.vertex(a);
    this.vertex(c);
    this.vertex(d);
  }

  /** The paint's weight is `lit / whole`: a ratio, so that it fades with the angle across a wedge. */
  private vertex({ x, y }: Point, lit = 1, whole = 1): void {
    const at = this.count++ * FLOATS_PER_VERTEX;
    if (at === this.vertices.length) {
      const more = new Float32Array(2 * at);
      more.set(this.vertices);
      this.vertices = more;
    }
    const { vertices, cos, sin } = this;
    const dx = x - this.beam.x;
    const dy = y - this.beam.y;
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = dx * cos + dy * sin;
    vertices[at + 3] = dy * cos - dx * sin;
    vertices.set(this.shared, at + 4);
    vertices[at + 13] = lit;
    vertices[at + 14] = whole;
  }
}

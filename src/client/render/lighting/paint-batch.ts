import { RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { distance, type Point } from "../../../engine/core/point.ts";
import type { Beam } from "./beam.ts";
import type { FloorBounds } from "./floor-bounds.ts";
import type { VisibilityPolygon } from "./visibility-polygon.ts";

export const PaintKind = { light: 0, sight: 1, cone: 2, ring: 3, shadow: 4, cast: 5 } as const;

export interface PaintStyle {
  readonly kind: (typeof PaintKind)[keyof typeof PaintKind];
  readonly color: number;
  readonly strength: number;
  /**
   * Depends on the kind: a cone's filled fraction, a shadow's breadth as a fraction of its length, or the width in
   * metres of a ring or of sight's rim.
   */
  readonly detail?: number;
  /** The fraction of the strength that remains where the crew cannot see. */
  readonly unseen?: number;
}

export const FLOATS_PER_VERTEX = 15;

/** Paint runs this far under walls, so that smoothing leaves no dark seam at their feet. */
export const SKIRT = 0.38;

export function disc({ x, y }: Point, reach: number, facing = 0): Beam {
  return { x, y, reach, facing, angle: 360 };
}

/**
 * A batch of triangles that are painted on the floor in one draw call: light, sight, cones, rings and shadows.
 * `gl/paint-shader.ts` shades them.
 */
export class PaintBatch {
  vertices = new Float32Array(FLOATS_PER_VERTEX * 256);
  count = 0;
  /** The source of the shape that is being added. */
  private x = 0;
  private y = 0;
  private cos = 1;
  private sin = 0;
  /** The attributes that all the vertices of the current shape share. */
  private shared = { red: 0, green: 0, blue: 0, strength: 0, kind: 0, reach: 0, halfAngle: 0, detail: 0, unseen: 0 };

  clear(): void {
    this.count = 0;
  }

  /** Adds a shape that ignores walls. */
  addQuad(beam: Beam, style: PaintStyle): void {
    this.beginShape(beam, style);
    const { x, y } = beam;
    const half = beam.reach * (Math.abs(this.cos) + Math.abs(this.sin));
    this.strip(x - half, y - half, x + half, y - half, 0, 2 * half);
  }

  /** Adds an evenly painted rectangle, as if from a source of unlimited reach. */
  addRect({ left, right, top, bottom }: FloorBounds, style: PaintStyle): void {
    this.beginShape(disc({ x: left, y: top }, 1e6), style);
    this.strip(left, top, right, top, 0, bottom - top);
  }

  /** Adds a shape that stops at walls. */
  addPolygon({ beam, triangles, faces, penumbra }: VisibilityPolygon, style: PaintStyle): void {
    this.beginShape(beam, style);
    for (const { x, y } of triangles) this.vertex(x, y);
    for (const { from, to, inward } of faces) {
      this.strip(from.x, from.y, to.x, to.y, inward.x * SKIRT, inward.y * SKIRT);
    }
    for (const { x, y, lit, whole } of penumbra) this.vertex(x, y, lit, whole);
  }

  /**
   * Adds a cast shadow from four corners in order, the first two on the beam's right. The vertex weight goes from 1 on
   * the right to -1 on the left.
   */
  addShadow(beam: Beam, corners: readonly [Point, Point, Point, Point], style: PaintStyle): void {
    this.beginShape(beam, style);
    const near = distance(corners[0], corners[3]);
    const far = distance(corners[1], corners[2]);
    for (const index of [0, 1, 2, 0, 2, 3] as const) {
      const breadth = index % 3 === 0 ? near : far;
      this.vertex(corners[index].x, corners[index].y, index < 2 ? breadth : -breadth, breadth);
    }
  }

  /** Appends another batch. */
  add({ vertices, count }: PaintBatch): void {
    const at = this.grow(count);
    this.vertices.set(vertices.subarray(0, count * FLOATS_PER_VERTEX), at);
  }

  /** Reserves more vertices, and returns the array offset of the first. */
  private grow(count: number): number {
    const at = this.count * FLOATS_PER_VERTEX;
    this.count += count;
    if (this.count * FLOATS_PER_VERTEX > this.vertices.length) {
      const more = new Float32Array(2 * this.count * FLOATS_PER_VERTEX);
      more.set(this.vertices);
      this.vertices = more;
    }
    return at;
  }

  private beginShape(beam: Beam, { kind, color, strength, detail = 0, unseen = 0 }: PaintStyle): void {
    this.x = beam.x;
    this.y = beam.y;
    this.cos = Math.cos(beam.facing * RADIANS_PER_DEGREE);
    this.sin = Math.sin(beam.facing * RADIANS_PER_DEGREE);
    const [red, green, blue] = [((color >> 16) & 255) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255];
    const halfAngle = (beam.angle * RADIANS_PER_DEGREE) / 2;
    this.shared = { red, green, blue, strength, kind, reach: beam.reach, halfAngle, detail, unseen };
  }

  /** Adds the quad that a line sweeps when it is moved by `dx` and `dy`. */
  private strip(fromX: number, fromY: number, toX: number, toY: number, dx: number, dy: number): void {
    this.vertex(fromX, fromY);
    this.vertex(toX, toY);
    this.vertex(toX + dx, toY + dy);
    this.vertex(fromX, fromY);
    this.vertex(toX + dx, toY + dy);
    this.vertex(fromX + dx, fromY + dy);
  }

  /** The paint's weight is `lit / whole`: a ratio, so that it fades with the angle across a wedge. */
  private vertex(x: number, y: number, lit = 1, whole = 1): void {
    const at = this.grow(1);
    const { vertices, shared, cos, sin } = this;
    const dx = x - this.x;
    const dy = y - this.y;
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = dx * cos + dy * sin;
    vertices[at + 3] = dy * cos - dx * sin;
    vertices[at + 4] = shared.red;
    vertices[at + 5] = shared.green;
    vertices[at + 6] = shared.blue;
    vertices[at + 7] = shared.strength;
    vertices[at + 8] = shared.kind;
    vertices[at + 9] = shared.reach;
    vertices[at + 10] = shared.halfAngle;
    vertices[at + 11] = shared.detail;
    vertices[at + 12] = shared.unseen;
    vertices[at + 13] = lit;
    vertices[at + 14] = whole;
  }
}

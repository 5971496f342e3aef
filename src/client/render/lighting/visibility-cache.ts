import type { Point } from "../../../engine/core/point.ts";
import type { Grid } from "../../../engine/space/grid.ts";
import type { Beam } from "./beam.ts";
import { intersects } from "./floor-bounds.ts";
import { type SourceOptics, type VisibilityPolygon, visibilityPolygonOf } from "./visibility-polygon.ts";

export function sameBeam(a: Beam, b: Beam): boolean {
  const turned = a.angle < 360 && a.facing !== b.facing;
  return a.x === b.x && a.y === b.y && a.reach === b.reach && a.angle === b.angle && !turned;
}

/** Whether a change to a cell may affect a polygon. Cells up to one cell outside its bounds count, since it may light them. */
export function touches({ bounds }: VisibilityPolygon, { x, y }: Point): boolean {
  return intersects(bounds, { left: x - 1.01, right: x + 2.01, top: y - 1.01, bottom: y + 2.01 });
}

/** A cache of each owner's visibility polygon, which is kept until its beam moves or a cell that it touches changes. */
export class VisibilityCache {
  private readonly polygons = new Map<object, VisibilityPolygon>();
  private readonly used = new Set<object>();

  constructor(
    readonly grid: Grid,
    private readonly optics: SourceOptics,
  ) {}

  of(owner: object, beam: Beam): VisibilityPolygon {
    const old = this.polygons.get(owner);
    const polygon = old && sameBeam(old.beam, beam) ? old : visibilityPolygonOf(this.grid, beam, this.optics);
    this.polygons.set(owner, polygon);
    this.used.add(owner);
    return polygon;
  }

  cellChanged(cell: Point, changedFlags: number): void {
    if (!(changedFlags & this.optics.stops)) return;
    for (const [owner, polygon] of this.polygons) if (touches(polygon, cell)) this.polygons.delete(owner);
  }

  /** Drops the polygons that have not been requested since the last call. */
  prune(): void {
    for (const owner of this.polygons.keys()) if (!this.used.has(owner)) this.polygons.delete(owner);
    this.used.clear();
  }
}

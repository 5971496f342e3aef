import type { Point } from "../../../core/point.ts";
import type { Grid } from "../../../space/grid.ts";
import type { Beam } from "./beam.ts";
import { meet } from "./bounds.ts";
import { type Optics, type Outline, outlineOf } from "./outline.ts";

export function alike(a: Beam, b: Beam): boolean {
  const turned = a.angle < 360 && a.facing !== b.facing;
  return a.x === b.x && a.y === b.y && a.reach === b.reach && a.angle === b.angle && !turned;
}

/** The margin includes the walls behind furniture. */
export function touches({ bounds }: Outline, { x, y }: Point): boolean {
  return meet(bounds, { left: x - 1.01, right: x + 2.01, top: y - 1.01, bottom: y + 2.01 });
}

/** A cache of each owner's visibility polygon, which is kept until its beam moves or a cell that it touches changes. */
export class Outlines {
  readonly grid: Grid;
  private readonly optics: Optics;
  private readonly known = new Map<object, Outline>();
  private readonly asked = new Set<object>();

  constructor(grid: Grid, optics: Optics) {
    this.grid = grid;
    this.optics = optics;
  }

  of(owner: object, beam: Beam): Outline {
    const old = this.known.get(owner);
    const outline = old && alike(old.beam, beam) ? old : outlineOf(this.grid, beam, this.optics);
    this.known.set(owner, outline);
    this.asked.add(owner);
    return outline;
  }

  cellChanged(cell: Point, changedFlags: number): void {
    if (!(changedFlags & this.optics.stops)) return;
    for (const [owner, outline] of this.known) if (touches(outline, cell)) this.known.delete(owner);
  }

  /** Drops the polygons that have not been requested since the last call. */
  prune(): void {
    for (const owner of this.known.keys()) if (!this.asked.has(owner)) this.known.delete(owner);
    this.asked.clear();
  }
}

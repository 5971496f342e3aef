import type { Point } from "../../../core/point.ts";
import type { Grid } from "../../../space/grid.ts";
import { type Beam, type Outline, outlineOf } from "./outline.ts";

function alike(a: Beam, b: Beam): boolean {
  const turned = a.angle < 360 && a.facing !== b.facing;
  return a.x === b.x && a.y === b.y && a.reach === b.reach && a.angle === b.angle && !turned;
}

/** Keeps each owner's outline until its beam moves, or a cell near it changes. */
export class Outlines {
  readonly grid: Grid;
  private readonly known = new Map<object, Outline>();
  private readonly asked = new Set<object>();

  constructor(grid: Grid) {
    this.grid = grid;
  }

  of(owner: object, beam: Beam): Outline {
    const old = this.known.get(owner);
    const outline = old && alike(old.beam, beam) ? old : outlineOf(this.grid, beam);
    this.known.set(owner, outline);
    this.asked.add(owner);
    return outline;
  }

  cellChanged({ x, y }: Point): void {
    for (const [owner, { beam }] of this.known) {
      if (Math.max(Math.abs(x - beam.x), Math.abs(y - beam.y)) <= beam.reach + 2) this.known.delete(owner);
    }
  }

  /** Forgets those that nobody has asked for since the last time. */
  prune(): void {
    for (const owner of this.known.keys()) if (!this.asked.has(owner)) this.known.delete(owner);
    this.asked.clear();
  }
}

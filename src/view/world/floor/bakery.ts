import type { Point } from "../../../core/point.ts";
import type { Grid } from "../../../space/grid.ts";
import type { Beam } from "./beam.ts";
import { type Bounds, meet, NOWHERE, union, widened } from "./bounds.ts";
import { Brush, SKIRT } from "./brush.ts";
import type { Ground } from "./ground.ts";
import { outlineOf } from "./outline.ts";
import { alike, touches } from "./outlines.ts";
import { inkOf, LAMP_OPTICS, type Shine } from "./shine.ts";

interface Baked {
  readonly brush: Brush;
  readonly area: Bounds;
  readonly shine?: Shine;
}

/**
 * A cache of the light from stationary lamps. It repaints the ground texture only where a lamp's light has been added
 * or removed.
 */
export class Bakery {
  private readonly grid: Grid;
  private readonly baked = new Map<object, Baked>();
  private readonly brush = new Brush();
  private stale = NOWHERE;

  constructor(grid: Grid) {
    this.grid = grid;
  }

  /** Bakes a lamp's light, unless it is already baked with the same parameters. */
  bake(owner: object, beam: Beam, color: number, strength: number): Shine {
    const old = this.baked.get(owner)?.shine;
    if (old && alike(old.outline.beam, beam) && old.color === color && old.strength === strength) return old;
    const shine = { outline: outlineOf(this.grid, beam, LAMP_OPTICS), color, strength };
    const brush = new Brush();
    brush.fill(shine.outline, inkOf(shine));
    this.put(owner, { brush, area: widened(shine.outline.bounds, SKIRT), shine });
    return shine;
  }

  put(owner: object, baked: Baked): void {
    this.remove(owner);
    this.baked.set(owner, baked);
    this.stale = union(this.stale, baked.area);
  }

  remove(owner: object): void {
    const old = this.baked.get(owner);
    if (old) this.stale = union(this.stale, old.area);
    this.baked.delete(owner);
  }

  /** Call this when a cell has started or stopped blocking light. */
  cellChanged(cell: Point): void {
    for (const [owner, { shine }] of this.baked) if (shine && touches(shine.outline, cell)) this.remove(owner);
  }

  forgetGround(): void {
    for (const { area } of this.baked.values()) this.stale = union(this.stale, area);
  }

  paint(ground: Ground): void {
    const { stale, brush } = this;
    if (stale === NOWHERE) return;
    // The ground texture clears whole texels, which is slightly more than the requested area.
    const wiped = widened(stale, 0.5);
    brush.clear();
    for (const baked of this.baked.values()) if (meet(baked.area, wiped)) brush.add(baked.brush);
    ground.repaint("light", brush, stale);
    this.stale = NOWHERE;
  }
}

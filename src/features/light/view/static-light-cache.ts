import type { Beam } from "../../../client/render/lighting/beam.ts";
import {
  EMPTY_BOUNDS,
  type FloorBounds,
  intersects,
  union,
  widened,
} from "../../../client/render/lighting/floor-bounds.ts";
import type { GroundCanvas } from "../../../client/render/lighting/ground-canvas.ts";
import { LAMP_OPTICS, type LightArea, lightStyleOf } from "../../../client/render/lighting/light-area.ts";
import { PaintBatch, SKIRT } from "../../../client/render/lighting/paint-batch.ts";
import { sameBeam, touches } from "../../../client/render/lighting/visibility-cache.ts";
import { visibilityPolygonOf } from "../../../client/render/lighting/visibility-polygon.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Grid } from "../../../engine/space/grid.ts";

interface BakedLight {
  readonly batch: PaintBatch;
  readonly area: FloorBounds;
  readonly light?: LightArea;
}

/**
 * A cache of the light from stationary lamps. It repaints the ground texture only where a lamp's light has been added
 * or removed.
 */
export class StaticLightCache {
  private readonly baked = new Map<object, BakedLight>();
  private readonly batch = new PaintBatch();
  private dirtyArea = EMPTY_BOUNDS;

  constructor(private readonly grid: Grid) {}

  /** Bakes a lamp's light, unless it is already baked with the same parameters. */
  bake(owner: object, beam: Beam, color: number, strength: number): LightArea {
    const old = this.baked.get(owner)?.light;
    if (old && sameBeam(old.polygon.beam, beam) && old.color === color && old.strength === strength) return old;
    const light = { polygon: visibilityPolygonOf(this.grid, beam, LAMP_OPTICS), color, strength };
    const batch = new PaintBatch();
    batch.addPolygon(light.polygon, lightStyleOf(light));
    this.put(owner, { batch, area: widened(light.polygon.bounds, SKIRT), light });
    return light;
  }

  put(owner: object, baked: BakedLight): void {
    this.remove(owner);
    this.baked.set(owner, baked);
    this.dirtyArea = union(this.dirtyArea, baked.area);
  }

  remove(owner: object): void {
    const old = this.baked.get(owner);
    if (old) this.dirtyArea = union(this.dirtyArea, old.area);
    this.baked.delete(owner);
  }

  /** Call this when a cell has started or stopped blocking light. */
  cellChanged(cell: Point): void {
    for (const [owner, { light }] of this.baked) if (light && touches(light.polygon, cell)) this.remove(owner);
  }

  invalidate(): void {
    for (const { area } of this.baked.values()) this.dirtyArea = union(this.dirtyArea, area);
  }

  paint(ground: GroundCanvas): void {
    const { dirtyArea, batch } = this;
    if (dirtyArea === EMPTY_BOUNDS) return;
    // The ground texture clears whole texels, which is slightly more than the requested area.
    const wiped = widened(dirtyArea, 0.5);
    batch.clear();
    for (const baked of this.baked.values()) if (intersects(baked.area, wiped)) batch.add(baked.batch);
    ground.repaint("light", batch, dirtyArea);
    this.dirtyArea = EMPTY_BOUNDS;
  }
}

import { angleDifference, bearing } from "../../../engine/core/angle.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { BLOCKS_SIGHT, CellFlag, type Grid } from "../../../engine/space/grid.ts";
import { inSight } from "../../../engine/space/raycast.ts";
import type { Beam } from "./beam.ts";
import { distanceToBounds, EMPTY_BOUNDS, intersects, union, widened } from "./floor-bounds.ts";
import type { GroundCanvas } from "./ground-canvas.ts";
import { disc, PaintBatch, PaintKind } from "./paint-batch.ts";
import { VisibilityCache } from "./visibility-cache.ts";
import { type SourceOptics, type VisibilityPolygon, wholeFloorPolygon } from "./visibility-polygon.ts";
import { visibleSmokeCells } from "./visible-smoke.ts";
import type { WallLightMap } from "./wall-light-map.ts";

const SIGHT_STYLE = { kind: PaintKind.sight, color: 0, strength: 1, detail: 1.5 };
/**
 * A crewmate's view is updated no more often than this. Its shadows' edges are soft, and the camera does not follow it.
 */
const CREWMATE_SECONDS = 0.06;
/**
 * All views are repainted when one moves, so with this many, even the player's own is updated only at the tick rate.
 */
const CROWDED = { eyes: 3, seconds: 0.025 };

export const EYE_OPTICS: SourceOptics = { stops: BLOCKS_SIGHT, radius: 0.6, widest: 22, showsBlocks: true };

/** The fog of war: the combined area that the player and their teammates can see. */
export class CrewVision {
  private readonly polygons: VisibilityCache;
  private readonly batch = new PaintBatch();
  private readonly eyes = new WeakMap<Agent, { readonly beam: Beam | undefined; readonly since: number }>();
  /** The polygon that replaces every crew member's own, in a level that is in plain view. */
  private whole: VisibilityPolygon | undefined;
  private isWholeStale = false;
  private clock = 0;
  private updated = 0;
  private views: readonly VisibilityPolygon[] = [];
  private painted: readonly VisibilityPolygon[] = [];
  private cloud: ReadonlySet<number> = new Set();

  constructor(
    grid: Grid,
    private readonly wallLight: WallLightMap,
  ) {
    this.polygons = new VisibilityCache(grid, EYE_OPTICS);
  }

  /**
   * `viewers` are the agents whose sight is combined, or undefined if the whole floor is in plain view. `subject` is the
   * agent that the camera follows. `revealed` is what a script shows besides.
   */
  update(
    viewers: readonly Agent[] | undefined,
    beamOf: (viewer: Agent) => Beam | undefined,
    subject: Agent | undefined,
    seconds: number,
    revealed?: Beam,
  ): void {
    this.clock += seconds;
    const passed = this.clock - this.updated;
    if (this.views.length >= CROWDED.eyes && seconds > 0 && passed < CROWDED.seconds) return;
    const views: VisibilityPolygon[] = [];
    this.updated = this.clock;
    if (viewers) this.whole = undefined;
    else if (!this.whole || this.isWholeStale) this.whole = wholeFloorPolygon(this.polygons.grid);
    this.isWholeStale = false;
    if (this.whole) views.push(this.whole);
    for (const agent of viewers ?? []) {
      let eye = this.eyes.get(agent);
      if (!eye || agent === subject || seconds === 0 || this.clock - eye.since >= CREWMATE_SECONDS) {
        eye = { beam: beamOf(agent), since: this.clock };
        this.eyes.set(agent, eye);
      }
      if (eye.beam) views.push(this.polygons.of(agent, eye.beam));
    }
    if (revealed && viewers) views.push(this.polygons.of(this, revealed));
    this.views = views;
    this.polygons.prune();
    this.wallLight.updateVisibility(this.views, passed);
    this.cloud = visibleSmokeCells(this.polygons.grid, this.views);
  }

  /** Does nothing unless a viewer has moved, or a cell that blocks its sight has changed. */
  paint(ground: GroundCanvas): void {
    const { views, painted, batch } = this;
    const { grid } = this.polygons;
    if (views.length === painted.length && views.every((view, index) => view === painted[index])) return;
    batch.clear();
    for (const view of views) {
      batch.addPolygon(view, SIGHT_STYLE);
      // Whoever stands in the first cell of smoke can be seen, and so can the floor there.
      for (const index of view.blocks.keys()) {
        const [x, y] = [index % grid.width, Math.floor(index / grid.width)];
        if (grid.flagsAt(x, y) & CellFlag.opaque) continue;
        batch.addQuad(disc({ x: x + 0.5, y: y + 0.5 }, 1), { ...SIGHT_STYLE, detail: 0.6 });
      }
    }
    const area = [...painted, ...views].map(({ bounds }) => bounds).reduce(union, EMPTY_BOUNDS);
    ground.repaint("sight", batch, widened(area, 2));
    this.painted = views;
  }

  cellChanged(cell: Point, changedFlags: number): void {
    this.polygons.cellChanged(cell, changedFlags);
    if (!(changedFlags & CellFlag.opaque)) return;
    this.wallLight.cellChanged(cell);
    this.isWholeStale = true;
  }

  invalidate(): void {
    this.painted = [];
  }

  /** Smoke hides the smoke behind it, but a cloud is shown whole once any of it is seen. */
  seesCloudAt({ x, y }: Point): boolean {
    return this.cloud.has(Math.floor(y) * this.polygons.grid.width + Math.floor(x));
  }

  canSee(at: Point): boolean {
    if (this.whole) return true;
    const { grid } = this.polygons;
    if (grid.flagsAt(Math.floor(at.x), Math.floor(at.y)) & CellFlag.opaque) return this.wallLight.isSeen(at);
    const { x, y } = at;
    for (const { beam } of this.views) {
      if ((x - beam.x) ** 2 + (y - beam.y) ** 2 > beam.reach ** 2) continue;
      const inCone = beam.angle >= 360 || Math.abs(angleDifference(beam.facing, bearing(beam, at))) <= beam.angle / 2;
      if (inCone && inSight(grid, beam, at)) return true;
    }
    return false;
  }

  /** A quick test, which is false only if a beam reaches no visible floor. */
  isNear(beam: Beam): boolean {
    return this.views.some(({ bounds }) => distanceToBounds(bounds, beam) < beam.reach);
  }

  /** A more precise test than `isNear`. */
  mayShow({ bounds }: VisibilityPolygon): boolean {
    return this.views.some((view) => intersects(view.bounds, bounds));
  }

  /** The polygon of a light or a cone, or undefined if none of it can possibly be seen. */
  polygonIfVisible(polygons: VisibilityCache, owner: object, beam: Beam): VisibilityPolygon | undefined {
    const polygon = this.isNear(beam) ? polygons.of(owner, beam) : undefined;
    return polygon && this.mayShow(polygon) ? polygon : undefined;
  }
}

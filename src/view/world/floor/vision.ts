import { bearing, turn } from "../../../core/angle.ts";
import type { Point } from "../../../core/point.ts";
import { pilot } from "../../../features/controls/pilot.ts";
import { inPlainView } from "../../../features/looks/look.ts";
import { sight } from "../../../features/senses/sight.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { World } from "../../../runtime/world.ts";
import { BLINDING, Flag } from "../../../space/grid.ts";
import { inSight } from "../../../space/sight.ts";
import type { Poses } from "../poses.ts";
import type { Beam } from "./beam.ts";
import type { Blocks } from "./blocks.ts";
import { gapTo, meet, NOWHERE, union, widened } from "./bounds.ts";
import { Brush, disc, Stroke } from "./brush.ts";
import { cloudOf } from "./cloud.ts";
import type { Ground } from "./ground.ts";
import { type Optics, type Outline, wholeOutline } from "./outline.ts";
import type { Outlines } from "./outlines.ts";

/** For a player's agent that has no `sight`, so that the screen is never blank. */
const PLAIN_EYES = { range: 18, angle: 360 };
const INK = { stroke: Stroke.sight, color: 0, strength: 1, detail: 1.5 };
/**
 * A crewmate's view is updated no more often than this. Its shadows' edges are soft, and the camera does not follow it.
 */
const CREWMATE_SECONDS = 0.06;
/**
 * All views are repainted when one moves, so with this many, even the player's own is updated only at the tick rate.
 */
const CROWDED = { eyes: 3, seconds: 0.025 };

export const EYE_OPTICS: Optics = { stops: BLINDING, radius: 0.6, widest: 22, showsBlocks: true };

export function beamOf(agent: Agent, poses: Poses): Beam | undefined {
  const { range, angle } = agent.get(sight)?.settings ?? PLAIN_EYES;
  const pose = poses.footing.bears(agent) && poses.aimed(agent);
  return pose && range > 0 ? { x: pose.x, y: pose.y, reach: range, facing: pose.facing, angle } : undefined;
}

/** The fog of war: the combined area that the crew can see. */
export class Vision {
  private readonly outlines: Outlines;
  private readonly blocks: Blocks;
  private readonly brush = new Brush();
  private readonly eyes = new WeakMap<Agent, { readonly beam: Beam | undefined; readonly since: number }>();
  /** The polygon that replaces every crew member's own, in a level that is in plain view. */
  private whole: Outline | undefined;
  private isWholeStale = false;
  private clock = 0;
  private updated = 0;
  private views: readonly Outline[] = [];
  private painted: readonly Outline[] = [];
  private cloud: ReadonlySet<number> = new Set();

  constructor(outlines: Outlines, blocks: Blocks) {
    this.outlines = outlines;
    this.blocks = blocks;
  }

  /** `subject` is the agent that the camera follows. */
  update(world: World, poses: Poses, subject: Agent | undefined, seconds: number): void {
    this.clock += seconds;
    const passed = this.clock - this.updated;
    if (this.views.length >= CROWDED.eyes && seconds > 0 && passed < CROWDED.seconds) return;
    const views: Outline[] = [];
    this.updated = this.clock;
    if (!world.root.has(inPlainView)) this.whole = undefined;
    else if (!this.whole || this.isWholeStale) this.whole = wholeOutline(this.outlines.grid);
    this.isWholeStale = false;
    if (this.whole) views.push(this.whole);
    for (const agent of this.whole ? [] : world.having(pilot)) {
      let eye = this.eyes.get(agent);
      if (!eye || agent === subject || seconds === 0 || this.clock - eye.since >= CREWMATE_SECONDS) {
        eye = { beam: beamOf(agent, poses), since: this.clock };
        this.eyes.set(agent, eye);
      }
      if (eye.beam) views.push(this.outlines.of(agent, eye.beam));
    }
    this.views = views;
    this.outlines.prune();
    this.blocks.see(this.views, passed);
    this.cloud = cloudOf(this.outlines.grid, this.views);
  }

  /** Does nothing unless a viewer has moved, or a cell that blocks its sight has changed. */
  paint(ground: Ground): void {
    const { views, painted, brush } = this;
    const { grid } = this.outlines;
    if (views.length === painted.length && views.every((view, index) => view === painted[index])) return;
    brush.clear();
    for (const view of views) {
      brush.fill(view, INK);
      // Whoever stands in the first cell of smoke can be seen, and so can the floor there.
      for (const index of view.blocks.keys()) {
        const [x, y] = [index % grid.width, Math.floor(index / grid.width)];
        if (grid.flagsAt(x, y) & Flag.opaque) continue;
        brush.patch(disc({ x: x + 0.5, y: y + 0.5 }, 1), { ...INK, detail: 0.6 });
      }
    }
    const area = [...painted, ...views].map(({ bounds }) => bounds).reduce(union, NOWHERE);
    ground.repaint("sight", brush, widened(area, 2));
    this.painted = views;
  }

  /** Call this when a cell has started or stopped being opaque. */
  wallsChanged(): void {
    this.isWholeStale = true;
  }

  forgetGround(): void {
    this.painted = [];
  }

  /** Smoke hides the smoke behind it, but a cloud is shown whole once any of it is seen. */
  seesCloudAt({ x, y }: Point): boolean {
    return this.cloud.has(Math.floor(y) * this.outlines.grid.width + Math.floor(x));
  }

  canSee(at: Point): boolean {
    if (this.whole) return true;
    const { grid } = this.outlines;
    if (grid.flagsAt(Math.floor(at.x), Math.floor(at.y)) & Flag.opaque) return this.blocks.isSeen(at);
    const { x, y } = at;
    for (const { beam } of this.views) {
      if ((x - beam.x) ** 2 + (y - beam.y) ** 2 > beam.reach ** 2) continue;
      const inCone = beam.angle >= 360 || Math.abs(turn(beam.facing, bearing(beam, at))) <= beam.angle / 2;
      if (inCone && inSight(grid, beam, at)) return true;
    }
    return false;
  }

  /** A quick test, which is false only if a beam reaches no visible floor. */
  isNear(beam: Beam): boolean {
    return this.views.some(({ bounds }) => gapTo(bounds, beam) < beam.reach);
  }

  /** A more precise test than `isNear`. */
  mayShow({ bounds }: Outline): boolean {
    return this.views.some((view) => meet(view.bounds, bounds));
  }

  /** The polygon of a light or a cone, or undefined if none of it can possibly be seen. */
  glimpse(outlines: Outlines, owner: object, beam: Beam): Outline | undefined {
    const outline = this.isNear(beam) ? outlines.of(owner, beam) : undefined;
    return outline && this.mayShow(outline) ? outline : undefined;
  }
}

import { distance } from "../../core/point.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { heldBy, inOffHand } from "../../features/items/item.ts";
import { type Effect, effects } from "../../features/looks/effect.ts";
import { type Noise, noises } from "../../features/senses/hearing.ts";
import type { Agent } from "../../runtime/agent.ts";
import { dispatched } from "../../runtime/game.ts";
import type { World } from "../../runtime/world.ts";
import { flights } from "../../space/flights.ts";
import { type Edit, Flag } from "../../space/grid.ts";
import { whereIs } from "../../space/position.ts";
import { isForSeat } from "../audience.ts";
import { Bursts } from "./bursts.ts";
import { Cast } from "./figures/cast.ts";
import { Blocks } from "./floor/blocks.ts";
import { Coat } from "./floor/coat.ts";
import { CONE_OPTICS, Cones } from "./floor/cones.ts";
import { Lights } from "./floor/lights.ts";
import { Outlines } from "./floor/outlines.ts";
import { Ripples } from "./floor/ripples.ts";
import { EYE_OPTICS, Vision } from "./floor/vision.ts";
import type { Surface } from "./gl/surface.ts";
import type { Head, OnScreen } from "./mount.ts";
import type { Lead, Poses } from "./poses.ts";
import type { Tremor } from "./tremor.ts";

/** Agents' views sync after every tick, and once in this many frames while no ticks run, as in a pause. */
const IDLE_REVIEW = 6;
/** Metres at which a shake is no longer felt. */
const SHAKE_REACH = 18;
/** The crew's ears are a little better than a guard's: a noise is shown this many metres past its reach. */
const KEEN_EARS = 4;

/**
 * The renderer of everything dynamic on the floor that is shown: agents, fog of war, light, sight cones and effects.
 */
export class Storey {
  readonly vision: Vision;
  readonly cast: Cast;
  private readonly world: World;
  private readonly poses: Poses;
  private readonly surface: Surface;
  private readonly tremor: Tremor;
  private readonly seat: number;
  private readonly blocks: Blocks;
  private readonly eyes: Outlines;
  private readonly gazes: Outlines;
  private readonly lights: Lights;
  private readonly cones: Cones;
  private readonly coats = { shadows: new Coat(), cones: new Coat(1) };
  private readonly ripples = new Ripples();
  private readonly bursts: Bursts;
  private readonly stops: readonly (() => void)[];
  private untilReview = 0;
  private covered = false;

  constructor(surface: Surface, tremor: Tremor, poses: Poses, seat: number) {
    const { footing } = poses;
    const { world, grid } = footing;
    const { game } = world;
    this.surface = surface;
    this.tremor = tremor;
    this.poses = poses;
    this.world = world;
    this.seat = seat;
    this.blocks = new Blocks(grid, (cell) => !footing.isIndoors(cell));
    this.eyes = new Outlines(grid, EYE_OPTICS);
    this.gazes = new Outlines(grid, CONE_OPTICS);
    this.vision = new Vision(this.eyes, this.blocks);
    this.lights = new Lights(footing, this.blocks, this.vision);
    this.cones = new Cones(this.gazes, this.vision);
    this.cast = new Cast(surface.boxes, world, poses, this.vision);
    this.bursts = new Bursts(surface.boxes.plain, footing);
    this.stops = [
      grid.watch((edit, before) => this.edited(edit, before ^ grid.flagsAt(edit.x, edit.y))),
      game.listen(effects, (effect) => game.world === world && this.show(effect)),
      game.listen(noises, (noise) => game.world === world && this.ripple(noise)),
      game.listen(dispatched, (dispatch) => this.cast.react(dispatch, surface.steady)),
    ];
  }

  afterTick(lead?: Lead): void {
    this.cast.lead = lead;
    this.untilReview = 0;
  }

  /** `head` is the subject's head pose, in first person. */
  draw(head: Readonly<Head> | undefined, onScreen: OnScreen, seconds: number): void {
    const { world, poses, subject } = this;
    this.cast.inhabited = head && subject && { agent: subject, head };
    this.vision.update(world, poses, subject, seconds);
    if (--this.untilReview <= 0) {
      this.untilReview = IDLE_REVIEW;
      this.cast.reconsider(world, onScreen);
    }
    this.cast.draw(seconds);
    this.bursts.update(seconds);
    this.paint(onScreen, seconds);
  }

  /** Makes everything in the ground texture be painted again. */
  forgetGround(): void {
    this.covered = false;
    this.vision.forgetGround();
    this.lights.forgetGround();
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.cast.destroy();
    this.bursts.destroy();
  }

  private get subject(): Agent | undefined {
    return this.poses.footing.subject;
  }

  private paint(onScreen: OnScreen, seconds: number): void {
    const { world, poses, lights, surface } = this;
    const { live, marks } = surface.brushes;
    if (!this.covered) surface.ground.cover(poses.footing.grid);
    this.covered = true;
    live.clear();
    marks.clear();
    this.vision.paint(surface.ground);
    lights.steady = surface.steady;
    lights.paint(surface.ground, live, poses, onScreen, seconds);
    this.coats.shadows.lay(marks, seconds, (brush) => this.cast.paintShadows(brush, lights.shining));
    this.cast.paintFootprints(live, marks);
    this.coats.cones.lay(marks, seconds, (brush, passed) => {
      this.cones.paint(brush, world, poses, onScreen, passed);
      this.gazes.prune();
    });
    this.ripples.paint(marks, seconds);
    surface.showBlocks(this.blocks);
  }

  private edited(edit: Edit, changedFlags: number): void {
    if (changedFlags & Flag.opaque) {
      this.blocks.cellChanged(edit);
      this.vision.wallsChanged();
    }
    for (const user of [this.eyes, this.gazes, this.lights]) user.cellChanged(edit, changedFlags);
  }

  private show({ at, to, source, burst, flash, shake }: Effect): void {
    if (!isForSeat({ to }, this.world.game, this.seat)) return;
    if (at && !this.world.part(flights).isOn(at, this.poses.footing.tier)) return;
    const { subject } = this;
    const here = subject && whereIs(subject);
    const place = at ?? here;
    const force = Math.min(1, shake);
    const { holder } = source;
    if (flash !== undefined && holder && [heldBy(holder), inOffHand(holder)].includes(source)) this.cast.recoil(holder);
    const light = this.surface.steady ? undefined : flash;
    // Light goes round a corner, so even an unseen flash may fall on floor that is seen.
    if (light !== undefined && place) this.lights.flash(place, light, force);
    if (at && !to && !this.vision.canSee(at)) return;
    this.tremor.shake(shake * (at && here && !to ? 1 - distance(at, here) / SHAKE_REACH : 1));
    if (light !== undefined && at) this.bursts.flare(at, light, force);
    if (burst && place) this.bursts.scatter(place, burst.color, burst.count);
  }

  private ripple({ at, reach, source }: Noise): void {
    const stairs = this.world.part(flights);
    if (!stairs.isOn(at, this.poses.footing.tier)) return;
    const place = { x: at.x, y: at.y };
    if (source?.has(pilot)) {
      this.ripples.add({ at: place, reach, color: 0xdff0ff, strength: source === this.subject ? 0.3 : 0.16 });
      return;
    }
    const heard = this.world.having(pilot).some((agent) => {
      const ears = whereIs(agent);
      return ears && stairs.sharedTier(ears, at) !== undefined && distance(ears, at) <= reach + KEEN_EARS;
    });
    if (heard && !this.vision.canSee(at)) {
      this.ripples.add({ at: place, reach: 0.5 + reach / 8, color: 0xff8a70, strength: 0.8 });
    }
  }
}

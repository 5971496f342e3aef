import { onTier, type Point } from "../../../core/point.ts";
import { lamp } from "../../../features/light/index.ts";
import { roomAt } from "../../../features/places/room.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { bearerOf } from "../../../runtime/holding.ts";
import type { World } from "../../../runtime/world.ts";
import type { Edit } from "../../../space/grid.ts";
import type { Footing } from "../footing.ts";
import type { OnScreen } from "../mount.ts";
import type { Poses } from "../poses.ts";
import { Bakery } from "./bakery.ts";
import type { Beam } from "./beam.ts";
import type { Blocks } from "./blocks.ts";
import { type Brush, disc } from "./brush.ts";
import { Coat } from "./coat.ts";
import { daylightOf } from "./daylight.ts";
import type { Ground } from "./ground.ts";
import { alike, Outlines } from "./outlines.ts";
import { BEAM_FRINGE, inkOf, LAMP_OPTICS, type Shine } from "./shine.ts";
import type { Vision } from "./vision.ts";

interface Flash {
  readonly beam: Beam;
  readonly color: number;
  readonly lasts: number;
  age: number;
}

const MOST_FLASHES = 12;
/** A lamp is baked once it has been still for this many seconds. */
const SETTLING = 0.5;
/** How often all the lamps are scanned. */
const SURVEY_SECONDS = 0.06;

/**
 * A flicker value from 0 to 1. Its frequencies are under three per second, which is the safety limit for flashing
 * light.
 */
function waver(seconds: number, seed: number): number {
  const beat = (rate: number) => Math.sin(rate * seconds + seed * rate * rate);
  return 0.5 + 0.22 * beat(17) + 0.16 * beat(10.3) + 0.12 * beat(3.7);
}

function beamOf(agent: Agent, poses: Poses): Beam | undefined {
  const light = agent.get(lamp);
  const at = light?.state.lit && light.settings.reach > 0 && poses.footing.bears(agent) && poses.aimed(agent);
  if (!at) return undefined;
  const { reach, angle } = light.settings;
  return { x: at.x, y: at.y, reach, facing: at.facing, angle: Math.min(360, angle + 2 * BEAM_FRINGE) };
}

/**
 * The painter of the light from lamps and flashes. Lights that flicker or move are repainted continually, and the rest
 * are baked.
 */
export class Lights {
  /** All the lights that may reach visible floor in this frame. */
  shining: Shine[] = [];
  /** While this is true, no lamp flickers. */
  steady = false;
  private readonly footing: Footing;
  private readonly world: World;
  private readonly blocks: Blocks;
  private readonly vision: Vision;
  private readonly outlines: Outlines;
  private readonly bakery: Bakery;
  /** Where each lit lamp is, and when it arrived there. */
  private readonly places = new Map<Agent, { readonly beam: Beam; readonly since: number }>();
  private readonly coat = new Coat(1);
  /** How many of the `active` lights belong to `dynamicLayer`. They come first. */
  private inCoat = 0;
  private flashes: Flash[] = [];
  /** What the last scan found near the screen: the lights of the baked lamps, and the lamps that are not baked. */
  private baked: Shine[] = [];
  private restless: Agent[] = [];
  private surveyed = -Infinity;
  private daylit = false;
  private clock = 0;

  constructor(footing: Footing, blocks: Blocks, vision: Vision) {
    this.footing = footing;
    this.world = footing.world;
    this.blocks = blocks;
    this.vision = vision;
    this.outlines = new Outlines(footing.grid, LAMP_OPTICS);
    this.bakery = new Bakery(footing.grid);
  }

  /** `force` is 0 for a pistol's, and 1 for an explosion's. */
  flash(at: Point, color: number, force: number): void {
    const flash = { beam: disc(at, 3.5 + 7 * force), color, lasts: 0.1 + 0.4 * force, age: 0 };
    this.flashes = [...this.flashes.slice(1 - MOST_FLASHES), flash];
  }

  cellChanged(edit: Edit, changedFlags: number): void {
    this.outlines.cellChanged(edit, changedFlags);
    if (changedFlags & LAMP_OPTICS.stops) {
      this.bakery.cellChanged(edit);
      this.surveyed = -Infinity;
    }
    if (edit.cell && !roomAt(this.world, onTier(edit, this.footing.tier))) this.daylit = false;
  }

  forgetGround(): void {
    this.bakery.forgetGround();
  }

  paint(ground: Ground, live: Brush, poses: Poses, onScreen: OnScreen, seconds: number): void {
    this.clock += seconds;
    if (!this.daylit) this.bakery.put(this.world, daylightOf(this.footing));
    this.daylit = true;
    if (seconds === 0 || this.clock - this.surveyed >= SURVEY_SECONDS) this.survey(poses, onScreen);
    // Only the player's own torch must turn with the pointer at once.
    const isOwn = (agent: Agent) => bearerOf(agent) === poses.footing.subject;
    this.coat.lay(live, seconds, (brush, passed) => {
      this.outlines.prune();
      this.shining = [...this.baked];
      for (const agent of this.restless) if (!isOwn(agent)) this.paintLamp(agent, brush, poses);
      this.paintFlashes(brush, passed);
      this.inCoat = this.shining.length;
    });
    this.shining.length = this.inCoat;
    for (const agent of this.restless) if (isOwn(agent)) this.paintLamp(agent, live, poses);
    for (const shine of this.shining) this.blocks.light(shine);
    this.bakery.paint(ground);
  }

  private paintFlashes(brush: Brush, seconds: number): void {
    for (const flash of this.flashes) {
      this.paintLive(brush, flash, flash.beam, flash.color, 1.2 * (1 - flash.age / flash.lasts));
      flash.age += seconds;
    }
    this.flashes = this.flashes.filter(({ age, lasts }) => age < lasts);
  }

  private survey(poses: Poses, onScreen: OnScreen): void {
    this.surveyed = this.clock;
    this.baked = [];
    this.restless = [];
    for (const agent of this.places.keys()) {
      if (agent.world !== this.world || !agent.present || !agent.has(lamp)) this.putOut(agent);
    }
    for (const agent of this.world.having(lamp)) {
      const beam = beamOf(agent, poses);
      if (beam) this.sortOut(agent, beam, onScreen);
      else this.putOut(agent);
    }
  }

  private sortOut(agent: Agent, beam: Beam, onScreen: OnScreen): void {
    const { color, brightness, flicker } = agent.need(lamp).settings;
    const isRestless = this.secondsStill(agent, beam) < SETTLING || flicker > 0 || agent.holder;
    if (isRestless) this.bakery.remove(agent);
    // Light that nobody could see is left as it is, and is updated when somebody comes near.
    if (!onScreen(beam, beam.reach) || !this.vision.isNear(beam)) return;
    const shine = isRestless ? undefined : this.bakery.bake(agent, beam, color, brightness);
    if (!shine) this.restless.push(agent);
    else if (this.vision.mayShow(shine.outline)) this.baked.push(shine);
  }

  private paintLamp(agent: Agent, live: Brush, poses: Poses): void {
    const beam = agent.present && beamOf(agent, poses);
    if (!beam) return;
    const { color, brightness, flicker } = agent.need(lamp).settings;
    // The simulation counts only a lamp's minimum brightness, so the lamp is never drawn darker than the simulation has
    // it.
    const strength = brightness * (1 - flicker * waver(this.steady ? 0 : this.clock, agent.id));
    this.paintLive(live, agent, beam, color, strength);
  }

  /** A lamp that has just been lit counts as settled. */
  private secondsStill(agent: Agent, beam: Beam): number {
    const old = this.places.get(agent);
    const place = old && alike(old.beam, beam) ? old : { beam, since: old ? this.clock : -Infinity };
    this.places.set(agent, place);
    return this.clock - place.since;
  }

  private putOut(agent: Agent): void {
    this.places.delete(agent);
    this.bakery.remove(agent);
  }

  private paintLive(live: Brush, owner: object, beam: Beam, color: number, strength: number): void {
    const outline = this.vision.glimpse(this.outlines, owner, beam);
    if (!outline) return;
    const shine = { outline, color, strength };
    live.fill(outline, inkOf(shine));
    this.shining.push(shine);
  }
}

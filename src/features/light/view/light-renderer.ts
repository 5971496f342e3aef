import type { OnScreenTest } from "../../../client/render/camera/camera-controller.ts";
import type { Beam } from "../../../client/render/lighting/beam.ts";
import type { CrewVision } from "../../../client/render/lighting/crew-vision.ts";
import type { GroundCanvas } from "../../../client/render/lighting/ground-canvas.ts";
import { BEAM_FRINGE, LAMP_OPTICS, type LightArea, lightStyleOf } from "../../../client/render/lighting/light-area.ts";
import { disc, type PaintBatch } from "../../../client/render/lighting/paint-batch.ts";
import { ThrottledLayer } from "../../../client/render/lighting/throttled-layer.ts";
import { sameBeam, VisibilityCache } from "../../../client/render/lighting/visibility-cache.ts";
import type { WallLightMap } from "../../../client/render/lighting/wall-light-map.ts";
import type { PoseInterpolator } from "../../../client/render/pose-interpolator.ts";
import { onTier, type Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import type { World } from "../../../engine/runtime/world.ts";
import type { GridEdit } from "../../../engine/space/grid.ts";
import { roomAt } from "../../rooms/room.ts";
import { darkOutside, lamp } from "../index.ts";
import { daylightOf } from "./daylight.ts";
import { lightLevelAt } from "./light-level.ts";
import { StaticLightCache } from "./static-light-cache.ts";

interface Flash {
  readonly beam: Beam;
  readonly color: number;
  readonly lasts: number;
  age: number;
}

const MAX_FLASHES = 12;
/** A lamp is baked once it has been still for this many seconds. */
const BAKE_AFTER_SECONDS = 0.5;
/** How often all the lamps are scanned. */
const SCAN_SECONDS = 0.06;

/**
 * A flicker value from 0 to 1. Its frequencies are under three per second, which is the safety limit for flashing
 * light.
 */
function flickerAt(seconds: number, seed: number): number {
  const beat = (rate: number) => Math.sin(rate * seconds + seed * rate * rate);
  return 0.5 + 0.22 * beat(17) + 0.16 * beat(10.3) + 0.12 * beat(3.7);
}

function beamOf(agent: Agent, poses: PoseInterpolator): Beam | undefined {
  const light = agent.get(lamp);
  const at = light?.state.lit && light.settings.reach > 0 && poses.shownFloor.contains(agent) && poses.aimed(agent);
  if (!at) return undefined;
  const { reach, angle } = light.settings;
  return { x: at.x, y: at.y, reach, facing: at.facing, angle: Math.min(360, angle + 2 * BEAM_FRINGE) };
}

/**
 * The painter of the light from lamps and flashes. Lights that flicker or move are repainted continually, and the rest
 * are baked.
 */
export class LightRenderer {
  /** All the lights that may reach visible floor in this frame. */
  active: LightArea[] = [];
  /** While this is true, no lamp flickers. */
  reducedFlashing = false;
  private readonly world: World;
  private readonly polygons: VisibilityCache;
  private readonly staticLights: StaticLightCache;
  /** Where each lit lamp is, and when it arrived there. */
  private readonly places = new Map<Agent, { readonly beam: Beam; readonly since: number }>();
  private readonly dynamicLayer = new ThrottledLayer(1);
  /** How many of the `active` lights belong to `dynamicLayer`. They come first. */
  private lightsInLayer = 0;
  private flashes: Flash[] = [];
  /** What the last scan found near the screen: the lights of the baked lamps, and the lamps that are not baked. */
  private baked: LightArea[] = [];
  private dynamicLamps: Agent[] = [];
  private lastScan = -Infinity;
  private daylit = false;
  /** Whether the world had `dark_outside` when its daylight was last painted. A script can attach or detach that. */
  private wasDarkOutside = false;
  private clock = 0;

  constructor(
    private readonly poses: PoseInterpolator,
    private readonly wallLight: WallLightMap,
    private readonly vision: CrewVision,
  ) {
    const { shownFloor } = poses;
    this.world = shownFloor.world;
    this.polygons = new VisibilityCache(shownFloor.grid, LAMP_OPTICS);
    this.staticLights = new StaticLightCache(shownFloor.grid);
  }

  /** `force` is 0 for a pistol's, and 1 for an explosion's. */
  flash(at: Point, color: number, force: number): void {
    const flash = { beam: disc(at, 3.5 + 7 * force), color, lasts: 0.1 + 0.4 * force, age: 0 };
    this.flashes = [...this.flashes.slice(1 - MAX_FLASHES), flash];
  }

  cellChanged(edit: GridEdit, changedFlags: number): void {
    this.polygons.cellChanged(edit, changedFlags);
    if (changedFlags & LAMP_OPTICS.stops) {
      this.staticLights.cellChanged(edit);
      this.lastScan = -Infinity;
    }
    if (edit.cell && !roomAt(this.world, onTier(edit, this.poses.shownFloor.tier))) this.daylit = false;
  }

  invalidate(): void {
    this.staticLights.invalidate();
  }

  paint(ground: GroundCanvas, live: PaintBatch, onScreen: OnScreenTest, seconds: number): void {
    this.clock += seconds;
    const isDarkOutside = this.world.root.has(darkOutside);
    if (!this.daylit || isDarkOutside !== this.wasDarkOutside)
      this.staticLights.put(this.world, daylightOf(this.poses.shownFloor));
    this.wasDarkOutside = isDarkOutside;
    this.daylit = true;
    if (seconds === 0 || this.clock - this.lastScan >= SCAN_SECONDS) this.scanLamps(onScreen);
    // Only the player's own torch must turn with the pointer at once.
    const isOwn = (agent: Agent) => outermostHolder(agent) === this.poses.shownFloor.subject;
    this.dynamicLayer.appendTo(live, seconds, (batch, passed) => {
      this.polygons.prune();
      this.active = [...this.baked];
      for (const agent of this.dynamicLamps) if (!isOwn(agent)) this.paintLamp(agent, batch);
      this.paintFlashes(batch, passed);
      this.lightsInLayer = this.active.length;
    });
    this.active.length = this.lightsInLayer;
    for (const agent of this.dynamicLamps) if (isOwn(agent)) this.paintLamp(agent, live);
    for (const light of this.active) this.wallLight.addLight(light, lightLevelAt);
    this.staticLights.paint(ground);
  }

  private paintFlashes(batch: PaintBatch, seconds: number): void {
    for (const flash of this.flashes) {
      this.paintLive(batch, flash, flash.beam, flash.color, 1.2 * (1 - flash.age / flash.lasts));
      flash.age += seconds;
    }
    this.flashes = this.flashes.filter(({ age, lasts }) => age < lasts);
  }

  private scanLamps(onScreen: OnScreenTest): void {
    this.lastScan = this.clock;
    this.baked = [];
    this.dynamicLamps = [];
    for (const agent of this.places.keys()) {
      if (agent.world !== this.world || !agent.present || !agent.has(lamp)) this.removeLamp(agent);
    }
    for (const agent of this.world.having(lamp)) {
      const beam = beamOf(agent, this.poses);
      if (beam) this.classifyLamp(agent, beam, onScreen);
      else this.removeLamp(agent);
    }
  }

  private classifyLamp(agent: Agent, beam: Beam, onScreen: OnScreenTest): void {
    const { color, brightness, flicker } = agent.need(lamp).settings;
    const isDynamic = this.secondsStill(agent, beam) < BAKE_AFTER_SECONDS || flicker > 0 || agent.holder;
    if (isDynamic) this.staticLights.remove(agent);
    // Light that nobody could see is left as it is, and is updated when somebody comes near.
    if (!onScreen(beam, beam.reach) || !this.vision.isNear(beam)) return;
    const light = isDynamic ? undefined : this.staticLights.bake(agent, beam, color, brightness);
    if (!light) this.dynamicLamps.push(agent);
    else if (this.vision.mayShow(light.polygon)) this.baked.push(light);
  }

  private paintLamp(agent: Agent, live: PaintBatch): void {
    const beam = agent.present && beamOf(agent, this.poses);
    if (!beam) return;
    const { color, brightness, flicker } = agent.need(lamp).settings;
    // The simulation counts only a lamp's minimum brightness, so the lamp is never drawn darker than the simulation has
    // it.
    const strength = brightness * (1 - flicker * flickerAt(this.reducedFlashing ? 0 : this.clock, agent.id));
    this.paintLive(live, agent, beam, color, strength);
  }

  /** A lamp that has just been lit counts as settled. */
  private secondsStill(agent: Agent, beam: Beam): number {
    const old = this.places.get(agent);
    const place = old && sameBeam(old.beam, beam) ? old : { beam, since: old ? this.clock : -Infinity };
    this.places.set(agent, place);
    return this.clock - place.since;
  }

  private removeLamp(agent: Agent): void {
    this.places.delete(agent);
    this.staticLights.remove(agent);
  }

  private paintLive(live: PaintBatch, owner: object, beam: Beam, color: number, strength: number): void {
    const polygon = this.vision.polygonIfVisible(this.polygons, owner, beam);
    if (!polygon) return;
    const light = { polygon, color, strength };
    live.addPolygon(polygon, lightStyleOf(light));
    this.active.push(light);
  }
}

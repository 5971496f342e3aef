import { distance } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { dispatched } from "../../engine/runtime/game.ts";
import type { World } from "../../engine/runtime/world.ts";
import { CellFlag, type GridEdit } from "../../engine/space/grid.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { heldBy, inOffHand } from "../../features/items/item.ts";
import { type Effect, effects } from "../../features/looks/effect.ts";
import { type Noise, noises } from "../../features/senses/hearing.ts";
import { AgentViews } from "./agents/agent-views.ts";
import type { HeadPose, OnScreenTest } from "./camera/camera-controller.ts";
import type { CameraShake } from "./camera/camera-shake.ts";
import { isForSeat } from "./effect-audience.ts";
import type { RenderSurface } from "./gl/render-surface.ts";
import { CrewVision, EYE_OPTICS } from "./lighting/crew-vision.ts";
import { LightRenderer } from "./lighting/light-renderer.ts";
import { NoiseRipples } from "./lighting/noise-ripples.ts";
import { CONE_OPTICS, SightCones } from "./lighting/sight-cones.ts";
import { ThrottledLayer } from "./lighting/throttled-layer.ts";
import { VisibilityCache } from "./lighting/visibility-cache.ts";
import { WallLightMap } from "./lighting/wall-light-map.ts";
import { Particles } from "./particles.ts";
import type { PlayerPrediction, PoseInterpolator } from "./pose-interpolator.ts";

/** Agents' views sync after every tick, and once in this many frames while no ticks run, as in a pause. */
const IDLE_SYNC_FRAMES = 6;
/** Metres at which a shake is no longer felt. */
const SHAKE_REACH = 18;
/** The crew's ears are a little better than a guard's: a noise is shown this many metres past its reach. */
const EXTRA_HEARING_METRES = 4;

/**
 * The renderer of everything dynamic on the floor that is shown: agents, fog of war, light, sight cones and effects.
 */
export class FloorRenderer {
  readonly vision: CrewVision;
  readonly agentViews: AgentViews;
  private readonly world: World;
  private readonly poses: PoseInterpolator;
  private readonly surface: RenderSurface;
  private readonly cameraShake: CameraShake;
  private readonly seat: number;
  private readonly wallLight: WallLightMap;
  private readonly crewPolygons: VisibilityCache;
  private readonly conePolygons: VisibilityCache;
  private readonly lights: LightRenderer;
  private readonly cones: SightCones;
  private readonly layers = { shadows: new ThrottledLayer(), cones: new ThrottledLayer(1) };
  private readonly ripples = new NoiseRipples();
  private readonly particles: Particles;
  private readonly stops: readonly (() => void)[];
  private framesUntilSync = 0;
  private isGroundReady = false;

  constructor(surface: RenderSurface, cameraShake: CameraShake, poses: PoseInterpolator, seat: number) {
    const { shownFloor } = poses;
    const { world, grid } = shownFloor;
    const { game } = world;
    this.surface = surface;
    this.cameraShake = cameraShake;
    this.poses = poses;
    this.world = world;
    this.seat = seat;
    this.wallLight = new WallLightMap(grid, (cell) => !shownFloor.isIndoors(cell));
    this.crewPolygons = new VisibilityCache(grid, EYE_OPTICS);
    this.conePolygons = new VisibilityCache(grid, CONE_OPTICS);
    this.vision = new CrewVision(this.crewPolygons, this.wallLight);
    this.lights = new LightRenderer(shownFloor, this.wallLight, this.vision);
    this.cones = new SightCones(this.conePolygons, this.vision);
    this.agentViews = new AgentViews(surface.boxes, world, poses, this.vision);
    this.particles = new Particles(surface.boxes.plain, shownFloor);
    this.stops = [
      grid.watch((edit, before) => this.onCellEdited(edit, before ^ grid.flagsAt(edit.x, edit.y))),
      game.listen(effects, (effect) => game.world === world && this.showEffect(effect)),
      game.listen(noises, (noise) => game.world === world && this.showNoise(noise)),
      game.listen(dispatched, (dispatch) => this.agentViews.onEvent(dispatch, surface.reducedFlashing)),
    ];
  }

  afterTick(prediction?: PlayerPrediction): void {
    this.agentViews.prediction = prediction;
    this.framesUntilSync = 0;
  }

  /** `head` is the subject's head pose, in first person. */
  draw(head: Readonly<HeadPose> | undefined, onScreen: OnScreenTest, seconds: number): void {
    const { world, poses, subject } = this;
    this.agentViews.firstPerson = head && subject && { agent: subject, head };
    this.vision.update(world, poses, subject, seconds);
    if (--this.framesUntilSync <= 0) {
      this.framesUntilSync = IDLE_SYNC_FRAMES;
      this.agentViews.sync(world, onScreen);
    }
    this.agentViews.draw(seconds);
    this.particles.update(seconds);
    this.paint(onScreen, seconds);
  }

  /** Makes everything in the ground texture be painted again. */
  invalidateGround(): void {
    this.isGroundReady = false;
    this.vision.invalidate();
    this.lights.invalidate();
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.agentViews.destroy();
    this.particles.destroy();
  }

  private get subject(): Agent | undefined {
    return this.poses.shownFloor.subject;
  }

  private paint(onScreen: OnScreenTest, seconds: number): void {
    const { world, poses, lights, surface } = this;
    const { live, marks } = surface.batches;
    if (!this.isGroundReady) surface.ground.reset(poses.shownFloor.grid);
    this.isGroundReady = true;
    live.clear();
    this.vision.paint(surface.ground);
    lights.reducedFlashing = surface.reducedFlashing;
    lights.paint(surface.ground, live, poses, onScreen, seconds);
    this.layers.shadows.appendTo(marks, seconds, (batch) => this.agentViews.paintShadows(batch, lights.active));
    this.agentViews.paintFootprints(live, marks);
    this.layers.cones.appendTo(marks, seconds, (batch, passed) => {
      this.cones.paint(batch, world, poses, onScreen, passed);
      this.conePolygons.prune();
    });
    this.ripples.paint(marks, seconds);
    surface.uploadWallLight(this.wallLight);
  }

  private onCellEdited(edit: GridEdit, changedFlags: number): void {
    if (changedFlags & CellFlag.opaque) {
      this.wallLight.cellChanged(edit);
      this.vision.wallsChanged();
    }
    for (const user of [this.crewPolygons, this.conePolygons, this.lights]) user.cellChanged(edit, changedFlags);
  }

  private showEffect({ at, to, source, burst, flash, shake }: Effect): void {
    if (!isForSeat({ to }, this.world.game, this.seat)) return;
    if (at && !this.world.resource(stairFlights).isOn(at, this.poses.shownFloor.tier)) return;
    const { subject } = this;
    const here = subject && livePositionOf(subject);
    const place = at ?? here;
    const force = Math.min(1, shake);
    const { holder } = source;
    if (flash !== undefined && holder && [heldBy(holder), inOffHand(holder)].includes(source))
      this.agentViews.recoil(holder);
    const light = this.surface.reducedFlashing ? undefined : flash;
    // Light goes round a corner, so even an unseen flash may fall on floor that is seen.
    if (light !== undefined && place) this.lights.flash(place, light, force);
    if (at && !to && !this.vision.canSee(at)) return;
    this.cameraShake.shake(shake * (at && here && !to ? 1 - distance(at, here) / SHAKE_REACH : 1));
    if (light !== undefined && at) this.particles.flare(at, light, force);
    if (burst && place) this.particles.scatter(place, burst.color, burst.count);
  }

  private showNoise({ at, reach, source }: Noise): void {
    const stairs = this.world.resource(stairFlights);
    if (!stairs.isOn(at, this.poses.shownFloor.tier)) return;
    const place = { x: at.x, y: at.y };
    if (source?.has(pilot)) {
      this.ripples.add({ at: place, reach, color: 0xdff0ff, strength: source === this.subject ? 0.3 : 0.16 });
      return;
    }
    const heard = this.world.having(pilot).some((agent) => {
      const listener = livePositionOf(agent);
      return (
        listener &&
        stairs.sharedTier(listener, at) !== undefined &&
        distance(listener, at) <= reach + EXTRA_HEARING_METRES
      );
    });
    if (heard && !this.vision.canSee(at)) {
      this.ripples.add({ at: place, reach: 0.5 + reach / 8, color: 0xff8a70, strength: 0.8 });
    }
  }
}

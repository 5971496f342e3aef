import { approach, GUN_HEIGHT } from "../../../client/render/easing.ts";
import type { CrewVision } from "../../../client/render/lighting/crew-vision.ts";
import { type PlayerPrediction, PoseInterpolator } from "../../../client/render/pose-interpolator.ts";
import { ShownFloor } from "../../../client/render/shown-floor.ts";
import type { FollowCamera, SceneContext, WorldScene } from "../../../client/render/world-scene.ts";
import type { Point, TieredPoint } from "../../../engine/core/point.ts";
import { lerpPoint } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import { characterOf } from "../../../engine/runtime/control-chain.ts";
import { controlledAgentsOf } from "../../../engine/runtime/game.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { floorsOf } from "../../../engine/space/cells.ts";
import type { Floors } from "../../../engine/space/floors.ts";
import { CellFlag } from "../../../engine/space/grid.ts";
import { livePositionOf } from "../../../engine/space/position.ts";
import { castRay } from "../../../engine/space/raycast.ts";
import { type CameraShot, cameraShotFor, focusOf } from "../../camera/index.ts";
import { CameraDirector } from "../../camera/view/camera-director.ts";
import { obeysControls, pilot } from "../../controls/pilot.ts";
import { isDead } from "../../health/index.ts";
import { lamp, sun } from "../../light/index.ts";
import { isIndoors } from "../../light/view/daylight.ts";
import { skyColorsOf } from "../../light/view/sky-colors.ts";
import { MOTION_RULES } from "../../looks/view/agents/motion-rules.ts";
import { body } from "../../movement/body.ts";
import { vehicle } from "../../movement/vehicle.ts";
import { sight } from "../../senses/sight.ts";
import { bakeSunShadows } from "../../terrain/view/sun-shadows.ts";
import { TerrainRenderer } from "../../terrain/view/terrain-renderer.ts";
import { TerrainSampler } from "../../terrain/view/terrain-sampler.ts";
import { FloorRenderer } from "./floor-renderer.ts";

/**
 * The radius around the subject within which the floors above are cut away: everything when indoors, and only overhangs
 * when outdoors.
 */
const CUTAWAY = { indoors: 400, outdoors: 6.5 };
/** The cutaway grows to cover the screen in this many seconds, and then jumps to its full radius. */
const CUTAWAY_ANIMATION = { metres: 30, seconds: 0.35 };

function statureOf(agent: Agent | undefined): number {
  if (agent && isDead(agent)) return 0.35;
  return agent?.get(body)?.state.gait === "sneak" ? 0.8 : 1;
}

/** The scene that draws a world which is explored on foot, as far as the crew can see it. */
export class LevelScene implements WorldScene {
  readonly isSteered = true;
  readonly aimHeight = GUN_HEIGHT;
  readonly camera: FollowCamera;
  readonly poses: PoseInterpolator;
  /** The renderer of the floor that the subject is on. */
  private floorRenderer: FloorRenderer;
  private readonly floors: Floors;
  private readonly terrain: TerrainRenderer;
  private readonly stops: readonly (() => void)[];
  private readonly director = new CameraDirector();
  private prediction: PlayerPrediction | undefined;
  private cutawayRadius = CUTAWAY_ANIMATION.metres;

  constructor(
    private readonly context: SceneContext,
    private readonly world: World,
    private readonly seat: number,
  ) {
    const { surface, followCamera: camera } = context;
    const sampler = new TerrainSampler(world);
    this.camera = camera;
    this.floors = sampler.floors;
    this.poses = new PoseInterpolator(new ShownFloor(world, this.tier), MOTION_RULES);
    this.floorRenderer = new FloorRenderer(context, this.poses, seat);
    this.terrain = new TerrainRenderer(surface, sampler, camera.head !== undefined);
    this.stops = sampler.floors.all.map(({ grid }) =>
      grid.watch((edit) => edit.cell && this.terrain.cellChanged(edit)),
    );
    surface.sun.setShadowMap(world.root.has(sun) ? bakeSunShadows(sampler) : undefined);
    camera.snap();
  }

  get shown(): readonly Agent[] {
    return this.floorRenderer.agentViews.shown;
  }

  get vision(): CrewVision {
    return this.floorRenderer.vision;
  }

  get isDirected(): boolean {
    return this.shot !== undefined || this.director.framing !== undefined;
  }

  /** In first person, the place is straight ahead, and short of any wall. */
  pointAt(x: number, y: number): Point {
    const { camera } = this;
    const { shownFloor } = this.poses;
    if (!camera.head) {
      // Slopes are so gentle that one correction for height is enough.
      return camera.pointAt(x, y, shownFloor.heightAt(camera.pointAt(x, y, camera.floorHeight)));
    }
    const from = this.subjectPosition ?? camera.head;
    const aim = camera.aimFrom(from);
    return lerpPoint(from, aim, castRay(shownFloor.grid, from, aim, CellFlag.opaque));
  }

  onContextRestored(): void {
    this.floorRenderer.invalidateGround();
  }

  /** A level that has grown has new floors, and needs a new scene. */
  shows(world: World): boolean {
    return world === this.world && floorsOf(world) === this.floors;
  }

  afterTick(prediction?: PlayerPrediction): void {
    this.prediction = prediction;
    for (const type of [pilot, sight, lamp]) {
      for (const agent of this.world.having(type))
        if (this.poses.shownFloor.contains(agent)) this.poses.track(outermostHolder(agent));
    }
    this.poses.afterTick(prediction);
    this.floorRenderer.afterTick(prediction);
  }

  draw(alpha: number, seconds: number, aim: Point | undefined): void {
    const { world, poses, camera, subject, player, shot, director } = this;
    const { cameraShake } = this.context;
    if (this.tier !== poses.shownFloor.tier) this.changeFloor();
    const { shownFloor } = poses;
    shownFloor.subject = this.subjectTier === shownFloor.tier ? subject : undefined;
    shownFloor.viewer = player ? characterOf(player) : null;
    poses.alpha = alpha;
    poses.aim =
      subject && aim && obeysControls(subject) && !subject.has(vehicle) ? { agent: subject, at: aim } : undefined;
    const own = (subject && poses.of(subject)) ?? { x: shownFloor.grid.width / 2, y: shownFloor.grid.height / 2 };
    director.update(shot, own, poses, seconds, cameraShake.scale === 0);
    const { framing } = director;
    const at = framing?.at ?? own;
    if (director.isCut) camera.snap();
    if (!camera.head) camera.scripted = framing;
    if (shot && seconds > 0) cameraShake.shake(shot.shake);
    const lean = framing ? undefined : aim;
    camera.follow({ x: at.x, y: at.y, up: shownFloor.heightAt(at), stature: statureOf(subject) }, lean, seconds);
    const onScreen = camera.onScreen();
    const daylight = world.root.get(sun);
    this.context.surface.sun.skyColors = daylight && skyColorsOf(daylight);
    this.cutAway(at, seconds);
    this.terrain.update(onScreen);
    this.floorRenderer.draw(camera.head, onScreen, seconds, director.revealed);
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.terrain.destroy();
    this.floorRenderer.destroy();
  }

  /** The agent that the seat's player is in. */
  private get player(): Agent | undefined {
    return controlledAgentsOf(this.world.game, this.seat)[0];
  }

  private get shot(): CameraShot | undefined {
    const { player } = this;
    return player && cameraShotFor(player);
  }

  /** The agent that the camera follows: the player's, or any crew member for a spectator. */
  private get subject(): Agent | undefined {
    return this.player ?? this.world.having(pilot)[0];
  }

  /** The subject's position in the game when its aim is next applied, which is ahead of where it is drawn. */
  private get subjectPosition(): TieredPoint | undefined {
    const { subject, prediction } = this;
    return subject && (prediction?.agent === subject ? prediction.at : livePositionOf(subject));
  }

  /** The floor to show, which is the subject's unless a script points the camera at another. */
  private get tier(): number {
    const { shot } = this;
    const focus = shot && focusOf(shot);
    return focus ? this.existingTier(focus.tier) : this.subjectTier;
  }

  private get subjectTier(): number {
    return this.existingTier(this.subjectPosition?.tier ?? 0);
  }

  /** Falls back to the main floor if the level lacks this floor. */
  private existingTier(tier: number): number {
    return floorsOf(this.world).gridOf(tier).height > 0 ? tier : 0;
  }

  private changeFloor(): void {
    this.floorRenderer.destroy();
    this.poses.shownFloor = new ShownFloor(this.world, this.tier);
    this.floorRenderer = new FloorRenderer(this.context, this.poses, this.seat);
    this.floorRenderer.afterTick(this.prediction);
  }

  private cutAway(subject: Point, seconds: number): void {
    const { shownFloor } = this.poses;
    const wanted = isIndoors(shownFloor, subject) ? CUTAWAY_ANIMATION.metres : 0;
    this.cutawayRadius = approach(
      this.cutawayRadius,
      wanted,
      (CUTAWAY_ANIMATION.metres * seconds) / CUTAWAY_ANIMATION.seconds,
    );
    this.context.surface.viewpoint = {
      subject,
      datum: this.camera.floorHeight,
      floorIndex: floorsOf(this.world).all.findIndex(({ tier }) => tier === shownFloor.tier),
      allCut: this.cutawayRadius === CUTAWAY_ANIMATION.metres ? CUTAWAY.indoors : this.cutawayRadius,
      overhangCut: CUTAWAY.outdoors,
    };
  }
}

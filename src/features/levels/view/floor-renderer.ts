import type { HeadPose, OnScreenTest } from "../../../client/render/camera/camera-controller.ts";
import type { CameraShake } from "../../../client/render/camera/camera-shake.ts";
import { isForSeat } from "../../../client/render/effect-audience.ts";
import type { RenderSurface } from "../../../client/render/gl/render-surface.ts";
import type { Beam } from "../../../client/render/lighting/beam.ts";
import { CrewVision } from "../../../client/render/lighting/crew-vision.ts";
import { ThrottledLayer } from "../../../client/render/lighting/throttled-layer.ts";
import { WallLightMap } from "../../../client/render/lighting/wall-light-map.ts";
import type { PlayerPrediction, PoseInterpolator } from "../../../client/render/pose-interpolator.ts";
import type { SceneContext } from "../../../client/render/world-scene.ts";
import { distance } from "../../../engine/core/point.ts";
import { dispatched } from "../../../engine/runtime/game.ts";
import type { GridEdit } from "../../../engine/space/grid.ts";
import { stairFlights } from "../../../engine/space/stair-flights.ts";
import { listeningPositionOf } from "../../camera/index.ts";
import { pilot } from "../../controls/pilot.ts";
import { heldBy, inOffHand } from "../../items/item.ts";
import { isIndoors } from "../../light/view/daylight.ts";
import { LightRenderer } from "../../light/view/light-renderer.ts";
import { type Effect, effects } from "../../looks/effect.ts";
import { inPlainView } from "../../looks/look.ts";
import { AgentViews } from "../../looks/view/agents/agent-views.ts";
import { teammatesOf } from "../../senses/shared-sight.ts";
import { sightBeamOf } from "../../senses/view/sight-beam.ts";
import { EffectRenderer } from "../../visuals/view/effect-renderer.ts";

/** Agents' views sync after every tick, and once in this many frames while no ticks run, as in a pause. */
const IDLE_SYNC_FRAMES = 6;
/** Metres at which a shake is no longer felt. */
const SHAKE_REACH = 18;

/** The renderer of everything dynamic on the floor that is shown: agents, fog of war, light and effects. */
export class FloorRenderer {
  readonly vision: CrewVision;
  readonly agentViews: AgentViews;
  private readonly surface: RenderSurface;
  private readonly cameraShake: CameraShake;
  private readonly wallLight: WallLightMap;
  private readonly lights: LightRenderer;
  private readonly shadows = new ThrottledLayer();
  private readonly effectRenderer: EffectRenderer;
  private readonly stops: readonly (() => void)[];
  private framesUntilSync = 0;
  private isGroundReady = false;

  constructor(
    { surface, cameraShake }: SceneContext,
    private readonly poses: PoseInterpolator,
    seat: number,
  ) {
    const { shownFloor } = poses;
    const { world, grid } = shownFloor;
    const { game } = world;
    this.surface = surface;
    this.cameraShake = cameraShake;
    this.wallLight = new WallLightMap(grid, (cell) => !isIndoors(shownFloor, cell));
    this.vision = new CrewVision(grid, this.wallLight);
    this.lights = new LightRenderer(poses, this.wallLight, this.vision);
    this.agentViews = new AgentViews(surface.boxes, poses, this.vision);
    this.effectRenderer = new EffectRenderer(
      surface,
      { poses, agents: this.agentViews, canSee: (at) => this.vision.canSee(at) },
      seat,
    );
    this.stops = [
      grid.watch((edit, before) => this.onCellEdited(edit, before ^ grid.flagsAt(edit.x, edit.y))),
      game.listen(
        effects,
        (effect) => game.world === world && isForSeat(effect, game, seat) && this.showEffect(effect),
      ),
      game.listen(dispatched, (dispatch) => this.agentViews.onEvent(dispatch, surface.reducedFlashing)),
    ];
  }

  afterTick(prediction?: PlayerPrediction): void {
    this.agentViews.prediction = prediction;
    this.framesUntilSync = 0;
  }

  /** `head` is the subject's head pose, in first person. `revealed` is what a script shows besides the players' sight. */
  draw(head: Readonly<HeadPose> | undefined, onScreen: OnScreenTest, seconds: number, revealed?: Beam): void {
    const { poses } = this;
    const { world, subject, viewer } = poses.shownFloor;
    this.agentViews.firstPerson = head && subject && { agent: subject, head };
    const players = viewer ? teammatesOf(viewer) : world.having(pilot);
    const viewers = world.root.has(inPlainView) ? undefined : players;
    this.vision.update(viewers, (agent) => sightBeamOf(agent, poses), subject, seconds, revealed);
    if (--this.framesUntilSync <= 0) {
      this.framesUntilSync = IDLE_SYNC_FRAMES;
      this.agentViews.sync(onScreen);
    }
    this.agentViews.draw(seconds);
    this.effectRenderer.draw(seconds);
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
    this.effectRenderer.destroy();
  }

  private paint(onScreen: OnScreenTest, seconds: number): void {
    const { poses, lights, surface } = this;
    const { live, marks } = surface.batches;
    if (!this.isGroundReady) surface.ground.reset(poses.shownFloor.grid);
    this.isGroundReady = true;
    live.clear();
    this.vision.paint(surface.ground);
    lights.reducedFlashing = surface.reducedFlashing;
    lights.paint(surface.ground, live, onScreen, seconds);
    this.shadows.appendTo(marks, seconds, (batch) => this.agentViews.paintShadows(batch, lights.active));
    this.agentViews.paintFootprints(live, marks);
    surface.uploadWallLight(this.wallLight);
  }

  private onCellEdited(edit: GridEdit, changedFlags: number): void {
    this.vision.cellChanged(edit, changedFlags);
    this.lights.cellChanged(edit, changedFlags);
  }

  private showEffect({ at, to, source, burst, flash, shake }: Effect): void {
    const { world, tier, subject, viewer } = this.poses.shownFloor;
    if (at && !world.resource(stairFlights).isOn(at, tier)) return;
    const listener = subject ?? viewer;
    const here = listener ? listeningPositionOf(listener) : undefined;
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
    if (light !== undefined && at) this.effectRenderer.flare(at, light, force);
    if (burst && place) this.effectRenderer.burst(place, burst.color, burst.count);
  }
}

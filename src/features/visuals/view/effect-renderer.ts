import { GUN_HEIGHT } from "../../../client/render/easing.ts";
import { isForSeat } from "../../../client/render/effect-audience.ts";
import type { Mesh, RenderSurface } from "../../../client/render/gl/render-surface.ts";
import type { Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { controlledAgentOf } from "../../../engine/runtime/control-chain.ts";
import type { Dispatch } from "../../../engine/runtime/event.ts";
import { dispatched, type Game } from "../../../engine/runtime/game.ts";
import { position } from "../../../engine/space/position.ts";
import { isDrawn } from "../../looks/carried.ts";
import { type Effect, effects } from "../../looks/effect.ts";
import { effectsTriggeredBy, isOwnScreen, tintsFromLooks } from "../../looks/shown-effects.ts";
import { strengthOf, tintsFor } from "../tints.ts";
import { type Place, placeOf, type Visuals } from "../visuals.ts";
import { type EffectScene, isOnShownFloor } from "./anchor.ts";
import { BeamPainter } from "./beam-painter.ts";
import { BoxPool } from "./box-pool.ts";
import { emitBurst, emitFlare } from "./bursts.ts";
import { DecalView } from "./decal-view.ts";
import { FloorMarks, type Mark } from "./floor-marks.ts";
import { LookEffectViews } from "./look-effect-views.ts";
import { type Nozzle, Particles } from "./particles.ts";
import { type EffectPainters, isPlaced, RunningEffect } from "./running-effect.ts";
import { resourcesOf } from "./shared-resources.ts";
import { MAX_TINTS, TintMixer } from "./tint-mixer.ts";

const MAX_RUNNING_EFFECTS = 128;
/** Looks are evaluated after every tick, and once in this many frames while no ticks run, as in a pause. */
const IDLE_SYNC_FRAMES = 6;

/** What outlasts a change of floor or of camera, and a reload. */
const lastingByGame = new WeakMap<Game, { readonly marks: Set<Mark>; readonly tints: TintMixer }>();

/** The renderer of the particles, beams, trails, decals and tints of the floor that is shown. */
export class EffectRenderer {
  private readonly boxes: BoxPool;
  private readonly painters: EffectPainters;
  private readonly looks: LookEffectViews;
  private readonly marks: FloorMarks;
  private readonly tints: TintMixer;
  private readonly tintMeshes: Mesh[] = [];
  /** The effects that were shown once and have not ended, oldest first. */
  private readonly running = new Set<RunningEffect>();
  private readonly stops: readonly (() => void)[];
  private syncedTick = -1;
  private framesUntilSync = 0;

  constructor(
    private readonly surface: RenderSurface,
    private readonly scene: EffectScene,
    seat: number,
  ) {
    const floor = scene.poses.shownFloor;
    const { world } = floor;
    const { game } = world;
    const lasting = lastingByGame.get(game) ?? { marks: new Set(), tints: new TintMixer() };
    lastingByGame.set(game, lasting);
    this.boxes = new BoxPool(surface.boxes.plain);
    this.painters = {
      particles: new Particles(floor),
      beams: new BeamPainter(this.boxes, floor.grid),
      createDecalView: () => new DecalView(surface, floor),
    };
    this.looks = new LookEffectViews(scene, this.painters);
    this.marks = new FloorMarks(surface, floor, lasting.marks);
    this.tints = lasting.tints;
    this.stops = [
      game.listen(effects, (effect) => game.world === world && isForSeat(effect, game, seat) && this.onEffect(effect)),
      game.listen(dispatched, (dispatch) => dispatch.target.world === world && this.onEvent(dispatch)),
    ];
  }

  burst(at: Point, color: number, count: number): void {
    emitBurst(this.painters.particles, this.nozzleAt(at), color, count);
  }

  flare(at: Point, color: number, force: number): void {
    emitFlare(this.painters.particles, this.nozzleAt(at), color, force);
  }

  /** Call this after the agents have been drawn, because effects come from their parts. */
  draw(seconds: number): void {
    const { boxes, surface, running } = this;
    const { particles, beams } = this.painters;
    const { poses } = this.scene;
    const { camera } = surface;
    if (poses.shownFloor.world.tick !== this.syncedTick || --this.framesUntilSync <= 0) this.sync();
    boxes.eye = surface.firstPerson ? { x: camera.x, up: camera.y, y: camera.z } : undefined;
    beams.reducedFlashing = surface.reducedFlashing;
    beams.startFrame();
    for (const effect of running) if (!effect.draw(seconds)) running.delete(effect);
    this.looks.draw(seconds);
    particles.draw(boxes, seconds);
    boxes.endFrame();
    this.marks.draw(poses.alpha);
    this.drawTints(seconds);
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    for (const mesh of this.tintMeshes) mesh.destroy();
    this.looks.destroy();
    this.marks.destroy();
    this.boxes.destroy();
  }

  private nozzleAt(at: Point): Nozzle {
    const up = this.scene.poses.shownFloor.heightAt(at) + GUN_HEIGHT;
    return { at: { x: at.x, up, y: at.y }, angle: 0, target: undefined, scale: 1, color: undefined, isFogged: false };
  }

  private sync(): void {
    const { tints } = this;
    const { world, viewer } = this.scene.poses.shownFloor;
    this.syncedTick = world.tick;
    this.framesUntilSync = IDLE_SYNC_FRAMES;
    this.looks.sync();
    tints.release();
    if (!viewer) return;
    for (const tint of tintsFor(viewer)) tints.hold(tint, strengthOf(tint, viewer));
    for (const { tint: held, scale, color } of tintsFromLooks(viewer))
      for (const tint of held) tints.hold(tint, Math.min(1, scale * strengthOf(tint, viewer)), color);
  }

  private onEffect({ visuals, source, to }: Effect): void {
    if (!visuals) return;
    const { world, viewer } = this.scene.poses.shownFloor;
    // An effect that was predicted refers to the agents of a copy of the game.
    const confirmed = (place: Place): Place =>
      place.agent && place.agent.world !== world
        ? { at: place.at, agent: world.agent(place.agent.id) ?? undefined }
        : place;
    const { towards } = visuals;
    const origin = visuals.origin ?? (viewer && placeOf(controlledAgentOf(viewer))) ?? undefined;
    const isPrivate = to !== undefined;
    if (isPrivate || !visuals.origin || this.isSeen(visuals.origin)) this.strikeTints(visuals);
    this.show(
      { ...visuals, origin: origin && confirmed(origin), towards: towards && confirmed(towards) },
      source,
      !isPrivate,
    );
  }

  private onEvent(dispatch: Dispatch): void {
    const { viewer } = this.scene.poses.shownFloor;
    const show = (agent: Agent, _: unknown, visuals: Visuals) => {
      if (viewer && isOwnScreen(viewer, agent)) this.strikeTints(visuals);
      const place = isDrawn(agent) ? placeOf(agent) : null;
      const pointsAtHidden = visuals.towards?.agent !== undefined && !this.isSeen(visuals.towards);
      const isSeen = place && this.isSeen(place) && visuals.origin && this.isSeen(visuals.origin);
      if (isSeen) this.show(pointsAtHidden ? { ...visuals, towards: null } : visuals, agent, true);
    };
    effectsTriggeredBy(dispatch, viewer, show);
  }

  private isSeen(place: Place): boolean {
    return isOnShownFloor(this.scene, place) && this.scene.canSee(place.at);
  }

  /** Shows visuals once. A decal is put down on any floor, because the player may go there while it lasts. */
  private show(visuals: Visuals, source: Agent, isFogged: boolean): void {
    if (!isPlaced(visuals)) return;
    const { running, scene } = this;
    const { world } = scene.poses.shownFloor;
    const facing = (visuals.origin.agent ?? source).get(position)?.state.facing ?? 0;
    const effect = new RunningEffect(visuals, scene, this.painters, { isContinuous: false, isFogged, facing });
    const { tier } = visuals.origin.at;
    for (const decal of visuals.decal) {
      const seconds = visuals.duration ?? decal.duration;
      this.marks.add({ ...effect.placementOf(decal), tier, worldId: world.root.id, tick: world.tick, seconds });
    }
    if (!isOnShownFloor(this.scene, visuals.origin)) return;
    const [oldest] = running;
    if (oldest && running.size >= MAX_RUNNING_EFFECTS) running.delete(oldest);
    running.add(effect);
  }

  private strikeTints({ tint: struck, scale, duration, color }: Visuals): void {
    const { viewer } = this.scene.poses.shownFloor;
    if (!viewer) return;
    for (const tint of struck)
      this.tints.strike(tint, Math.min(1, scale * strengthOf(tint, viewer)), duration ?? tint.duration, color);
  }

  private drawTints(seconds: number): void {
    const { tints, tintMeshes: meshes, surface } = this;
    tints.update(seconds, surface.reducedFlashing);
    const count = Math.min(MAX_TINTS, tints.layers.length);
    while (meshes.length > count) meshes.pop()?.destroy();
    for (let index = 0; index < count; index++) {
      const layer = tints.layers[tints.layers.length - count + index];
      meshes[index] ??= resourcesOf(surface).tints.add().setTransparent(true);
      if (layer)
        meshes[index]
          ?.setTint(layer.color)
          .setAlpha(layer.opacity)
          .setTextureRepeat(Number(layer.tint.shape === "vignette"));
    }
  }
}

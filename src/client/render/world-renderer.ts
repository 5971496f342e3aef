import Phaser from "phaser";
import { clamp, type Point, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { position } from "../../engine/space/position.ts";
import type { FeatureView } from "../feature-view.ts";
import type { CameraController } from "./camera/camera-controller.ts";
import { CameraShake } from "./camera/camera-shake.ts";
import { FirstPersonCamera } from "./camera/first-person-camera.ts";
import { OverheadCamera } from "./camera/overhead-camera.ts";
import type { PartAssets } from "./gl/part-assets.ts";
import type { Renderer } from "./gl/phaser-types.ts";
import { RenderSurface } from "./gl/render-surface.ts";
import { addBoxGeometries, addSky } from "./gl/shared-geometry.ts";
import type { PlayerPrediction } from "./pose-interpolator.ts";
import type { ShownFloor } from "./shown-floor.ts";
import { WorldCanvas } from "./world-canvas.ts";
import type { WorldLayer } from "./world-layer.ts";
import type { FollowCamera, SceneContext, SceneFactory, WorldScene } from "./world-scene.ts";

/**
 * World3D has no antialiasing, so a GPU supersamples: it draws up to this many pixels, which are scaled down to the
 * screen.
 */
const PIXEL_BUDGET = 3_700_000;
/** A longer frame advances animation by only this many seconds. */
const MAX_FRAME_SECONDS = 0.25;

/** The world layers that were created for one floor, and their canvas. */
interface FloorLayers {
  readonly floor: ShownFloor;
  readonly canvas: WorldCanvas;
  readonly all: readonly WorldLayer[];
}

function drawsInSoftware({ gl }: Renderer): boolean {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

/**
 * The renderer of a game's running world in 3D. It draws the `WorldScene` and the `WorldLayer`s that the features' views
 * provide, and only reads the game.
 */
export class WorldRenderer implements SceneContext {
  readonly surface: RenderSurface;
  readonly cameraShake = new CameraShake();
  scene: WorldScene | undefined;
  /** Whether the picture is supersampled. This starts on, unless rendering is done in software. */
  smoothing: boolean;
  private readonly screen: Phaser.Scale.ScaleManager;
  private readonly overheadCamera: OverheadCamera;
  private readonly sceneFactories: readonly SceneFactory[];
  private firstPersonCamera: FirstPersonCamera | undefined;
  /** Whether first person resumes when a script stops directing the camera. */
  private isFirstPersonSuspended = false;
  private readonly partAssets: PartAssets | undefined;
  /** The content and the revision of the assets that the models and textures were last looked up in. */
  private lookedUp: { readonly content: Content; readonly revision: number } | undefined;
  private fitted = "";
  private watched: { readonly game: Game; readonly seat: number } | undefined;
  private layers: FloorLayers | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly views: readonly FeatureView[],
  ) {
    const { renderer } = scene;
    if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) throw new Error("Hulljack needs WebGL.");
    this.screen = scene.scale;
    this.smoothing = !drawsInSoftware(renderer);
    this.surface = new RenderSurface(scene, renderer);
    addBoxGeometries(this.surface);
    addSky(this.surface);
    this.fit();
    this.overheadCamera = new OverheadCamera(this.surface.camera, this.cameraShake);
    this.sceneFactories = views.flatMap((view) => view.scenes?.(this) ?? []).reverse();
    this.partAssets = views.flatMap((view) => view.partAssets ?? []).at(-1);
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.scene?.onContextRestored?.());
  }

  get followCamera(): FollowCamera {
    return this.firstPersonCamera ?? this.overheadCamera;
  }

  /** Degrees, clockwise: up the screen is north at 0, and east at 90. */
  get heading(): number {
    return this.camera.heading;
  }

  /** Whether the player steers an agent and aims from it. Otherwise they choose places with a free pointer. */
  get isSteered(): boolean {
    return this.scene?.isSteered ?? true;
  }

  get firstPerson(): boolean {
    return this.firstPersonCamera !== undefined;
  }

  /** The first-person camera starts out looking the way that the player faces. */
  set firstPerson(on: boolean) {
    this.isFirstPersonSuspended = false;
    if (on === this.firstPerson) return;
    const facing = this.scene?.poses.shownFloor.subject?.get(position)?.state.facing ?? 0;
    this.firstPersonCamera = on ? new FirstPersonCamera(this.surface.camera, this.cameraShake, facing) : undefined;
    this.surface.firstPerson = on;
    this.destroyScene();
  }

  watch(game: Game, seat: number): void {
    this.destroyScene();
    this.watched = { game, seat };
    this.syncScene();
  }

  afterTick(prediction?: PlayerPrediction): void {
    this.syncScene()?.afterTick(prediction);
  }

  /**
   * `alpha` is how far this frame is between the last two ticks. The seat's agent faces `aim` at once. Only this
   * needs the WebGL context: Phaser throws if a target is resized while that is lost.
   */
  draw(alpha: number, deltaMs: number, aim: Point | undefined): void {
    this.fit();
    const seconds = clamp(deltaMs / 1000, 0, MAX_FRAME_SECONDS);
    this.surface.clock += seconds;
    this.surface.batches.marks.clear();
    this.suspendFirstPersonWhileDirected();
    const scene = this.syncScene();
    if (!scene) return;
    scene.draw(clamp(alpha, 0, 1), seconds, aim);
    const { canvas, all } = this.layersFor(scene);
    for (const layer of all) layer.draw(canvas, seconds);
    canvas.endFrame();
    this.updateMeshes(scene.poses.shownFloor.world.game.content);
  }

  /** The place that a point of the screen aims at. */
  screenToWorld(screenX: number, screenY: number): Point {
    const { scaleX, scaleY } = this.surface;
    return this.syncScene()?.pointAt(screenX / scaleX, screenY / scaleY) ?? { x: 0, y: 0 };
  }

  worldToScreen(at: Point, up: number): Point {
    const { x, y } = this.camera.pixelOf(at, (this.scene?.poses.shownFloor.heightAt(at) ?? 0) + up);
    return { x: x * this.surface.scaleX, y: y * this.surface.scaleY };
  }

  /** Where an agent is drawn in this frame, or would be if it were on this floor. */
  placeOf(agent: Agent): Point | undefined {
    return agent.present ? this.scene?.poses.of(agent) : undefined;
  }

  /** The agents on or near the screen that the crew can see. */
  shown(): readonly Agent[] {
    return this.scene?.shown ?? [];
  }

  /** The floor that is shown. */
  get tier(): number {
    return this.scene?.poses.shownFloor.tier ?? 0;
  }

  canSee(at: TieredPoint): boolean {
    return this.scene !== undefined && at.tier === this.tier && (this.scene.vision?.canSee(at) ?? true);
  }

  zoom(steps: number): void {
    this.camera.zoom?.(steps);
  }

  /** Turns `heading` smoothly by a number of quarter turns. */
  turn(quarters: number): void {
    this.camera.turn(quarters);
  }

  /** Turns the first-person camera by some degrees to the right and down. */
  look(right: number, down: number): void {
    this.firstPersonCamera?.look(right, down);
  }

  private get camera(): CameraController {
    return this.scene?.camera ?? this.followCamera;
  }

  private updateMeshes(content: Content): void {
    const assets = this.partAssets;
    if (!assets) return;
    const { revision } = assets;
    const hasChanged = content !== this.lookedUp?.content || revision !== this.lookedUp.revision;
    if (hasChanged) this.lookedUp = { content, revision };
    this.surface.boxes.meshes.update(
      { image: (id) => assets.image(content, id), model: (id) => assets.model(content, id) },
      hasChanged,
    );
  }

  private suspendFirstPersonWhileDirected(): void {
    const isDirected = this.syncScene()?.isDirected;
    if (isDirected && this.firstPerson) {
      this.firstPerson = false;
      this.isFirstPersonSuspended = true;
    } else if (!isDirected && this.isFirstPersonSuspended) this.firstPerson = true;
  }

  private destroyScene(): void {
    this.destroyLayers();
    this.scene?.destroy();
    this.scene = undefined;
  }

  private destroyLayers(): void {
    for (const layer of this.layers?.all ?? []) layer.destroy?.();
    this.layers?.canvas.endFrame();
    this.layers = undefined;
  }

  /** Replaces the scene if the game has moved to another world. */
  private syncScene(): WorldScene | undefined {
    const { watched } = this;
    if (!watched || this.scene?.shows(watched.game.world)) return this.scene;
    this.destroyScene();
    let scene: WorldScene | undefined;
    for (const create of this.sceneFactories) scene ??= create(watched.game.world, watched.seat);
    if (this.firstPerson && scene?.camera !== this.firstPersonCamera) this.firstPerson = false;
    if (scene) this.layersFor(scene);
    this.scene = scene;
    return scene;
  }

  /** Replaces the layers if the scene has moved to another floor. */
  private layersFor(scene: WorldScene): FloorLayers {
    const floor = scene.poses.shownFloor;
    if (this.layers?.floor !== floor) {
      this.destroyLayers();
      const all = this.views.flatMap((view) => view.worldLayers?.({ world: floor.world, scene }) ?? []);
      this.layers = { floor, canvas: new WorldCanvas(this.surface, scene), all };
    }
    return this.layers;
  }

  private fit(): void {
    const [width, height] = [Math.max(1, this.screen.width), Math.max(1, this.screen.height)];
    const wanted = `${width} ${height} ${this.smoothing}`;
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    const affordable = Math.min(2, Math.sqrt(PIXEL_BUDGET / (width * height)));
    // Shrinking by only a little would blur more than it smooths.
    this.surface.fit(width, height, this.smoothing && affordable >= 1.3 ? affordable : 1);
  }
}

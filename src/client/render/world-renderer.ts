import Phaser from "phaser";
import { clamp, lerpPoint, type Point, type TieredPoint } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { CellFlag } from "../../engine/space/grid.ts";
import { position } from "../../engine/space/position.ts";
import { castRay } from "../../engine/space/raycast.ts";
import type { Highlight } from "../../features/boards/highlights.ts";
import { boardOf } from "../../features/boards/index.ts";
import { BoardCamera } from "../../features/boards/view/board-camera.ts";
import { BoardScene } from "../../features/boards/view/board-scene.ts";
import type { CameraController } from "./camera/camera-controller.ts";
import { CameraShake } from "./camera/camera-shake.ts";
import { FirstPersonCamera } from "./camera/first-person-camera.ts";
import { OverheadCamera } from "./camera/overhead-camera.ts";
import { RenderSurface } from "./gl/render-surface.ts";
import { addBoxGeometries, addSky } from "./gl/shared-geometry.ts";
import { LevelScene } from "./level-scene.ts";
import type { PlayerPrediction } from "./pose-interpolator.ts";
import type { WorldScene } from "./world-scene.ts";

/**
 * World3D has no antialiasing, so a GPU supersamples: it draws up to this many pixels, which are scaled down to the
 * screen.
 */
const PIXEL_BUDGET = 3_700_000;
/** A longer frame advances animation by only this many seconds. */
const MAX_FRAME_SECONDS = 0.25;

function drawsInSoftware({ gl }: Phaser.Renderer.WebGL.WebGLRenderer): boolean {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

/**
 * The renderer of a game's running world in 3D. It owns the cameras and the current `WorldScene`, and only reads the
 * game.
 */
export class WorldRenderer {
  private readonly screen: Phaser.Scale.ScaleManager;
  private readonly surface: RenderSurface;
  private readonly cameraShake = new CameraShake();
  private readonly overheadCamera: OverheadCamera;
  private readonly boardCamera: BoardCamera;
  private firstPersonCamera: FirstPersonCamera | undefined;
  private smoothing: boolean;
  private fitted = "";
  private watched: { readonly game: Game; readonly seat: number } | undefined;
  private scene: WorldScene | undefined;

  constructor(scene: Phaser.Scene) {
    const { renderer } = scene;
    if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) throw new Error("Hulljack needs WebGL.");
    this.screen = scene.scale;
    this.smoothing = !drawsInSoftware(renderer);
    this.surface = new RenderSurface(scene, renderer);
    addBoxGeometries(this.surface);
    addSky(this.surface);
    this.fit();
    this.overheadCamera = new OverheadCamera(this.surface.camera, this.cameraShake);
    this.boardCamera = new BoardCamera(this.surface.camera, this.cameraShake);
    // Phaser recreates every texture, but empty.
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.level?.floorRenderer.invalidateGround());
  }

  /** Degrees, clockwise: up the screen is north at 0, and east at 90. */
  get heading(): number {
    return this.camera.heading;
  }

  get onBoard(): boolean {
    return this.board !== undefined;
  }

  /** The highlighted cells of a board. */
  get highlights(): readonly Highlight[] {
    return this.board?.highlights ?? [];
  }

  get firstPerson(): boolean {
    return this.firstPersonCamera !== undefined;
  }

  /** The first-person camera starts out looking the way that the player faces. */
  set firstPerson(on: boolean) {
    if (on === this.firstPerson) return;
    const facing = this.level?.subject?.get(position)?.state.facing ?? 0;
    this.firstPersonCamera = on ? new FirstPersonCamera(this.surface.camera, this.cameraShake, facing) : undefined;
    this.surface.firstPerson = on;
    this.destroyScene();
  }

  /** 0 turns shaking off. */
  set shakeScale(scale: number) {
    this.cameraShake.scale = scale;
  }

  /** Stops flashes, flicker and pulses. */
  set reducedFlashing(on: boolean) {
    this.surface.reducedFlashing = on;
  }

  /** Turns supersampling on or off. It starts on, unless rendering is done in software. */
  setSmoothing(on: boolean): void {
    this.smoothing = on;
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
    this.syncScene()?.draw(clamp(alpha, 0, 1), seconds, aim);
  }

  /** The place that a point of the screen aims at. In first person it is straight ahead, and short of any wall. */
  screenToWorld(screenX: number, screenY: number): Point {
    const { surface, level, board, firstPersonCamera } = this;
    if (board) return board.cellAt(screenX / surface.scaleX, screenY / surface.scaleY);
    const over = (floor: number) =>
      this.overheadCamera.pointAt(screenX / surface.scaleX, screenY / surface.scaleY, floor);
    // Slopes are so gentle that one correction for height is enough.
    if (!firstPersonCamera) return over(this.heightAt(over(this.overheadCamera.floorHeight)));
    const from = level?.subjectPosition ?? firstPersonCamera.head;
    const aim = firstPersonCamera.aimFrom(from);
    return level ? lerpPoint(from, aim, castRay(level.poses.shownFloor.grid, from, aim, CellFlag.opaque)) : aim;
  }

  worldToScreen(at: Point, up: number): Point {
    const { x, y } = this.camera.pixelOf(at, this.heightAt(at) + up);
    return { x: x * this.surface.scaleX, y: y * this.surface.scaleY };
  }

  /** Where an agent is drawn in this frame, or would be if it were on this floor. */
  placeOf(agent: Agent): Point | undefined {
    return agent.present ? this.scene?.poses.of(agent) : undefined;
  }

  /** The agents with a `look`, on or near the screen, that the crew can see. */
  shown(): readonly Agent[] {
    return this.scene?.shown ?? [];
  }

  /** The floor that is shown. */
  get tier(): number {
    return this.scene?.poses.shownFloor.tier ?? 0;
  }

  canSee(at: TieredPoint): boolean {
    return at.tier === this.tier && (this.scene?.canSee(at) ?? false);
  }

  /** Positive steps move the camera closer, or on a board, lower. */
  zoom(steps: number): void {
    if (this.board) this.boardCamera.zoom(steps);
    else if (!this.firstPersonCamera) this.overheadCamera.zoom(steps);
  }

  /** Turns `heading` smoothly by a number of quarter turns. */
  turn(quarters: number): void {
    this.camera.turn(quarters);
  }

  /** Turns the first-person camera by some degrees to the right and down. */
  look(right: number, down: number): void {
    this.firstPersonCamera?.look(right, down);
  }

  private heightAt(at: Point): number {
    return this.scene?.poses.shownFloor.heightAt(at) ?? 0;
  }

  private get level(): LevelScene | undefined {
    return this.scene instanceof LevelScene ? this.scene : undefined;
  }

  private get board(): BoardScene | undefined {
    return this.scene instanceof BoardScene ? this.scene : undefined;
  }

  private get camera(): CameraController {
    return this.board ? this.boardCamera : (this.firstPersonCamera ?? this.overheadCamera);
  }

  private destroyScene(): void {
    this.scene?.destroy();
    this.scene = undefined;
  }

  private syncScene(): WorldScene | undefined {
    const { watched, surface, cameraShake } = this;
    if (!watched || this.scene?.shows(watched.game.world)) return this.scene;
    const { world } = watched.game;
    const board = boardOf(world);
    if (board) this.firstPerson = false;
    this.destroyScene();
    this.scene = board
      ? new BoardScene(surface, this.boardCamera, cameraShake, world, watched.seat, board)
      : new LevelScene(surface, this.firstPersonCamera ?? this.overheadCamera, cameraShake, world, watched.seat);
    return this.scene;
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

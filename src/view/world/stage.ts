import Phaser from "phaser";
import { between, clamp, type Point, type Spot } from "../../core/point.ts";
import type { Highlight } from "../../features/boards/highlights.ts";
import { boardOf } from "../../features/boards/index.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Game } from "../../runtime/game.ts";
import { Flag } from "../../space/grid.ts";
import { position } from "../../space/position.ts";
import { castRay } from "../../space/sight.ts";
import { BoardScene } from "./board/board.ts";
import { BoardRig } from "./board/camera.ts";
import { Rig } from "./camera.ts";
import { Eye } from "./eye.ts";
import { Surface } from "./gl/surface.ts";
import { Level } from "./level.ts";
import type { Mount } from "./mount.ts";
import type { Lead } from "./poses.ts";
import type { Scene } from "./scene.ts";
import { addShapes, addSky } from "./shapes.ts";
import { Tremor } from "./tremor.ts";

/**
 * World3D has no antialiasing, so a GPU supersamples: it draws up to this many pixels, which are scaled down to the
 * screen.
 */
const PIXEL_BUDGET = 3_700_000;
/** A longer frame advances animation by only this many seconds. */
const LONGEST_FRAME = 0.25;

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
export class Stage {
  private readonly screen: Phaser.Scale.ScaleManager;
  private readonly surface: Surface;
  private readonly tremor = new Tremor();
  private readonly rig: Rig;
  private readonly boardRig: BoardRig;
  private eye: Eye | undefined;
  private smoothing: boolean;
  private fitted = "";
  private watched: { readonly game: Game; readonly seat: number } | undefined;
  private scene: Scene | undefined;

  constructor(scene: Phaser.Scene) {
    const { renderer } = scene;
    if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) throw new Error("Hulljack needs WebGL.");
    this.screen = scene.scale;
    this.smoothing = !drawsInSoftware(renderer);
    this.surface = new Surface(scene, renderer);
    addShapes(this.surface);
    addSky(this.surface);
    this.fit();
    this.rig = new Rig(this.surface.camera, this.tremor);
    this.boardRig = new BoardRig(this.surface.camera, this.tremor);
    // Phaser recreates every texture, but empty.
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.level?.storey.forgetGround());
  }

  /** Degrees, clockwise: up the screen is north at 0, and east at 90. */
  get heading(): number {
    return this.mount.heading;
  }

  get onBoard(): boolean {
    return this.board !== undefined;
  }

  /** The highlighted cells of a board. */
  get highlights(): readonly Highlight[] {
    return this.board?.highlights ?? [];
  }

  get firstPerson(): boolean {
    return this.eye !== undefined;
  }

  /** The first-person camera starts out looking the way that the player faces. */
  set firstPerson(on: boolean) {
    if (on === this.firstPerson) return;
    const facing = this.level?.subject?.get(position)?.state.facing ?? 0;
    this.eye = on ? new Eye(this.surface.camera, this.tremor, facing) : undefined;
    this.surface.inside = on;
    this.leave();
  }

  /** 0 turns shaking off. */
  set shakeScale(scale: number) {
    this.tremor.scale = scale;
  }

  /** Stops flashes, flicker and pulses. */
  set steady(on: boolean) {
    this.surface.steady = on;
  }

  /** Turns supersampling on or off. It starts on, unless rendering is done in software. */
  setSmoothing(on: boolean): void {
    this.smoothing = on;
  }

  watch(game: Game, seat: number): void {
    this.leave();
    this.watched = { game, seat };
    this.catchUp();
  }

  afterTick(lead?: Lead): void {
    this.catchUp()?.afterTick(lead);
  }

  /**
   * `alpha` is how far this frame is between the last two ticks. The seat's agent faces `aim` at once. Only this
   * needs the WebGL context: Phaser throws if a target is resized while that is lost.
   */
  draw(alpha: number, deltaMs: number, aim: Point | undefined): void {
    this.fit();
    const seconds = clamp(deltaMs / 1000, 0, LONGEST_FRAME);
    this.surface.clock += seconds;
    this.catchUp()?.draw(clamp(alpha, 0, 1), seconds, aim);
  }

  /** The place that a point of the screen aims at. In first person it is straight ahead, and short of any wall. */
  floorAt(screenX: number, screenY: number): Point {
    const { surface, level, board, eye } = this;
    if (board) return board.cellAt(screenX / surface.scaleX, screenY / surface.scaleY);
    const over = (floor: number) => this.rig.pointAt(screenX / surface.scaleX, screenY / surface.scaleY, floor);
    // Slopes are so gentle that one correction for height is enough.
    if (!eye) return over(this.heightAt(over(this.rig.datum)));
    const from = level?.standpoint ?? eye.head;
    const aim = eye.aimFrom(from);
    return level ? between(from, aim, castRay(level.poses.footing.grid, from, aim, Flag.opaque)) : aim;
  }

  screenOf(at: Point, up: number): Point {
    const { x, y } = this.mount.pixelOf(at, this.heightAt(at) + up);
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
    return this.scene?.poses.footing.tier ?? 0;
  }

  canSee(at: Spot): boolean {
    return at.tier === this.tier && (this.scene?.canSee(at) ?? false);
  }

  /** Positive steps move the camera closer, or on a board, lower. */
  zoom(steps: number): void {
    if (this.board) this.boardRig.zoom(steps);
    else if (!this.eye) this.rig.zoom(steps);
  }

  /** Turns `heading` smoothly by a number of quarter turns. */
  turn(quarters: number): void {
    this.mount.turn(quarters);
  }

  /** Turns the first-person camera by some degrees to the right and down. */
  look(right: number, down: number): void {
    this.eye?.look(right, down);
  }

  private heightAt(at: Point): number {
    return this.scene?.poses.footing.heightAt(at) ?? 0;
  }

  private get level(): Level | undefined {
    return this.scene instanceof Level ? this.scene : undefined;
  }

  private get board(): BoardScene | undefined {
    return this.scene instanceof BoardScene ? this.scene : undefined;
  }

  private get mount(): Mount {
    return this.board ? this.boardRig : (this.eye ?? this.rig);
  }

  private leave(): void {
    this.scene?.destroy();
    this.scene = undefined;
  }

  private catchUp(): Scene | undefined {
    const { watched, surface, tremor } = this;
    if (!watched || this.scene?.shows(watched.game.world)) return this.scene;
    const { world } = watched.game;
    const board = boardOf(world);
    if (board) this.firstPerson = false;
    this.leave();
    this.scene = board
      ? new BoardScene(surface, this.boardRig, tremor, world, watched.seat, board)
      : new Level(surface, this.eye ?? this.rig, tremor, world, watched.seat);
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

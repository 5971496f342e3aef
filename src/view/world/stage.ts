import Phaser from "phaser";
import { clamp, type Point } from "../../core/point.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Game } from "../../runtime/game.ts";
import { Rig } from "./camera.ts";
import { Surface } from "./gl/surface.ts";
import { Level } from "./level.ts";
import { GUN_HEIGHT } from "./motion.ts";
import type { Lead } from "./poses.ts";
import { addShapes, addSky } from "./shapes.ts";

/** World3D has no antialiasing, so a GPU draws up to this many pixels, and they are shrunk to the screen. */
const PIXEL_BUDGET = 3_700_000;
/** A frame that took longer moves things no further than this many seconds. */
const LONGEST_FRAME = 0.25;

function drawsInSoftware({ gl }: Phaser.Renderer.WebGL.WebGLRenderer): boolean {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

/** Draws a game's running world in 3D, under everything else in a scene. It only reads the game. */
export class Stage {
  private readonly screen: Phaser.Scale.ScaleManager;
  private readonly surface: Surface;
  private readonly rig: Rig;
  private smoothing: boolean;
  private fitted = "";
  private watched: { readonly game: Game; readonly seat: number } | undefined;
  private level: Level | undefined;

  constructor(scene: Phaser.Scene) {
    const { renderer } = scene;
    if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) throw new Error("Hulljack needs WebGL.");
    this.screen = scene.scale;
    this.smoothing = !drawsInSoftware(renderer);
    this.surface = new Surface(scene, renderer);
    addShapes(this.surface);
    addSky(this.surface);
    this.fit();
    this.rig = new Rig(this.surface.camera);
    // Phaser makes every texture again, but empty.
    renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.level?.forgetGround());
  }

  /** Degrees, clockwise: up the screen is north at 0, and east at 90. */
  get heading(): number {
    return this.rig.heading;
  }

  /** 0 turns shaking off. */
  get shakeScale(): number {
    return this.rig.shakeScale;
  }

  set shakeScale(scale: number) {
    this.rig.shakeScale = scale;
  }

  /** Stops flashes, flicker and pulses. */
  set steady(on: boolean) {
    this.surface.steady = on;
  }

  /** Smooths edges by drawing more pixels. It starts on, unless drawing is done in software. */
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

  /** The place at gun height that is under a point of the screen. */
  floorAt(screenX: number, screenY: number): Point {
    return this.rig.pointAt(screenX / this.surface.scaleX, screenY / this.surface.scaleY, GUN_HEIGHT);
  }

  screenOf(at: Point, up: number): { x: number; y: number } {
    const { x, y, z: depth } = this.surface.camera.project(at.x, up, at.y);
    const { width, height, scaleX, scaleY } = this.surface;
    // What is behind the camera projects to the opposite side, which would turn a marker's arrow round.
    return depth > 0 ? { x: x * scaleX, y: y * scaleY } : { x: (width - x) * scaleX, y: (height - y) * scaleY };
  }

  /** Where an agent is drawn in this frame. */
  placeOf(agent: Agent): Point | undefined {
    return agent.present ? this.level?.poses.of(agent) : undefined;
  }

  /** The agents with a `look`, on or near the screen, that the crew can see. */
  shown(): readonly Agent[] {
    return this.level?.cast.shown ?? [];
  }

  canSee(at: Point): boolean {
    return this.level?.vision.canSee(at) ?? false;
  }

  /** Positive steps move closer. */
  zoom(steps: number): void {
    this.rig.zoom(steps);
  }

  /** Adds to `heading`, a quarter turn each, over a moment. */
  turn(quarters: number): void {
    this.rig.turn(quarters);
  }

  private leave(): void {
    this.level?.destroy();
    this.level = undefined;
  }

  private catchUp(): Level | undefined {
    const { watched } = this;
    if (watched && watched.game.world !== this.level?.world) {
      this.leave();
      this.level = new Level(this.surface, this.rig, watched.game.world, watched.seat);
    }
    return this.level;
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

import type { Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { World } from "../../engine/runtime/world.ts";
import type { CameraController } from "./camera/camera-controller.ts";
import type { CameraShake } from "./camera/camera-shake.ts";
import type { FirstPersonCamera } from "./camera/first-person-camera.ts";
import type { OverheadCamera } from "./camera/overhead-camera.ts";
import type { RenderSurface } from "./gl/render-surface.ts";
import type { CrewVision } from "./lighting/crew-vision.ts";
import type { PlayerPrediction, PoseInterpolator } from "./pose-interpolator.ts";

/** A camera controller that follows an agent. */
export type FollowCamera = OverheadCamera | FirstPersonCamera;

/** The parts of the renderer that all scenes share. */
export interface SceneContext {
  readonly surface: RenderSurface;
  readonly cameraShake: CameraShake;
  /** The overhead or the first-person camera, whichever the player has chosen. A scene may use its own instead. */
  readonly followCamera: FollowCamera;
}

/** Creates the scene that shows a world to a seat, or returns undefined for a kind of world that it does not draw. */
export type SceneFactory = (world: World, seat: number) => WorldScene | undefined;

/** The terrain, agents, light and camera of one world. A scene is discarded when the game moves to another world. */
export interface WorldScene {
  readonly camera: CameraController;
  readonly poses: PoseInterpolator;
  /** Whether the player steers an agent and aims from it. Otherwise they choose places with a free pointer. */
  readonly isSteered: boolean;
  /** Whether a script directs the camera now. First person is suspended meanwhile. */
  readonly isDirected?: boolean;
  /** The height above the floor at which the pointer aims, in metres. */
  readonly aimHeight: number;
  /** The fog of war, if the scene has any. */
  readonly vision?: CrewVision;
  /** The agents on or near the screen that the crew can see. */
  readonly shown: readonly Agent[];
  /** Whether this scene is still valid for a world in its current state. */
  shows(world: World): boolean;
  /** The place that a pixel of the render surface aims at. */
  pointAt(x: number, y: number): Point;
  afterTick(prediction?: PlayerPrediction): void;
  draw(alpha: number, seconds: number, aim: Point | undefined): void;
  /** Called after a lost WebGL context is restored. Phaser recreates every texture, but empty. */
  onContextRestored?(): void;
  destroy(): void;
}

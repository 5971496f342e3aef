import type Phaser from "phaser";
import type { Point } from "../../../engine/core/point.ts";
import type { CameraShake } from "./camera-shake.ts";

/** Whether any floor within `margin` metres of a place may be on the screen. */
export type OnScreenTest = (at: Point, margin: number) => boolean;

/** An object that positions the camera for a scene. */
export abstract class CameraController {
  /** Degrees, clockwise: up the screen, or straight ahead, is north at 0 and east at 90. */
  abstract readonly heading: number;

  constructor(
    protected readonly camera: Phaser.GameObjects.Camera3D,
    protected readonly cameraShake: CameraShake,
  ) {}

  /** The returned test is valid until the camera next moves. */
  abstract onScreen(): OnScreenTest;
  abstract turn(quarters: number): void;
  /** Positive steps zoom in. */
  zoom?(steps: number): void;

  /** Projects a position to a pixel of the render surface. The pixel may be outside the surface. */
  pixelOf(at: Point, up: number): Point {
    const { x, y, z: depth } = this.camera.project(at.x, up, at.y);
    const { width, height } = this.camera.world;
    // What is behind the camera projects to the opposite side, which would turn a marker's arrow round.
    return depth > 0 ? { x, y } : { x: width - x, y: height - y };
  }
}

/** The position of the eyes, with their facing and pitch in degrees. */
export interface HeadPose {
  x: number;
  y: number;
  height: number;
  facing: number;
  pitch: number;
}

export interface CameraSubject extends Point {
  /** The height of the subject's feet. */
  readonly up: number;
  /** The subject's height as a fraction of its standing height. */
  readonly stature: number;
}

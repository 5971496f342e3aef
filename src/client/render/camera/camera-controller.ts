import type Phaser from "phaser";
import type { Point } from "../../../engine/core/point.ts";

/** Whether any floor within `margin` metres of a place may be on the screen. */
export type OnScreenTest = (at: Point, margin: number) => boolean;

/** An object that positions the camera for a scene. */
export interface CameraController {
  /** Degrees, clockwise: up the screen, or straight ahead, is north at 0 and east at 90. */
  readonly heading: number;
  /** The returned test is valid until the camera next moves. */
  onScreen(): OnScreenTest;
  turn(quarters: number): void;
  /** Positive steps zoom in. */
  zoom?(steps: number): void;
  /** Projects a position to a pixel of the render surface. The pixel may be outside the surface. */
  pixelOf(at: Point, up: number): Point;
}

export function projectToPixel(camera: Phaser.GameObjects.Camera3D, at: Point, up: number): Point {
  const { x, y, z: depth } = camera.project(at.x, up, at.y);
  const { width, height } = camera.world;
  // What is behind the camera projects to the opposite side, which would turn a marker's arrow round.
  return depth > 0 ? { x, y } : { x: width - x, y: height - y };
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

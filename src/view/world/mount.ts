import type Phaser from "phaser";
import type { Point } from "../../core/point.ts";

/** Whether any floor within `margin` metres of a place may be on the screen. */
export type OnScreen = (at: Point, margin: number) => boolean;

/** What moves the camera: a `Follower`, or the `BoardRig`. */
export interface Mount {
  /** Degrees, clockwise: up the screen, or straight ahead, is north at 0 and east at 90. */
  readonly heading: number;
  /** The test holds until the camera next moves. */
  onScreen(): OnScreen;
  turn(quarters: number): void;
  /** The pixel of the world's own texture at which something is, which may be off it. */
  pixelOf(at: Point, up: number): Point;
}

/** A `Rig` above the level, or the player's own `Eye`. */
export interface Follower extends Mount {
  /** Only if it is in its subject's head. It is the same object from frame to frame. */
  readonly head?: Readonly<Head>;
  /** The height of the floor that it looks over. */
  readonly datum: number;
  /** The next `follow` arrives at once. */
  cut(): void;
  follow(subject: Subject, aim: Point | undefined, seconds: number): void;
}

export function pixelSeenBy(camera: Phaser.GameObjects.Camera3D, at: Point, up: number): Point {
  const { x, y, z: depth } = camera.project(at.x, up, at.y);
  const { width, height } = camera.world;
  // What is behind the camera projects to the opposite side, which would turn a marker's arrow round.
  return depth > 0 ? { x, y } : { x: width - x, y: height - y };
}

/** Where the eyes are, and the degrees that they face and are raised by. */
export interface Head {
  x: number;
  y: number;
  height: number;
  facing: number;
  pitch: number;
}

export interface Subject extends Point {
  /** The height of its feet. */
  readonly up: number;
  /** Its share of its standing height. */
  readonly stature: number;
}

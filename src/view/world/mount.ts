import type { Point } from "../../core/point.ts";

/** Whether any floor within `margin` metres of a place may be on the screen. */
export type OnScreen = (at: Point, margin: number) => boolean;

/** What moves the camera: a `Rig` above the level, or the player's own `Eye`. */
export interface Mount {
  /** Only if it is in its subject's head. It is the same object from frame to frame. */
  readonly head?: Readonly<Head>;
  /** Degrees, clockwise: up the screen, or straight ahead, is north at 0 and east at 90. */
  readonly heading: number;
  /** The height of the floor that it looks over. */
  readonly datum: number;
  /** The test holds until the camera next moves. */
  onScreen(): OnScreen;
  turn(quarters: number): void;
  /** The next `follow` arrives at once. */
  cut(): void;
  follow(subject: Subject, aim: Point | undefined, seconds: number): void;
  /** The pixel of the world's own texture at which something is, which may be off it. */
  pixelOf(at: Point, up: number): Point;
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

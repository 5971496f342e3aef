import type Phaser from "phaser";
import { ahead, bearing, normal, RADIANS, turn } from "../../core/angle.ts";
import { clamp, distance, type Point } from "../../core/point.ts";
import { ease } from "./motion.ts";
import type { Follower, Head, OnScreen, Subject } from "./mount.ts";
import type { Tremor } from "./tremor.ts";

const FIELD_DEGREES = 68;
const EYE_METRES = 0.98;
/** Shots fly level, so there is little call to look far up or down. */
const MOST_PITCH = 50;
/** A body keeps walls further off than the corners of this plane. */
const NEAR_METRES = 0.07;
const SHAKE_METRES = 0.06;
/** As far as the crew sees. */
const SIGHT_METRES = 18;
/** Looking down aims at what lies on the floor, and looking up at lamps. */
const AIMED_HEIGHT = { below: 0.2, above: 1.45 };
const AIM_METRES = { least: 0.7, most: 14 };
/** What is this near is the player's own, and is shown before the feet. */
const OWN_METRES = 0.5;
/** Further round than this, nothing can be projected. */
const WIDEST_DEGREES = 80;

/** First person: the camera is in its subject's head, and the player turns it. */
export class Eye implements Follower {
  readonly head: Head;
  datum = 0;
  private stature = 1;
  private readonly camera: Phaser.GameObjects.Camera3D;
  private readonly tremor: Tremor;

  /** `facing` is as an agent's: 0 is east. */
  constructor(camera: Phaser.GameObjects.Camera3D, tremor: Tremor, facing: number) {
    this.camera = camera;
    this.tremor = tremor;
    this.head = { x: 0, y: 0, height: EYE_METRES, facing, pitch: 0 };
  }

  get heading(): number {
    return normal(this.head.facing + 90);
  }

  /** A turn can bring anything near into view within a frame. */
  onScreen(): OnScreen {
    return (place, margin) => distance(this.head, place) < SIGHT_METRES + margin;
  }

  /** Degrees to the right, and down. */
  look(right: number, down: number): void {
    this.head.facing = normal(this.head.facing + right);
    this.head.pitch = clamp(this.head.pitch - down, -MOST_PITCH, MOST_PITCH);
  }

  turn(quarters: number): void {
    this.look(45 * quarters, 0);
  }

  cut(): void {
    this.tremor.stop();
  }

  follow({ x, y, up: feet, stature }: Subject, _: unknown, seconds: number): void {
    const jolt = this.tremor.jolt(seconds, SHAKE_METRES);
    Object.assign(this.head, { x, y });
    this.datum = feet;
    this.stature = ease(this.stature, stature, 10, seconds);
    this.head.height = feet + EYE_METRES * this.stature;
    const from = ahead(this.head, this.head.facing + 90, jolt.x);
    const to = ahead(from, this.head.facing, 1);
    const up = this.head.height + jolt.y;
    this.camera
      .setPerspective(FIELD_DEGREES, NEAR_METRES, 400)
      .setPosition(from.x, up, from.y)
      .lookAt(to.x, up + Math.tan(this.head.pitch * RADIANS), to.y)
      .update();
  }

  /** What is straight ahead of a place, as far off as the pitch says. */
  aimFrom(from: Point): Point {
    const rise = (this.head.pitch > 0 ? AIMED_HEIGHT.above : AIMED_HEIGHT.below) - EYE_METRES * this.stature;
    const metres = Math.abs(rise / (Math.tan(this.head.pitch * RADIANS) || Number.MIN_VALUE));
    return ahead(from, this.head.facing, clamp(metres, AIM_METRES.least, AIM_METRES.most));
  }

  /** What is beside or behind is put off the screen as on a map, so that an arrow to it points the way to turn. */
  pixelOf(at: Point, up: number): Point {
    const { width, height } = this.camera.world;
    const own = { x: width / 2, y: height * 0.72 };
    if (distance(this.head, at) < OWN_METRES) return own;
    const round = turn(this.head.facing, bearing(this.head, at));
    return Math.abs(round) > WIDEST_DEGREES ? ahead(own, round - 90, 2 * width) : this.camera.project(at.x, up, at.y);
  }
}

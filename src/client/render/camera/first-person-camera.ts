import type Phaser from "phaser";
import {
  angleDifference,
  bearing,
  normalizeDegrees,
  pointAhead,
  RADIANS_PER_DEGREE,
} from "../../../engine/core/angle.ts";
import { clamp, distance, type Point } from "../../../engine/core/point.ts";
import { ease } from "../easing.ts";
import { CameraController, type CameraSubject, type HeadPose, type OnScreenTest } from "./camera-controller.ts";
import type { CameraShake } from "./camera-shake.ts";

const FIELD_DEGREES = 68;
const EYE_METRES = 0.98;
/** Shots fly level, so there is little need to look far up or down. */
const MAX_PITCH = 50;
/** The distance to the near plane. A body's radius keeps walls beyond that plane's corners. */
const NEAR_METRES = 0.07;
const SHAKE_METRES = 0.06;
/** As far as the crew sees. */
const SIGHT_METRES = 18;
/** Looking down aims at what lies on the floor, and looking up at lamps. */
const AIMED_HEIGHT = { below: 0.2, above: 1.45 };
const AIM_METRES = { least: 0.7, most: 14 };
/** Anything this near counts as being at the player, and is projected to a fixed point low on the screen. */
const OWN_METRES = 0.5;
/** A position further to the side than this cannot be projected. */
const MAX_PROJECTED_DEGREES = 80;

/** The first-person camera controller, which sits in its subject's head and is turned by the player. */
export class FirstPersonCamera extends CameraController {
  /** This is the same object from frame to frame. */
  readonly head: HeadPose;
  floorHeight = 0;
  private stature = 1;

  /** `facing` is in degrees, with 0 to the east, as for an agent. */
  constructor(camera: Phaser.GameObjects.Camera3D, cameraShake: CameraShake, facing: number) {
    super(camera, cameraShake);
    this.head = { x: 0, y: 0, height: EYE_METRES, facing, pitch: 0 };
  }

  get heading(): number {
    return normalizeDegrees(this.head.facing + 90);
  }

  /** Everything in sight range counts, because a turn can bring it into view within a frame. */
  onScreen(): OnScreenTest {
    return (place, margin) => distance(this.head, place) < SIGHT_METRES + margin;
  }

  /** Turns by some degrees to the right and down. */
  look(right: number, down: number): void {
    this.head.facing = normalizeDegrees(this.head.facing + right);
    this.head.pitch = clamp(this.head.pitch - down, -MAX_PITCH, MAX_PITCH);
  }

  turn(quarters: number): void {
    this.look(45 * quarters, 0);
  }

  snap(): void {
    this.cameraShake.stop();
  }

  follow({ x, y, up: feet, stature }: CameraSubject, _: unknown, seconds: number): void {
    const jolt = this.cameraShake.nextOffset(seconds, SHAKE_METRES);
    Object.assign(this.head, { x, y });
    this.floorHeight = feet;
    this.stature = ease(this.stature, stature, 10, seconds);
    this.head.height = feet + EYE_METRES * this.stature;
    const from = pointAhead(this.head, this.head.facing + 90, jolt.x);
    const to = pointAhead(from, this.head.facing, 1);
    const up = this.head.height + jolt.y;
    this.camera
      .setPerspective(FIELD_DEGREES, NEAR_METRES, 400)
      .setPosition(from.x, up, from.y)
      .lookAt(to.x, up + Math.tan(this.head.pitch * RADIANS_PER_DEGREE), to.y)
      .update();
  }

  /** The aim point straight ahead of `from`, at a distance that depends on the pitch. */
  aimFrom(from: Point): Point {
    const rise = (this.head.pitch > 0 ? AIMED_HEIGHT.above : AIMED_HEIGHT.below) - EYE_METRES * this.stature;
    const metres = Math.abs(rise / (Math.tan(this.head.pitch * RADIANS_PER_DEGREE) || Number.MIN_VALUE));
    return pointAhead(from, this.head.facing, clamp(metres, AIM_METRES.least, AIM_METRES.most));
  }

  /**
   * A position beside or behind the camera is placed off screen as on a map, so that an arrow to it shows which way to
   * turn.
   */
  override pixelOf(at: Point, up: number): Point {
    const { width, height } = this.camera.world;
    const own = { x: width / 2, y: height * 0.72 };
    if (distance(this.head, at) < OWN_METRES) return own;
    const round = angleDifference(this.head.facing, bearing(this.head, at));
    return Math.abs(round) > MAX_PROJECTED_DEGREES
      ? pointAhead(own, round - 90, 2 * width)
      : this.camera.project(at.x, up, at.y);
  }
}

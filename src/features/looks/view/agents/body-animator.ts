import { approach, ease } from "../../../../client/render/easing.ts";
import { RADIANS_PER_DEGREE } from "../../../../engine/core/angle.ts";
import type { Point } from "../../../../engine/core/point.ts";
import type { BuiltInMotion } from "../../look.ts";

/** Metres from one bounce to the next. */
const STRIDE_METRES = 0.95;
const SECONDS_TO_FALL = 0.28;
/** Less sway than this moves nothing by a pixel. */
const AT_REST = 0.002;

export interface BodyMotion {
  readonly velocity: Point;
  readonly facing: number;
  readonly sneaking: boolean;
  readonly dead: boolean;
}

/** The procedural animation of a body, which bobs, leans, crouches, recoils and falls. Angles are in radians. */
export class BodyAnimator {
  /** 1 at the moment of a shot. */
  recoil = 0;
  /** From 0 when the body is standing to 1 when it is on its back. */
  fallen: number;
  private phase = Math.random() * 6;
  private clock = Math.random() * 6;
  private effort = 0;
  private crouch = 0;
  private forward = 0;
  private sideways = 0;

  constructor(
    dead: boolean,
    private readonly motion: BuiltInMotion,
  ) {
    this.fallen = Number(dead);
  }

  /** How far the body has tipped over, which stays 0 if its look leaves that to a clip. */
  get toppled(): number {
    return this.motion.topple ? this.fallen : 0;
  }

  get lift(): number {
    return Math.abs(Math.sin(this.phase)) * 0.11 * this.effort * (1 - 0.6 * this.crouch);
  }

  /** The backward tilt. A fall accelerates. */
  get pitch(): number {
    const recoil = this.motion.lean ? this.recoil : 0;
    return (0.22 * recoil - this.forward - 0.14 * this.crouch) * (1 - this.fallen) + (this.toppled ** 2 * Math.PI) / 2;
  }

  /** The tilt to the body's right. */
  get roll(): number {
    return this.sideways + Math.sin(this.phase) * 0.075 * this.effort;
  }

  /** The body's height as a fraction of its normal height, including breathing. */
  get stature(): number {
    const breath = this.motion.bob ? Math.sin(this.clock * 2.4) * 0.015 * (1 - this.fallen) : 0;
    return 1 - 0.28 * this.crouch + breath;
  }

  /** Whether the body has fallen and come to rest. */
  get still(): boolean {
    const { fallen, effort, crouch, recoil, sideways } = this;
    return fallen === 1 && effort + crouch + recoil + Math.abs(sideways) < AT_REST;
  }

  update({ velocity, facing, sneaking, dead }: BodyMotion, seconds: number): void {
    const speed = Math.min(Math.hypot(velocity.x, velocity.y), 8);
    const off = Math.atan2(velocity.y, velocity.x) - facing * RADIANS_PER_DEGREE;
    const { bob, lean, crouch } = this.motion;
    this.clock += seconds;
    this.phase += (Math.PI * speed * seconds) / STRIDE_METRES;
    this.effort = ease(this.effort, bob ? Math.min(1, speed / 3) : 0, 12, seconds);
    this.forward = ease(this.forward, lean ? 0.036 * speed * Math.cos(off) : 0, 11, seconds);
    this.sideways = ease(this.sideways, lean ? 0.03 * speed * Math.sin(off) : 0, 11, seconds);
    this.crouch = ease(this.crouch, Number(crouch && sneaking && !dead), 16, seconds);
    this.recoil = ease(this.recoil, 0, 14, seconds);
    this.fallen = approach(this.fallen, Number(dead), seconds / SECONDS_TO_FALL);
  }
}

import type { Point } from "../../../engine/core/point.ts";
import { ease } from "../easing.ts";

/** The state of the camera shake, which every camera controller shares. */
export class CameraShake {
  /** 0 turns shaking off. */
  scale = 1;
  private force = 0;
  private clock = 0;

  shake(force: number): void {
    this.force = Math.min(1.2, Math.max(this.force, force));
  }

  stop(): void {
    this.force = 0;
  }

  /** Advances the shake, and returns an offset that is at most about `metres` long. */
  nextOffset(seconds: number, metres: number): Point {
    const length = this.force * this.scale * metres;
    this.clock += seconds;
    this.force = ease(this.force, 0, 9, seconds);
    return { x: length * Math.sin(this.clock * 71), y: length * Math.sin(this.clock * 53 + 1) };
  }
}

import type Phaser from "phaser";
import { normal, RADIANS, turn } from "../../../core/angle.ts";
import { clamp, type Point } from "../../../core/point.ts";
import { ease } from "../motion.ts";
import { type Mount, type OnScreen, pixelSeenBy } from "../mount.ts";
import type { Tremor } from "../tremor.ts";

const FIELD_DEGREES = 26;
const PITCH = { least: 22, usual: 40, most: 76, step: 9 };
/** The board is drawn this fraction of its half height above the screen's centre, to clear the toolbar. */
const RAISED = 0.13;
const SHAKE_METRES = 0.2;

/** What the camera must keep in view: a disc, and a height above it in metres. */
export interface Extent extends Point {
  readonly radius: number;
  readonly top: number;
}

/** The camera controller for a board, which shows all of it from one of its four corners, at an adjustable pitch. */
export class BoardRig implements Mount {
  extent: Extent = { x: 0, y: 0, radius: 1, top: 0 };
  private readonly camera: Phaser.GameObjects.Camera3D;
  private readonly tremor: Tremor;
  private readonly wanted = { heading: 45, pitch: PITCH.usual };
  private readonly now = { ...this.wanted };

  constructor(camera: Phaser.GameObjects.Camera3D, tremor: Tremor) {
    this.camera = camera;
    this.tremor = tremor;
  }

  get heading(): number {
    return normal(this.now.heading);
  }

  onScreen(): OnScreen {
    return () => true;
  }

  turn(quarters: number): void {
    this.wanted.heading += 90 * quarters;
  }

  /** Turns the shorter way to a corner that is behind an agent with this facing. */
  lookAlong(facing: number): void {
    this.wanted.heading += turn(this.wanted.heading, 90 * Math.round(facing / 90) + 45);
  }

  /** Positive steps lower the camera. */
  zoom(steps: number): void {
    this.wanted.pitch = clamp(this.wanted.pitch - steps * PITCH.step, PITCH.least, PITCH.most);
  }

  swing(seconds: number): void {
    const { now, wanted, camera } = this;
    const { x, y, radius, top } = this.extent;
    now.heading = ease(now.heading, wanted.heading, 8, seconds);
    now.pitch = ease(now.pitch, wanted.pitch, 10, seconds);
    const [heading, pitch] = [now.heading * RADIANS, now.pitch * RADIANS];
    const aspect = camera.world.width / camera.world.height;
    const half = Math.max(radius * Math.sin(pitch) + 0.5 * top * Math.cos(pitch), radius / aspect);
    const far = half / Math.tan((FIELD_DEGREES / 2) * RADIANS) + radius * Math.cos(pitch);
    const [back, jolt] = [far * Math.cos(pitch), this.tremor.jolt(seconds, SHAKE_METRES)];
    const [east, south] = [x + jolt.x, y + jolt.y];
    camera
      .setPerspective(FIELD_DEGREES, 0.25 * far, 8 * far)
      .setPosition(east - Math.sin(heading) * back, far * Math.sin(pitch), south + Math.cos(heading) * back)
      .lookAt(east, -RAISED * half, south)
      .update();
  }

  pixelOf(at: Point, up: number): Point {
    return pixelSeenBy(this.camera, at, up);
  }
}

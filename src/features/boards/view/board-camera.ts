import { CameraController, type OnScreenTest } from "../../../client/render/camera/camera-controller.ts";
import { ease } from "../../../client/render/easing.ts";
import { angleDifference, normalizeDegrees, RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { clamp, type Point } from "../../../engine/core/point.ts";

const FIELD_DEGREES = 26;
const PITCH = { least: 22, usual: 40, most: 76, step: 9 };
/** The board is drawn this fraction of its half height above the screen's centre, to clear the toolbar. */
const RAISED = 0.13;
const SHAKE_METRES = 0.2;

/** What the camera must keep in view: a disc, and a height above it in metres. */
export interface BoardExtent extends Point {
  readonly radius: number;
  readonly top: number;
}

/** The camera controller for a board, which shows all of it from one of its four corners, at an adjustable pitch. */
export class BoardCamera extends CameraController {
  extent: BoardExtent = { x: 0, y: 0, radius: 1, top: 0 };
  private readonly target = { heading: 45, pitch: PITCH.usual };
  private readonly current = { ...this.target };

  get heading(): number {
    return normalizeDegrees(this.current.heading);
  }

  onScreen(): OnScreenTest {
    return () => true;
  }

  turn(quarters: number): void {
    this.target.heading += 90 * quarters;
  }

  /** Turns the shorter way to a corner that is behind an agent with this facing. */
  lookAlong(facing: number): void {
    this.target.heading += angleDifference(this.target.heading, 90 * Math.round(facing / 90) + 45);
  }

  /** Positive steps lower the camera. */
  override zoom(steps: number): void {
    this.target.pitch = clamp(this.target.pitch - steps * PITCH.step, PITCH.least, PITCH.most);
  }

  update(seconds: number): void {
    const { current, target, camera } = this;
    const { x, y, radius, top } = this.extent;
    current.heading = ease(current.heading, target.heading, 8, seconds);
    current.pitch = ease(current.pitch, target.pitch, 10, seconds);
    const [heading, pitch] = [current.heading * RADIANS_PER_DEGREE, current.pitch * RADIANS_PER_DEGREE];
    const aspect = camera.world.width / camera.world.height;
    const half = Math.max(radius * Math.sin(pitch) + 0.5 * top * Math.cos(pitch), radius / aspect);
    const far = half / Math.tan((FIELD_DEGREES / 2) * RADIANS_PER_DEGREE) + radius * Math.cos(pitch);
    const [back, jolt] = [far * Math.cos(pitch), this.cameraShake.nextOffset(seconds, SHAKE_METRES)];
    const [east, south] = [x + jolt.x, y + jolt.y];
    camera
      .setPerspective(FIELD_DEGREES, 0.25 * far, 8 * far)
      .setPosition(east - Math.sin(heading) * back, far * Math.sin(pitch), south + Math.cos(heading) * back)
      .lookAt(east, -RAISED * half, south)
      .update();
  }
}

import type Phaser from "phaser";
import { normalizeDegrees, RADIANS_PER_DEGREE } from "../../../engine/core/angle.ts";
import { clamp, distance, lerpPoint, type Point } from "../../../engine/core/point.ts";
import { ease, GUN_HEIGHT } from "../easing.ts";
import { CameraController, type CameraSubject, type OnScreenTest } from "./camera-controller.ts";
import type { CameraShake } from "./camera-shake.ts";

const PITCH = 66 * RADIANS_PER_DEGREE;
const FIELD_DEGREES = 36;
/** The metres from the camera to its subject. The default shows about as far as a guard sees, in each direction. */
const DISTANCE = { least: 14, usual: 26, most: 150 };
const ZOOM_STEP = 1.18;
const LEAN = { share: 0.16, most: 2.4 };
const SHAKE_METRES = 0.45;

/** The top-down camera controller, which follows its subject, leans towards the aim, turns and zooms. */
export class OverheadCamera extends CameraController {
  /** Only the first-person camera is in a head. */
  readonly head = undefined;
  /** The height of the floor that the camera looks over. */
  floorHeight = 0;
  /** The zoom that a script asks for, and how far it replaces the player's own, from 0 to 1. */
  scripted: { readonly zoom: number; readonly weight: number } | undefined;
  /** The place in the middle of the screen. */
  private focus: Point = { x: 0, y: 0 };
  private readonly target = { distance: DISTANCE.usual, heading: 0 };
  private distance = DISTANCE.usual;
  private turned = 0;
  private anchor: Point | undefined;
  private lean: Point = { x: 0, y: 0 };
  private shakeOffset: Point = { x: 0, y: 0 };

  constructor(camera: Phaser.GameObjects.Camera3D, cameraShake: CameraShake) {
    super(camera, cameraShake);
    this.updateCamera();
  }

  get heading(): number {
    return normalizeDegrees(this.turned);
  }

  /** The test uses the bounding rectangle of the visible floor. */
  onScreen(): OnScreenTest {
    const [cos, sin] = [Math.cos(this.turned * RADIANS_PER_DEGREE), Math.sin(this.turned * RADIANS_PER_DEGREE)];
    const { focus } = this;
    const across = ({ x, y }: Point) => Math.abs((x - focus.x) * cos + (y - focus.y) * sin);
    const down = ({ x, y }: Point) => (y - focus.y) * cos - (x - focus.x) * sin;
    const corner = this.unproject(0, 0, this.floorHeight);
    const [side, top, bottom] = [
      across(corner),
      down(corner),
      down(this.unproject(0, this.camera.world.height, this.floorHeight)),
    ];
    return (at, margin) => across(at) < side + margin && down(at) > top - margin && down(at) < bottom + margin;
  }

  override zoom(steps: number): void {
    this.target.distance = clamp(this.target.distance / ZOOM_STEP ** steps, DISTANCE.least, DISTANCE.most);
  }

  turn(quarters: number): void {
    this.target.heading += 90 * quarters;
  }

  /** Makes the next `follow` jump to its subject without easing. */
  snap(): void {
    this.anchor = undefined;
    this.lean = { x: 0, y: 0 };
    this.cameraShake.stop();
  }

  follow(subject: CameraSubject, aim: Point | undefined, seconds: number): void {
    const toward = (from: Point, to: Point, rate: number) => lerpPoint(from, to, 1 - Math.exp(-rate * seconds));
    const share = aim ? Math.min(LEAN.share, LEAN.most / distance(subject, aim)) : 0;
    const leaning = lerpPoint(subject, aim ?? subject, share);
    this.floorHeight = this.anchor ? ease(this.floorHeight, subject.up, 7, seconds) : subject.up;
    this.anchor = toward(this.anchor ?? subject, subject, 11);
    this.lean = toward(this.lean, { x: leaning.x - subject.x, y: leaning.y - subject.y }, 5);
    this.focus = { x: this.anchor.x + this.lean.x, y: this.anchor.y + this.lean.y };
    this.distance = ease(this.distance, this.target.distance, 10, seconds);
    this.turned = ease(this.turned, this.target.heading, 12, seconds);
    this.shakeOffset = this.cameraShake.nextOffset(seconds, SHAKE_METRES);
    this.updateCamera();
  }

  /**
   * The position that a pixel of the render surface aims at, over a floor of the given height. Camera shake does not
   * affect it.
   */
  pointAt(x: number, y: number, floor: number): Point {
    return this.unproject(x, y, floor + GUN_HEIGHT);
  }

  /** The position under a pixel, on the plane that is `up` metres high. */
  private unproject(x: number, y: number, up: number): Point {
    const { origin, direction } = this.camera.getRay(x, y);
    const far = (up - origin.y) / Math.min(direction.y, -0.05);
    return {
      x: origin.x + direction.x * far - this.shakeOffset.x,
      y: origin.z + direction.z * far - this.shakeOffset.y,
    };
  }

  private updateCamera(): void {
    const [x, z] = [this.focus.x + this.shakeOffset.x, this.focus.y + this.shakeOffset.y];
    const { zoom = 1, weight = 0 } = this.scripted ?? {};
    const away = this.distance + (DISTANCE.usual / zoom - this.distance) * weight;
    const back = away * Math.cos(PITCH);
    const heading = this.turned * RADIANS_PER_DEGREE;
    // The depth buffer may have only 16 bits, so the near plane keeps close to the ship.
    this.camera
      .setPerspective(FIELD_DEGREES, away * 0.4, away + 400)
      .setPosition(
        x - Math.sin(heading) * back,
        this.floorHeight + GUN_HEIGHT + away * Math.sin(PITCH),
        z + Math.cos(heading) * back,
      )
      .lookAt(x, this.floorHeight + GUN_HEIGHT, z)
      .update();
  }
}

import type Phaser from "phaser";
import { normal, RADIANS } from "../../core/angle.ts";
import { between, clamp, distance, type Point } from "../../core/point.ts";
import { ease, GUN_HEIGHT } from "./motion.ts";
import { type Follower, type OnScreen, pixelSeenBy, type Subject } from "./mount.ts";
import type { Tremor } from "./tremor.ts";

const PITCH = 66 * RADIANS;
const FIELD_DEGREES = 36;
/** The metres from the camera to its subject. The default shows about as far as a guard sees, in each direction. */
const DISTANCE = { least: 14, usual: 26, most: 150 };
const ZOOM_STEP = 1.18;
const LEAN = { share: 0.16, most: 2.4 };
const SHAKE_METRES = 0.45;

/** The top-down camera controller, which follows its subject, leans towards the aim, turns and zooms. */
export class Rig implements Follower {
  datum = 0;
  /** The place in the middle of the screen. */
  private focus: Point = { x: 0, y: 0 };
  private readonly camera: Phaser.GameObjects.Camera3D;
  private readonly wanted = { distance: DISTANCE.usual, heading: 0 };
  private distance = DISTANCE.usual;
  private turned = 0;
  private anchor: Point | undefined;
  private lean: Point = { x: 0, y: 0 };
  private jolt: Point = { x: 0, y: 0 };
  private readonly tremor: Tremor;

  constructor(camera: Phaser.GameObjects.Camera3D, tremor: Tremor) {
    this.camera = camera;
    this.tremor = tremor;
    this.place();
  }

  get heading(): number {
    return normal(this.turned);
  }

  /** The test uses the bounding rectangle of the visible floor. */
  onScreen(): OnScreen {
    const [cos, sin] = [Math.cos(this.turned * RADIANS), Math.sin(this.turned * RADIANS)];
    const { focus } = this;
    const across = ({ x, y }: Point) => Math.abs((x - focus.x) * cos + (y - focus.y) * sin);
    const down = ({ x, y }: Point) => (y - focus.y) * cos - (x - focus.x) * sin;
    const corner = this.placeUnder(0, 0, this.datum);
    const [side, top, bottom] = [
      across(corner),
      down(corner),
      down(this.placeUnder(0, this.camera.world.height, this.datum)),
    ];
    return (at, margin) => across(at) < side + margin && down(at) > top - margin && down(at) < bottom + margin;
  }

  zoom(steps: number): void {
    this.wanted.distance = clamp(this.wanted.distance / ZOOM_STEP ** steps, DISTANCE.least, DISTANCE.most);
  }

  turn(quarters: number): void {
    this.wanted.heading += 90 * quarters;
  }

  cut(): void {
    this.anchor = undefined;
    this.lean = { x: 0, y: 0 };
    this.tremor.stop();
  }

  follow(subject: Subject, aim: Point | undefined, seconds: number): void {
    const toward = (from: Point, to: Point, rate: number) => between(from, to, 1 - Math.exp(-rate * seconds));
    const share = aim ? Math.min(LEAN.share, LEAN.most / distance(subject, aim)) : 0;
    const leaning = between(subject, aim ?? subject, share);
    this.datum = this.anchor ? ease(this.datum, subject.up, 7, seconds) : subject.up;
    this.anchor = toward(this.anchor ?? subject, subject, 11);
    this.lean = toward(this.lean, { x: leaning.x - subject.x, y: leaning.y - subject.y }, 5);
    this.focus = { x: this.anchor.x + this.lean.x, y: this.anchor.y + this.lean.y };
    this.distance = ease(this.distance, this.wanted.distance, 10, seconds);
    this.turned = ease(this.turned, this.wanted.heading, 12, seconds);
    this.jolt = this.tremor.jolt(seconds, SHAKE_METRES);
    this.place();
  }

  /**
   * The position that a pixel of the render surface aims at, over a floor of the given height. Camera shake does not
   * affect it.
   */
  pointAt(x: number, y: number, floor: number): Point {
    return this.placeUnder(x, y, floor + GUN_HEIGHT);
  }

  pixelOf(at: Point, up: number): Point {
    return pixelSeenBy(this.camera, at, up);
  }

  /** The position under a pixel, on the plane that is `up` metres high. */
  private placeUnder(x: number, y: number, up: number): Point {
    const { origin, direction } = this.camera.getRay(x, y);
    const far = (up - origin.y) / Math.min(direction.y, -0.05);
    return { x: origin.x + direction.x * far - this.jolt.x, y: origin.z + direction.z * far - this.jolt.y };
  }

  private place(): void {
    const [x, z] = [this.focus.x + this.jolt.x, this.focus.y + this.jolt.y];
    const back = this.distance * Math.cos(PITCH);
    const heading = this.turned * RADIANS;
    // The depth buffer may have only 16 bits, so the near plane keeps close to the ship.
    this.camera
      .setPerspective(FIELD_DEGREES, this.distance * 0.4, this.distance + 400)
      .setPosition(
        x - Math.sin(heading) * back,
        this.datum + GUN_HEIGHT + this.distance * Math.sin(PITCH),
        z + Math.cos(heading) * back,
      )
      .lookAt(x, this.datum + GUN_HEIGHT, z)
      .update();
  }
}

import type { BoxBuffer, BoxInstance } from "../../../client/render/gl/box-buffer.ts";
import { type BoxFinish, BoxMaterial } from "../../../client/render/gl/box-material.ts";
import { Transform } from "../../../client/render/gl/transform.ts";

/** A position in the world. `up` is a height, and not a height above the floor. */
export interface Spot {
  x: number;
  up: number;
  y: number;
}

const HIDDEN: BoxFinish = { presence: 0, flash: 0, dim: 0 };
/** Boxes that were not needed in this many frames are given back. */
const SPARE_FRAMES = 60;
/** In first person, what is nearer to the eye than this many metres is drawn thinner, so that it hides little. */
const NEAR_METRES = 2.5;

/** An immediate-mode drawer of boxes, which reuses its rows of a `BoxBuffer` from frame to frame. */
export class BoxPool {
  /** The caller sets these, and they apply to every box that is drawn after that. */
  readonly style = { color: 0, glow: 0, opacity: 1, isFogged: true, grain: 0 };
  /** The camera's position, in first person. */
  eye: Spot | undefined;
  private readonly boxes: BoxInstance[] = [];
  private readonly transform = new Transform();
  private readonly finish = { ...HIDDEN };
  private readonly animation = { spin: 0, bob: 0, pulse: 0, phase: 0 };
  private drawn = 0;
  private drawnBefore = 0;
  private mostDrawn = 0;
  private frames = 0;

  constructor(private readonly buffer: BoxBuffer) {}

  cube(at: Spot, size: number, yaw: number, roll: number): void {
    this.transform.set(at.x, at.up, at.y, yaw, roll).scale(size * this.thinningAt(at));
    this.add();
  }

  /** Draws a box that is centred on `middle`, and that points along `way`. */
  rod(middle: Spot, way: Spot, length: number, width: number): void {
    const pitch = Math.atan2(way.up, Math.sqrt(way.x * way.x + way.y * way.y));
    const thickness = width * this.thinningAt(middle);
    this.transform
      .set(middle.x, middle.up, middle.y, -Math.atan2(way.y, way.x), 0, pitch)
      .scale(length, thickness, thickness);
    this.add();
  }

  /** Hides the boxes that have not been drawn since the last call. */
  endFrame(): void {
    const { boxes, drawn } = this;
    for (let index = drawn; index < this.drawnBefore; index++) boxes[index]?.setFinish(BoxMaterial.loose, HIDDEN);
    this.drawnBefore = drawn;
    this.drawn = 0;
    this.mostDrawn = Math.max(this.mostDrawn, drawn);
    if (++this.frames % SPARE_FRAMES !== 0) return;
    this.keep(this.mostDrawn);
    this.mostDrawn = 0;
  }

  destroy(): void {
    this.keep(0);
  }

  private keep(count: number): void {
    while (this.boxes.length > count) this.boxes.pop()?.remove();
  }

  private thinningAt({ x, up, y }: Spot): number {
    const { eye } = this;
    return eye ? Math.min(1, Math.sqrt((x - eye.x) ** 2 + (up - eye.up) ** 2 + (y - eye.y) ** 2) / NEAR_METRES) : 1;
  }

  private add(): void {
    const { boxes, style, finish, animation } = this;
    if (this.drawn === boxes.length) boxes.push(this.buffer.add().setShape([0, 0, 0], [1, 1, 1]));
    finish.presence = style.opacity;
    animation.phase = style.grain;
    boxes[this.drawn++]
      ?.setColor(style.color, style.glow)
      .setAnimation(animation)
      .setFinish(style.isFogged ? BoxMaterial.stranger : BoxMaterial.loose, finish)
      .place(this.transform);
  }
}

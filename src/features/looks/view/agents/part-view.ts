import { approach } from "../../../../client/render/easing.ts";
import type { BoxBuffers } from "../../../../client/render/gl/box-buffer.ts";
import type { BoxFinish, BoxMaterial } from "../../../../client/render/gl/box-material.ts";
import { addPartInstance, type PartInstance } from "../../../../client/render/gl/part-instance.ts";
import { RADIANS_PER_DEGREE } from "../../../../engine/core/angle.ts";
import type { RigNode } from "../../animation/rig.ts";
import type { RigPose } from "../../animation/rig-pose.ts";
import { PartValue, VALUES_PER_PART } from "../../parts.ts";

const SECONDS_TO_GROW = 0.09;
const SECONDS_TO_SLIDE = 0.2;
/** Each part is this much larger than the one before, so that faces in the same plane never flicker. */
const NUDGE = 0.002;
const GLOW = 0.8;

/** What all the parts of one model have in common. */
export interface PartStyle {
  readonly material: BoxMaterial;
  readonly outlined: boolean;
  /** Whether the parts slide aside when they hide, as a gate's do. */
  readonly slides: boolean;
  readonly seatColor: number | undefined;
  /** The phase of the shader's `spin`, `bob` and `pulse`. */
  readonly phase: number;
  readonly finish: Readonly<BoxFinish>;
  /** The parts' values, laid out by `PartValue`. */
  readonly values: Float32Array;
}

// These are reused, so that drawing allocates nothing.
const middle: [number, number, number] = [0, 0, 0];
const size: [number, number, number] = [0, 0, 0];
const faded: BoxFinish = { presence: 0, flash: 0, dim: 0 };

/** The drawn instance of one part of a look. */
export class PartView {
  readonly instance: PartInstance;
  /** From 0 for hidden to 1 for fully shown. */
  shown = 1;
  color: number;
  /** A model with no colour keeps the colours of its palette. */
  private hasColor: boolean;
  private opacity: number;

  constructor(
    boxes: BoxBuffers,
    readonly node: RigNode,
    private readonly style: PartStyle,
  ) {
    const { model, texture, fade, spin, pulse, frame, seat_color: isSeated, color } = node.part;
    const { outlined, seatColor, phase } = style;
    this.instance = addPartInstance(boxes, { outlined: outlined && fade === 0, model: model?.id, texture });
    this.color = isSeated && seatColor !== undefined ? seatColor : color;
    this.hasColor = node.part.hasColor || (isSeated && seatColor !== undefined);
    this.opacity = 1 - fade;
    this.applyColor();
    this.applyFinish();
    this.instance.setAnimation({ spin: node.spinsInPose ? 0 : spin * RADIANS_PER_DEGREE, bob: node.bob, pulse, phase });
    if (!model) return;
    this.instance.setSeatColor(seatColor);
    this.instance.setFrame(frame);
  }

  /** Takes the part's colour, opacity and frame from a pose. */
  applySurface({ colors, hasColor, opacities, frames }: RigPose): void {
    const { index, part } = this.node;
    if (colors[index] !== this.color || hasColor[index] !== Number(this.hasColor)) {
      this.hasColor = hasColor[index] === 1;
      this.color = colors[index] as number;
      this.applyColor();
    }
    if (opacities[index] !== this.opacity) {
      this.opacity = opacities[index] as number;
      this.applyFinish();
    }
    if (part.model) this.instance.setFrame(frames[index] as number);
  }

  applyFinish(): void {
    const { material, finish } = this.style;
    faded.presence = finish.presence * this.opacity;
    faded.flash = finish.flash;
    faded.dim = finish.dim;
    this.instance.setFinish(material, faded);
  }

  /** Grows or shrinks towards `wanted`, which is 0 or 1, and returns whether it has further to go. */
  approach(wanted: number, seconds: number): boolean {
    if (this.shown === wanted) return false;
    this.shown = approach(this.shown, wanted, seconds / (this.style.slides ? SECONDS_TO_SLIDE : SECONDS_TO_GROW));
    this.applyShape();
    return this.shown !== wanted;
  }

  /** A gate's parts slide into the nearer jamb, or from the middle into the right one. Others shrink in place. */
  applyShape(): void {
    const { shown, node } = this;
    const { slides, values } = this.style;
    const first = node.index * VALUES_PER_PART + PartValue.size;
    const length = values[first] as number;
    const breadth = values[first + 1] as number;
    const height = values[first + 2] as number;
    const { at } = node.part;
    const nudge = NUDGE * Math.min(node.index - 1, 12);
    // An expression that gives a size of 0 means the part to vanish, with its outline.
    const isEmpty = node.changesSize && length * breadth * height === 0;
    const share = isEmpty ? 0 : shown * shown * (3 - 2 * shown);
    const others = slides ? Math.ceil(share) : share;
    middle[0] = at[0];
    middle[1] = at[2] + height / 2;
    middle[2] = at[1] + (slides ? ((at[1] < 0 ? -0.5 : 0.5) - at[1]) * (1 - share) : 0);
    size[0] = (length + nudge) * others;
    size[1] = (height + nudge) * others;
    size[2] = (breadth + nudge) * share;
    this.instance.setShape(middle, size);
  }

  private applyColor(): void {
    const { model, glow } = this.node.part;
    this.instance.setColor(model && !this.hasColor ? undefined : this.color, glow ? GLOW : 0);
  }
}

// Boxes are rows of floats and not Phaser meshes, which are large objects and slow to move by the hundred.
import { type BoxAnimation, type BoxMaterial, DEFAULT_FINISH } from "./box-material.ts";
import type { MeshVector } from "./mesh-builder.ts";
import type { Transform } from "./transform.ts";

/** The per-instance attributes of `box-shader.ts`, with four floats each. */
export const BOX_ATTRIBUTES = ["inRow0", "inRow1", "inRow2", "inFidget", "inFinish", "inTint"];
export const FLOATS_PER_BOX = 4 * BOX_ATTRIBUTES.length;
const FieldOffset = { fidget: 12, finish: 16, tint: 20 } as const;

/** A handle to one box in a `BoxBuffer`. The box is invisible until it has a shape, a finish and a position. */
export class BoxInstance {
  /** The box's centre, and then its size. */
  private readonly shape = [0.5, 0.5, 0.5, 0, 0, 0];

  constructor(
    private readonly buffer: BoxBuffer,
    /** The box's row, which can change when another box is removed. */
    public index: number,
  ) {}

  /** The shape takes effect at the next `place`. */
  setShape(middle: MeshVector, size: MeshVector): this {
    this.shape.splice(0, 6, ...middle, ...size);
    return this;
  }

  setColor(color: number, glow = 0): this {
    return this.write(FieldOffset.tint, (color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, glow);
  }

  setAnimation({ spin, bob, pulse, phase }: BoxAnimation): this {
    return this.write(FieldOffset.fidget, spin, bob, pulse, phase);
  }

  setFinish(material: BoxMaterial, { presence, flash, dim } = DEFAULT_FINISH): this {
    return this.write(FieldOffset.finish, material, presence, flash, dim);
  }

  /** Chooses a model's frame, counting from 0 and wrapping round. A box has no frames. */
  setFrame(_frame: number): this {
    return this;
  }

  /** Sets the colour of a model's `seat_color` voxels, which otherwise keep their own. A box has no such voxels. */
  setSeatColor(_color: number | undefined): this {
    return this;
  }

  place({ rows }: Transform): this {
    const { shape } = this;
    const first = this.buffer.markDirty(this.index);
    const { data } = this.buffer;
    for (let row = 0; row < 12; row += 4) {
      let middle = rows[row + 3] as number;
      for (let axis = 0; axis < 3; axis++) {
        const along = rows[row + axis] as number;
        middle += along * (shape[axis] as number);
        data[first + row + axis] = along * (shape[3 + axis] as number);
      }
      data[first + row + 3] = middle;
    }
    return this;
  }

  remove(): void {
    this.buffer.remove(this);
  }

  private write(field: number, ...values: [number, number, number, number]): this {
    this.buffer.data.set(values, this.buffer.markDirty(this.index) + field);
    return this;
  }
}

/** The instance data of all the boxes that share one geometry, which are drawn in one call. */
export class BoxBuffer {
  data = new Float32Array(256 * FLOATS_PER_BOX);
  /** The rows from `dirtyStart` up to `dirtyEnd` have changed since `markUploaded`. */
  dirtyStart = Infinity;
  dirtyEnd = 0;
  private readonly list: BoxInstance[] = [];

  get count(): number {
    return this.list.length;
  }

  add(): BoxInstance {
    const box = new BoxInstance(this, this.list.length);
    if (this.list.push(box) * FLOATS_PER_BOX > this.data.length) {
      const more = new Float32Array(2 * this.data.length);
      more.set(this.data);
      this.data = more;
    }
    const first = this.markDirty(box.index);
    this.data.fill(0, first, first + FLOATS_PER_BOX);
    return box;
  }

  /** The last box moves into the removed box's row. */
  remove({ index }: BoxInstance): void {
    const last = this.list.pop() as BoxInstance;
    if (last.index === index) return;
    this.data.copyWithin(this.markDirty(index), last.index * FLOATS_PER_BOX, (last.index + 1) * FLOATS_PER_BOX);
    last.index = index;
    this.list[index] = last;
  }

  /** Marks a row as changed, and returns the array offset of its first float. */
  markDirty(index: number): number {
    if (index < this.dirtyStart) this.dirtyStart = index;
    if (index >= this.dirtyEnd) this.dirtyEnd = index + 1;
    return index * FLOATS_PER_BOX;
  }

  markUploaded(): void {
    this.dirtyStart = Infinity;
    this.dirtyEnd = 0;
  }
}

/** A `trimmed` box has an outline, and shows through walls. */
export type BoxBuffers = Readonly<Record<"plain" | "trimmed", BoxBuffer>>;

// Boxes are rows of floats and not Phaser meshes, which are large objects and slow to move by the hundred.
import type { Fidget, Finish, Material } from "./material.ts";
import type { Transform } from "./transform.ts";

/** The per-instance attributes of `box-shader.ts`, with four floats each. */
export const BOX_ATTRIBUTES = ["inRow0", "inRow1", "inRow2", "inFidget", "inFinish", "inTint"];
export const FLOATS_PER_BOX = 4 * BOX_ATTRIBUTES.length;
const Field = { fidget: 12, finish: 16, tint: 20 } as const;

type Triple = readonly [x: number, y: number, z: number];

/** A handle to one box in a `BoxBuffer`. The box is invisible until it has a shape, a finish and a position. */
export class Box {
  /** The box's row, which can change when another box is removed. */
  index: number;
  private readonly all: Boxes;
  /** The box's centre, and then its size. */
  private readonly shape = [0.5, 0.5, 0.5, 0, 0, 0];

  constructor(all: Boxes, index: number) {
    this.all = all;
    this.index = index;
  }

  /** The shape takes effect at the next `place`. */
  setShape(middle: Triple, size: Triple): this {
    this.shape.splice(0, 6, ...middle, ...size);
    return this;
  }

  setColor(color: number, glow = 0): this {
    return this.write(Field.tint, (color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, glow);
  }

  setFidget({ spin, bob, pulse, phase }: Fidget): this {
    return this.write(Field.fidget, spin, bob, pulse, phase);
  }

  setFinish(material: Material, { presence, flash, dim }: Finish): this {
    return this.write(Field.finish, material, presence, flash, dim);
  }

  place({ rows }: Transform): this {
    const { shape } = this;
    const first = this.all.change(this.index);
    const { numbers } = this.all;
    for (let row = 0; row < 12; row += 4) {
      let middle = rows[row + 3] as number;
      for (let axis = 0; axis < 3; axis++) {
        const along = rows[row + axis] as number;
        middle += along * (shape[axis] as number);
        numbers[first + row + axis] = along * (shape[3 + axis] as number);
      }
      numbers[first + row + 3] = middle;
    }
    return this;
  }

  remove(): void {
    this.all.remove(this);
  }

  private write(field: number, ...values: [number, number, number, number]): this {
    this.all.numbers.set(values, this.all.change(this.index) + field);
    return this;
  }
}

/** The instance data of all the boxes that share one geometry, which are drawn in one call. */
export class Boxes {
  numbers = new Float32Array(256 * FLOATS_PER_BOX);
  /** The rows from `dirtyStart` up to `dirtyEnd` have changed since `markUploaded`. */
  first = Infinity;
  end = 0;
  private readonly list: Box[] = [];

  get count(): number {
    return this.list.length;
  }

  add(): Box {
    const box = new Box(this, this.list.length);
    if (this.list.push(box) * FLOATS_PER_BOX > this.numbers.length) {
      const more = new Float32Array(2 * this.numbers.length);
      more.set(this.numbers);
      this.numbers = more;
    }
    const first = this.change(box.index);
    this.numbers.fill(0, first, first + FLOATS_PER_BOX);
    return box;
  }

  /** The last box moves into the removed box's row. */
  remove({ index }: Box): void {
    const last = this.list.pop() as Box;
    if (last.index === index) return;
    this.numbers.copyWithin(this.change(index), last.index * FLOATS_PER_BOX, (last.index + 1) * FLOATS_PER_BOX);
    last.index = index;
    this.list[index] = last;
  }

  /** Marks a row as changed, and returns the array offset of its first float. */
  change(index: number): number {
    if (index < this.first) this.first = index;
    if (index >= this.end) this.end = index + 1;
    return index * FLOATS_PER_BOX;
  }

  settle(): void {
    this.first = Infinity;
    this.end = 0;
  }
}

/** A `trimmed` box has an outline, and shows through walls. */
export type BoxKinds = Readonly<Record<"plain" | "trimmed", Boxes>>;

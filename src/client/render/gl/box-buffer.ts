// Boxes are rows of floats and not Phaser meshes, which are large objects and slow to move by the hundred.
import { type BoxAnimation, type BoxMaterial, DEFAULT_FINISH } from "./box-material.ts";
import type { DataTable } from "./data-table.ts";
import type { MeshVector } from "./mesh-builder.ts";
import type { MeshParts } from "./mesh-parts.ts";
import type { Transform } from "./transform.ts";

/** The per-instance attributes of `part-placing.ts`, with four floats each. */
export const BOX_ATTRIBUTES = ["inRow0", "inRow1", "inRow2", "inFidget", "inFinish", "inTint"];
export const FLOATS_PER_BOX = 4 * BOX_ATTRIBUTES.length;
const FieldOffset = { fidget: 12, finish: 16, tint: 20 } as const;

/** A handle to one box in a `BoxBuffer`. The box is invisible until it has a shape, a finish and a position. */
export class BoxInstance {
  /** The box's centre, and then its size. */
  private readonly shape = [0.5, 0.5, 0.5, 0, 0, 0];

  constructor(
    private readonly buffer: RowBuffer<BoxInstance>,
    /** The box's row, which can change when another box is removed. */
    public index: number,
  ) {}

  /** The shape takes effect at the next `place`. */
  setShape(middle: MeshVector, size: MeshVector): this {
    const { shape } = this;
    for (let axis = 0; axis < 3; axis++) {
      shape[axis] = middle[axis] as number;
      shape[3 + axis] = size[axis] as number;
    }
    return this;
  }

  /** Without a colour, a box is white, and a model keeps the colours of its palette. */
  setColor(color: number | undefined, glow = 0): this {
    return this.writeColor(FieldOffset.tint, color ?? 0xffffff, glow);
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

  protected writeColor(field: number, color: number, fourth: number): this {
    return this.write(field, (color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, fourth);
  }

  private write(field: number, x: number, y: number, z: number, w: number): this {
    const at = this.buffer.markDirty(this.index) + field;
    const { data } = this.buffer;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = w;
    return this;
  }
}

/** A row of floats for each of some parts, with no gaps between the rows. */
export class RowBuffer<Part extends BoxInstance> implements DataTable {
  data: Float32Array;
  dirtyStart = Infinity;
  dirtyEnd = 0;
  readonly list: Part[] = [];

  constructor(private readonly floatsPerRow: number) {
    this.data = new Float32Array(256 * floatsPerRow);
  }

  get count(): number {
    return this.list.length;
  }

  /** The part's `index` must be the present `count`. */
  insert(part: Part): Part {
    if (this.list.push(part) * this.floatsPerRow > this.data.length) {
      const more = new Float32Array(2 * this.data.length);
      more.set(this.data);
      this.data = more;
    }
    const first = this.markDirty(part.index);
    this.data.fill(0, first, first + this.floatsPerRow);
    return part;
  }

  /** The last part moves into the removed part's row. */
  remove({ index }: Part): void {
    const { floatsPerRow } = this;
    const last = this.list.pop() as Part;
    if (last.index === index) return;
    this.data.copyWithin(this.markDirty(index), last.index * floatsPerRow, (last.index + 1) * floatsPerRow);
    last.index = index;
    this.list[index] = last;
  }

  /** Marks a row as changed, and returns the array offset of its first float. */
  markDirty(index: number): number {
    const first = index * this.floatsPerRow;
    if (first < this.dirtyStart) this.dirtyStart = first;
    if (first >= this.dirtyEnd) this.dirtyEnd = first + this.floatsPerRow;
    return first;
  }

  markUploaded(): void {
    this.dirtyStart = Infinity;
    this.dirtyEnd = 0;
  }
}

/** The instance data of all the boxes that share one geometry, which are drawn in one call. */
export class BoxBuffer extends RowBuffer<BoxInstance> {
  constructor() {
    super(FLOATS_PER_BOX);
  }

  add(): BoxInstance {
    return this.insert(new BoxInstance(this, this.count));
  }
}

export interface BoxBuffers {
  readonly plain: BoxBuffer;
  /** The boxes that have an outline, and show through walls. */
  readonly trimmed: BoxBuffer;
  /** The models and textured boxes, with or without an outline. */
  readonly meshes: MeshParts;
}

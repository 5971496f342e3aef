/** Every line of a table has this many texels, each of four floats. */
export const TABLE_WIDTH = 1024;
export const FLOATS_PER_LINE = 4 * TABLE_WIDTH;

/** An array of floats that is copied to the GPU. Its length is a whole number of lines. */
export interface DataTable {
  readonly data: Float32Array;
  /** The floats from `dirtyStart` up to `dirtyEnd` have changed since `markUploaded`. */
  readonly dirtyStart: number;
  readonly dirtyEnd: number;
  markUploaded(): void;
}

/** A `DataTable` that is filled from its start, and is only ever emptied as a whole. */
export class AppendOnlyTable implements DataTable {
  data = new Float32Array(FLOATS_PER_LINE);
  dirtyStart = 0;
  /** The number of floats that are in use. */
  length = 0;

  get dirtyEnd(): number {
    return this.length;
  }

  /** Returns the offset of the first float that was added. */
  append(floats: ArrayLike<number>): number {
    const first = this.length;
    this.length += floats.length;
    if (this.length > this.data.length) {
      const larger = new Float32Array(2 ** Math.ceil(Math.log2(this.length)));
      larger.set(this.data);
      this.data = larger;
    }
    this.data.set(floats, first);
    return first;
  }

  /** Empties the table and gives its memory back. */
  clear(): void {
    if (this.data.length > FLOATS_PER_LINE) this.data = new Float32Array(FLOATS_PER_LINE);
    this.length = 0;
    this.dirtyStart = 0;
  }

  markUploaded(): void {
    this.dirtyStart = this.length;
  }
}

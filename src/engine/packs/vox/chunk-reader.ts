/** A reason that a .vox file cannot be used. Its message follows the file's name, as in "is cut short". */
export class VoxError extends Error {}

export function damaged(reason: string): VoxError {
  return new VoxError(`is damaged: ${reason}. Save it again from MagicaVoxel.`);
}

/** Longer strings are names and notes, which nothing reads. */
const MAX_READ_STRING = 64;

/** A cursor over one chunk of a .vox file. Reading past the chunk's end throws a `VoxError`. */
export class ChunkReader {
  private offset = 0;

  constructor(
    readonly id: string,
    private readonly content: Uint8Array,
  ) {}

  get remaining(): number {
    return this.content.length - this.offset;
  }

  /** Returns a view of the next bytes, and copies nothing. */
  bytes(length: number): Uint8Array {
    return this.content.subarray(this.skip(length), this.offset);
  }

  int(): number {
    const start = this.skip(4);
    const byte = (index: number) => (this.content[start + index] as number) << (8 * index);
    return byte(0) | byte(1) | byte(2) | byte(3);
  }

  /** Reads the length of a list, and checks that the chunk has room for so many items of `itemBytes` each. */
  count(itemBytes: number): number {
    const count = this.int();
    if (count < 0 || count * itemBytes > this.remaining) throw this.overrun();
    return count;
  }

  text(length: number): string {
    const start = this.skip(length);
    let text = "";
    for (let index = 0; index < Math.min(length, MAX_READ_STRING); index++)
      text += String.fromCharCode(this.content[start + index] as number);
    return text;
  }

  /** Reads a dictionary of strings, and keeps the entries that have these keys. */
  dictionary<Key extends string>(...keys: Key[]): Partial<Record<Key, string>> {
    const entries: Partial<Record<Key, string>> = {};
    for (let left = this.count(8); left > 0; left--) {
      const key = this.text(this.int()) as Key;
      const value = this.text(this.int());
      if (keys.includes(key)) entries[key] = value;
    }
    return entries;
  }

  /** Moves the cursor on, and returns where it was. */
  private skip(length: number): number {
    if (length < 0 || length > this.remaining) throw this.overrun();
    this.offset += length;
    return this.offset - length;
  }

  private overrun(): VoxError {
    return damaged(`its \`${this.id}\` chunk is shorter than what it says that it holds`);
  }
}

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

const Tag = { null: 1, true: 2, false: 3, number: 4, text: 5, list: 6, record: 7, state: 8, end: 9 } as const;

/** Mixed into integers, so that a small integer does not hash the same as a tag. */
const INTEGER_SALT = 0x2545f491;

/** A scratch buffer for reading the bits of a float. */
const bytes = new DataView(new ArrayBuffer(8));

const INITIAL_LANES = [0x243f6a88, 0x13198a2e] as const;

/**
 * An incremental 64-bit hash of JSON values, made of two 32-bit multiply-and-rotate lanes. It detects accidental
 * differences, and is not cryptographic.
 */
export class Hasher {
  private low: number = INITIAL_LANES[0];
  private high: number = INITIAL_LANES[1];
  /** A snapshot repeats the same few names thousands of times, so each string is hashed once and cached. */
  private readonly digests = new Map<string, readonly [number, number]>();

  add(value: Json): void {
    if (typeof value === "number") {
      // JSON has no negative zero, so it must hash as zero does.
      bytes.setFloat64(0, value + 0);
      this.mix(Tag.number);
      this.mix(bytes.getInt32(0));
      this.mix(bytes.getInt32(4));
    } else if (typeof value === "string") {
      this.addText(value);
    } else if (value === null || typeof value === "boolean") {
      this.mix(value === null ? Tag.null : value ? Tag.true : Tag.false);
    } else if (Array.isArray(value)) {
      this.mix(Tag.list + value.length * 8);
      for (const item of value) this.add(item);
    } else {
      const record = value as Record<string, Json>;
      const keys = Object.keys(record);
      this.mix(Tag.record + keys.length * 8);
      for (const key of keys) {
        this.addText(key);
        this.add(record[key] as Json);
      }
    }
  }

  /** Faster than `add` for integers, but does not give the same hash as `add`. */
  addNumber(value: number): void {
    if ((value | 0) === value) this.mix(value ^ INTEGER_SALT);
    else this.add(value);
  }

  /** Adds a separator, so that values before and after it cannot be confused. */
  mark(tag: "state" | "end"): void {
    this.mix(tag === "end" ? Tag.end : Tag.state);
  }

  finish(): string {
    for (let round = 0; round < 4; round++) this.mix(this.high >>> 7);
    return [this.high, this.low].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
  }

  addText(text: string): void {
    const digest = this.digests.get(text) ?? this.digestOf(text);
    this.mix(Tag.text + text.length * 8);
    this.mix(digest[0]);
    this.mix(digest[1]);
  }

  private digestOf(text: string): readonly [number, number] {
    const { low, high } = this;
    [this.low, this.high] = INITIAL_LANES;
    for (let index = 0; index < text.length; index++) this.mix(text.charCodeAt(index));
    const digest = [this.low, this.high] as const;
    this.digests.set(text, digest);
    [this.low, this.high] = [low, high];
    return digest;
  }

  private mix(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    const high = Math.imul(this.high + low, 0x85ebca6b);
    this.low = (low << 13) | (low >>> 19);
    this.high = high ^ (high >>> 15);
  }
}

/** Hashes a JSON value to sixteen hex digits. The order of an object's keys affects the result. */
export function hashOf(value: Json): string {
  const hasher = new Hasher();
  hasher.add(value);
  return hasher.finish();
}

import { hashOf } from "./hash.ts";

const TWO_TO_THE_53 = 9007199254740992;

/** A deterministic random number generator, using the splitmix64 algorithm. */
export class Random {
  constructor(
    /** The generator's entire state, which snapshots save. */
    public state: bigint,
  ) {}

  /** Derives an independent named stream from a seed. Drawing from one stream never affects another. */
  static stream(seed: number, name: string): Random {
    const scrambled = new Random(BigInt(seed)).next();
    return new Random(new Random(scrambled ^ BigInt(`0x${hashOf(name)}`)).next());
  }

  next(): bigint {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    const first = BigInt.asUintN(64, (this.state ^ (this.state >> 30n)) * 0xbf58476d1ce4e5b9n);
    const second = BigInt.asUintN(64, (first ^ (first >> 27n)) * 0x94d049bb133111ebn);
    return second ^ (second >> 31n);
  }

  /** A number from 0 up to but not including 1. */
  fraction(): number {
    return Number(this.next() >> 11n) / TWO_TO_THE_53;
  }

  /** A whole number from 0 up to but not including `count`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)];
  }

  /**
   * Picks an item in proportion to its weight, always with exactly one draw. Returns undefined if no item has any
   * weight.
   */
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T | undefined {
    let left = this.fraction() * items.reduce((total, item) => total + weightOf(item), 0);
    return items.find((item) => {
      left -= weightOf(item);
      return left < 0;
    });
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}

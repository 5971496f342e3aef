// Tells a leak from memory that only comes and goes.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MEGABYTE = 1024 * 1024;

setFlagsFromString("--expose-gc");
export const collect: () => void = runInNewContext("gc");

function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

export class HeapWatch {
  private readonly megabytes: number[] = [];

  /** Typed arrays count too. Their memory is given back only by the second collection. */
  sample(): void {
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    this.megabytes.push((heapUsed + arrayBuffers) / MEGABYTE);
  }

  /** Compares the last third of the samples with the middle one. The first is for caches to fill. */
  isFlat(mostMegabytes: number): boolean {
    const { megabytes } = this;
    const third = Math.ceil(megabytes.length / 3);
    const [middle, last] = [mean(megabytes.slice(third, 2 * third)), mean(megabytes.slice(-third))];
    console.log(`Heap in MB: ${megabytes.map((size) => size.toFixed(1)).join(", ")}`);
    console.log(`Its mean is ${middle.toFixed(1)} MB in the middle third, and ${last.toFixed(1)} MB in the last.`);
    return last - middle <= mostMegabytes;
  }
}

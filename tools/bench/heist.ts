import { GCProfiler, getHeapStatistics } from "node:v8";
import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const MEGABYTE = 1024 * 1024;

/** Two sneaking bots play the middle-sized ship. The time counts making the ship, and the bots' thinking. */
export function benchHeist(content: Content) {
  const play = (seed: number) =>
    simulate(content, { ...defaultJob(content), seed, crew: 2, style: "sneak", ticks: 48_000 });
  const profiler = new GCProfiler();
  profiler.start();
  play(0);
  const runs = SEEDS.map((seed) => {
    const started = performance.now();
    const played = (play(seed).game.tick / TICKS_PER_SECOND) * 1000;
    return { played, took: performance.now() - started };
  });
  // The heap is at its fullest just before each collection.
  const heaps = profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics.usedHeapSize);
  const total = (of: "played" | "took") => runs.reduce((sum, run) => sum + run[of], 0);
  return {
    timesRealTime: Math.round(total("played") / total("took")),
    slowestTimesRealTime: Math.round(Math.min(...runs.map(({ played, took }) => played / took))),
    peakHeapMegabytes: Math.round(Math.max(getHeapStatistics().used_heap_size, ...heaps) / MEGABYTE),
  };
}

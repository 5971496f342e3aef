import { describe, expect, it } from "vitest";
import { secondsToTicks, TICKS_PER_SECOND } from "../../../src/engine/core/time.ts";

describe("a duration in ticks", () => {
  it("rounds up, and is never negative", () => {
    expect([1, 0.026, 0.001, 0, -3].map(secondsToTicks)).toEqual([40, 2, 1, 0, 0]);
  });

  it("gains no tick from the error of a decimal fraction", () => {
    const counts = Array.from({ length: 4000 }, (_, ticks) => ticks);
    expect(counts.map((ticks) => secondsToTicks(ticks * (1 / TICKS_PER_SECOND)))).toEqual(counts);
  });
});

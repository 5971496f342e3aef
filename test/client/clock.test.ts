import { expect, test } from "vitest";
import { Clock } from "../../src/client/clock.ts";

test.each([1, 2, 24, 60, 144])("ten seconds are 400 ticks at %i frames a second", (rate) => {
  const clock = new Clock();
  const ticks = Array.from({ length: 10 * rate + 1 }, (_, frame) => [...clock.due((frame * 1000) / rate)]).flat();
  expect(ticks).toEqual(Array.from({ length: 400 }, (_, tick) => (tick + 1) * 25));
});

test("after a long stall it catches up one second, and no more", () => {
  const clock = new Clock();
  expect([...clock.due(0)]).toEqual([]);
  expect([...clock.due(60_000)]).toHaveLength(40);
});

test("no time passes while it is stopped, even if that happens among the ticks that are due", () => {
  const clock = new Clock();
  const ticks = [...clock.due(0)];
  for (const at of clock.due(500)) {
    ticks.push(at);
    clock.stop();
  }
  expect([...ticks, ...clock.due(9000), ...clock.due(9035)]).toEqual([25, 9025]);
  expect(clock.alpha(9035)).toBeCloseTo(0.4);
});

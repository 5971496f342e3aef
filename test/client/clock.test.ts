import { expect, test } from "vitest";
import { TickClock } from "../../src/client/app/tick-clock.ts";

test.each([1, 2, 24, 60, 144])("ten seconds are 400 ticks at %i frames a second", (rate) => {
  const clock = new TickClock();
  const ticks = Array.from({ length: 10 * rate + 1 }, (_, frame) => [...clock.dueTicks((frame * 1000) / rate)]).flat();
  expect(ticks).toEqual(Array.from({ length: 400 }, (_, tick) => (tick + 1) * 25));
});

test("after a long stall it catches up one second, and no more", () => {
  const clock = new TickClock();
  expect([...clock.dueTicks(0)]).toEqual([]);
  expect([...clock.dueTicks(60_000)]).toHaveLength(40);
});

test("no time passes while it is stopped, even if that happens among the ticks that are due", () => {
  const clock = new TickClock();
  const ticks = [...clock.dueTicks(0)];
  for (const at of clock.dueTicks(500)) {
    ticks.push(at);
    clock.stop();
  }
  expect([...ticks, ...clock.dueTicks(9000), ...clock.dueTicks(9035)]).toEqual([25, 9025]);
  expect(clock.alpha(9035)).toBeCloseTo(0.4);
});

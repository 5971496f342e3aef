import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { AtlasPacker } from "../../../src/client/hud/canvas/atlas-packer.ts";
import { wrapLines } from "../../../src/client/hud/canvas/text-renderer.ts";
import { isWithin } from "../../../src/client/hud/geometry.ts";
import { RecentCache } from "../../../src/client/render/recent-cache.ts";
import { overlaps } from "../../../src/engine/core/cell-geometry.ts";

test("what is shelved lies inside and apart, until there is no more room", () => {
  const whole = { x: 0, y: 0, width: 64, height: 48 };
  const size = fc.record({ width: fc.integer({ min: 1, max: 70 }), height: fc.integer({ min: 1, max: 20 }) });
  const property = fc.property(fc.array(size, { minLength: 30, maxLength: 60 }), (sizes) => {
    const shelves = new AtlasPacker(whole.width, whole.height);
    const placed = sizes.flatMap(({ width, height }) => {
      const spot = shelves.place(width, height);
      return spot ? [{ ...spot, width, height }] : [];
    });
    expect(placed.length).toBeGreaterThan(1);
    expect(placed.filter((rect) => !isWithin(rect, whole))).toEqual([]);
    expect(placed.filter((rect) => placed.some((other) => other !== rect && overlaps(rect, other)))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("a cache keeps what is still asked for, and lets the rest go", () => {
  const [cache, make] = [new RecentCache<object>(3), vi.fn(() => ({}))];
  const [health, once] = [cache.get("Health", make), cache.get("Once", make)];
  for (let metres = 0; metres < 20; metres++) {
    cache.get(`${metres} m`, make);
    expect(cache.get("Health", make)).toBe(health);
  }
  expect(make).toHaveBeenCalledTimes(22);
  expect(cache.get("Once", make)).not.toBe(once);
});

test.each([
  ["take the relic", ["take the ", "relic"]],
  ["unpronounceable a", ["unpronounceable ", "a"]],
  ["one\r\n\ntwo", ["one", "", "two"]],
  ["", [""]],
])("%j is broken into lines at spaces", (text, lines) => {
  expect(wrapLines(text, 10, ({ length }) => length)).toEqual(lines);
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Point } from "../../../src/engine/core/point.ts";
import { CellFlag } from "../../../src/engine/space/grid.ts";
import { castRay, inSight } from "../../../src/engine/space/raycast.ts";
import { anyPoint, anyRows, at, gridOf, SEEDED, SIZE } from "./maps.ts";

/** The share at which a segment enters a square that is `margin` bigger than a cell all round, or 1. */
function entry(from: Point, to: Point, cell: Point, margin: number): number {
  const slabs = (["x", "y"] as const).map((axis) =>
    [-margin, 1 + margin].map((edge) => (cell[axis] + edge - from[axis]) / (to[axis] - from[axis])),
  );
  const enters = Math.max(0, ...slabs.map((slab) => Math.min(...slab)));
  return enters <= Math.min(1, ...slabs.map((slab) => Math.max(...slab))) ? enters : 1;
}

describe("a ray", () => {
  it("stops where it enters the first cell with a flag of its mask", () => {
    const grid = gridOf("..c.#.");
    expect(castRay(grid, at(0.5, 0.5), at(5.5, 0.5), CellFlag.solid | CellFlag.opaque)).toBe(0.3);
    expect(castRay(grid, at(0.5, 0.5), at(5.5, 0.5), CellFlag.opaque)).toBe(0.7);
    expect(castRay(grid, at(0.5, 0.5), at(5.5, 0.5), CellFlag.gate)).toBe(1);
  });

  it("leaves the cell that it starts in", () => {
    expect(castRay(gridOf("#.."), at(0.5, 0.5), at(2.5, 0.5), CellFlag.solid)).toBe(1);
    expect(castRay(gridOf("#"), at(0.5, 0.5), at(0.5, 0.5), CellFlag.solid)).toBe(1);
  });

  it("stops at the edge of the grid", () => {
    expect(castRay(gridOf(".."), at(1, 0.5), at(-3, 0.5), CellFlag.solid)).toBe(0.25);
  });

  it("grazes one corner, but does not pass between two", () => {
    expect(castRay(gridOf(".#", ".."), at(0.5, 0.5), at(1.5, 1.5), CellFlag.solid)).toBe(1);
    expect(castRay(gridOf(".#", "#."), at(0.5, 0.5), at(1.5, 1.5), CellFlag.solid)).toBe(0.5);
    expect(castRay(gridOf("#.", ".#"), at(1.5, 0.5), at(0.5, 1.5), CellFlag.solid)).toBe(0.5);
  });

  it("stops where testing every cell says that it should", () => {
    fc.assert(
      fc.property(anyRows(".....#"), anyPoint, anyPoint, (rows, from, to) => {
        const grid = gridOf(...rows);
        const walls = Array.from({ length: SIZE * SIZE }, (_, index) => at(index % SIZE, Math.floor(index / SIZE)))
          .filter(({ x, y }) => grid.flagsAt(x, y) !== 0)
          .filter(({ x, y }) => x !== Math.floor(from.x) || y !== Math.floor(from.y));
        const firstEntry = (margin: number) => Math.min(1, ...walls.map((wall) => entry(from, to, wall, margin)));
        const share = castRay(grid, from, to, CellFlag.solid);
        expect(share).toBeGreaterThanOrEqual(firstEntry(1e-9));
        expect(share).toBeLessThanOrEqual(firstEntry(-1e-9));
      }),
      SEEDED,
    );
  });
});

describe("sight", () => {
  it("passes windows and low crates, but not smoke or closed doors", () => {
    const seenThrough = [..."wcd~D#"].filter((cell) => inSight(gridOf(`.${cell}.`), at(0.5, 0.5), at(2.5, 0.5)));
    expect(seenThrough).toEqual([..."wcd"]);
  });

  it("reaches a closed door itself", () => {
    expect(inSight(gridOf("~.D"), at(0.5, 0.5), at(2.5, 0.5))).toBe(true);
  });

  it("does not pass the crack between two corners", () => {
    expect(inSight(gridOf(".#", "#."), at(0.5, 0.5), at(1, 1))).toBe(false);
  });

  it("is the same both ways", () => {
    fc.assert(
      fc.property(anyRows(".....#"), anyPoint, anyPoint, (rows, a, b) => {
        expect(inSight(gridOf(...rows), a, b)).toBe(inSight(gridOf(...rows), b, a));
      }),
      SEEDED,
    );
  });
});

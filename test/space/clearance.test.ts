import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { blocksPaths, Clearance, MOST_CLEARANCE } from "../../src/space/clearance.ts";
import { anyCell, anyRows, at, cellOf, gapAt, gridOf, openGrid, SEEDED } from "./maps.ts";

function metresAt(clearance: Clearance, x: number, y: number): number {
  return Math.sqrt(clearance.squaredAt(x * 2, y * 2)) / 2;
}

describe("clearance", () => {
  it("is half a metre in the middle of a doorway, even a closed one", () => {
    const clearance = new Clearance(gridOf("...", "#D#", "..."));
    expect([1, 1.5, 2].map((x) => metresAt(clearance, x, 1.5))).toEqual([0, 0.5, 0]);
  });

  it("is not measured again when a door opens", () => {
    const grid = gridOf("...", "#D#", "...");
    const clearance = new Clearance(grid);
    grid.edit({ x: 1, y: 1, cell: cellOf("d") });
    expect(clearance.revision).toBe(0);
  });

  it("is measured again only around an edit", () => {
    const looksOn = (size: number) => {
      const grid = openGrid(size);
      const clearance = new Clearance(grid);
      const looks = vi.spyOn(grid, "flagsAt");
      grid.edit({ x: 10, y: 10, cell: cellOf("c") });
      expect(metresAt(clearance, 14.5, 10.5)).toBe(3.5);
      return looks.mock.calls.length;
    };
    expect(looksOn(60)).toBe(looksOn(20));
  });

  it("is the distance to the nearest blocking cell, after any edits", () => {
    const anyMap = fc.oneof(anyRows(".....#D"), anyRows("."));
    fc.assert(
      fc.property(anyMap, fc.array(fc.tuple(anyCell, fc.constantFrom(..."..#D"))), (rows, edits) => {
        const grid = gridOf(...rows);
        const clearance = new Clearance(grid);
        for (const [cell, symbol] of edits) grid.edit({ ...cell, cell: cellOf(symbol) });
        const points = Array.from({ length: clearance.width * clearance.height }, (_, index) =>
          at((index % clearance.width) / 2, Math.floor(index / clearance.width) / 2),
        );
        const expected = points.map((point) => Math.min(MOST_CLEARANCE, gapAt(grid, point, blocksPaths)));
        expect(points.map(({ x, y }) => metresAt(clearance, x, y))).toEqual(expected);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

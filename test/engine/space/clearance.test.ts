import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blocksPaths, ClearanceMap, clearanceSize } from "../../../src/engine/space/clearance.ts";
import { anyCell, anyRows, at, cellOf, gapAt, gridOf, SEEDED } from "./maps.ts";

describe("clearance", () => {
  it("leaves a body a metre wide just the middle of a doorway, even a closed one", () => {
    const { lattice } = new ClearanceMap(gridOf("...", "#D#", "..."), clearanceSize(0.5));
    expect([2, 3, 4].map((i) => lattice.isOpen(3 * lattice.width + i))).toEqual([false, true, false]);
  });

  it("opens the places that are a radius from every blocking cell, after any edits", () => {
    const anyMap = fc.oneof(anyRows(".....#D"), anyRows("."));
    const anyEdits = fc.array(fc.tuple(anyCell, fc.constantFrom(..."..#D")));
    fc.assert(
      fc.property(anyMap, anyEdits, fc.constantFrom(0.01, 0.5, 0.6, 1, 1.2, 4), (rows, edits, radius) => {
        const grid = gridOf(...rows);
        const clearance = new ClearanceMap(grid, clearanceSize(radius));
        for (const [{ x, y }, symbol] of edits) {
          if (blocksPaths(grid.flagsAt(x, y)) !== (symbol === "#")) clearance.setBlocked(x, y, symbol === "#");
          grid.edit({ x, y, cell: cellOf(symbol) });
        }
        const { width, height } = clearance.lattice;
        const cells = Array.from({ length: width * height }, (_, cell) => cell);
        const hasRoom = (cell: number) =>
          gapAt(grid, at((cell % width) / 2, Math.floor(cell / width) / 2), blocksPaths) >= radius;
        expect(cells.map((cell) => clearance.lattice.isOpen(cell))).toEqual(cells.map(hasRoom));
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { pointAhead } from "../../../src/engine/core/angle.ts";
import { distance } from "../../../src/engine/core/point.ts";
import { CellFlag } from "../../../src/engine/space/grid.ts";
import { propagateSound } from "../../../src/engine/space/sound-propagation.ts";
import { anyCell, anyRows, at, costsFrom, gridOf, openGrid, SEEDED } from "./maps.ts";

describe("sound", () => {
  it("fades by the straight distance in the open, in every direction", () => {
    const source = at(10.2, 10.9);
    const left = propagateSound(openGrid(21), source, 8);
    for (let degrees = 0; degrees < 360; degrees += 7) {
      expect(left(pointAhead(source, degrees, 7.9))).toBeCloseTo(0.1, 9);
      expect(left(pointAhead(source, degrees, 8.1))).toBeCloseTo(-0.1, 9);
    }
  });

  it("goes the long way round a wall", () => {
    const grid = gridOf(".#.", ".#.", ".#.", "...");
    // The way round by the very corners is 6.1 m.
    expect(propagateSound(grid, at(0.5, 0.5), 6)(at(2.5, 0.5))).toBeLessThan(0);
    expect(propagateSound(grid, at(0.5, 0.5), 7)(at(2.5, 0.5))).toBeGreaterThan(0);
  });

  it("passes crates, smoke and open doors, but not walls or windows", () => {
    const heardThrough = [..."c~d#w"].filter(
      (cell) => propagateSound(gridOf(`.${cell}.`), at(0.5, 0.5), 99)(at(2.5, 0.5)) > 0,
    );
    expect(heardThrough).toEqual([..."c~d"]);
  });

  it("does not leak between cells that touch at a corner", () => {
    expect(propagateSound(gridOf(".#", "#."), at(0.5, 0.5), 99)(at(1.5, 1.5))).toBeLessThan(0);
  });

  it("loses five metres at each closed door", () => {
    const left = propagateSound(gridOf(".D.D."), at(0.5, 0.5), 20);
    expect([left(at(2.5, 0.5)), left(at(4.5, 0.5))]).toEqual([13, 6]);
  });

  it("goes round a closed door when that is shorter", () => {
    expect(propagateSound(gridOf(".D.", "..."), at(0.5, 0.5), 10)(at(2.5, 0.5))).toBeCloseTo(10 - 2 * Math.SQRT2);
  });

  it("is not muffled by the door that makes it or hears it", () => {
    expect(propagateSound(gridOf("..D.."), at(2.5, 0.5), 3)(at(0.5, 0.5))).toBe(1);
    expect(propagateSound(gridOf("..D.."), at(0.5, 0.5), 3)(at(2.5, 0.5))).toBe(1);
  });

  it("looks at no more cells on a big grid than on a small one", () => {
    const looksOn = (size: number) => {
      const grid = openGrid(size);
      const looks = vi.spyOn(grid, "flagsAt");
      propagateSound(grid, at(10, 10), 4);
      return looks.mock.calls.length;
    };
    expect(looksOn(200)).toBe(looksOn(20));
  });

  it("travels no less than the straight line, and no more than a walk from cell to cell", () => {
    fc.assert(
      fc.property(anyRows("...##"), anyCell, anyCell, (rows, a, b) => {
        const grid = gridOf(...rows);
        const isOpen = (x: number, y: number) => !(grid.flagsAt(x, y) & CellFlag.sealed);
        fc.pre(isOpen(a.x, a.y) && isOpen(b.x, b.y));
        const walk = costsFrom(a, isOpen)(b);
        const reach = Math.min(walk, 200);
        const left = propagateSound(grid, at(a.x + 0.5, a.y + 0.5), reach)(at(b.x + 0.5, b.y + 0.5));
        expect(left > -1e-9).toBe(walk < Infinity);
        expect(left).toBeLessThan(reach - distance(a, b) + 1e-9);
      }),
      SEEDED,
    );
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distance, lerpPoint, type Point } from "../../../src/engine/core/point.ts";
import { fits, fitsAlong, slide } from "../../../src/engine/space/collision.ts";
import { CellFlag, type Grid } from "../../../src/engine/space/grid.ts";
import { anyPoint, anyRows, at, gapAt, gridOf, joined, near, openGrid, SEEDED } from "./maps.ts";

/** Where a body is at the start, and after each of `ticks` equal steps. */
function trail(grid: Grid, from: Point, radius: number, dx: number, dy: number, ticks: number): Point[] {
  const places = [from];
  for (let tick = 0; tick < ticks; tick++) places.push(slide(grid, places.at(-1) ?? from, radius, dx, dy));
  return places;
}

describe("a sliding body", () => {
  const doorway = gridOf(".....", ".....", "##.##", ".....", ".....");

  it("goes the whole way in the open", () => {
    expect(slide(openGrid(5), at(1, 1), 0.3, 2.5, 0.75)).toEqual(near(3.5, 1.75));
  });

  it("keeps its speed along a wall, across the seams of cells", () => {
    expect(slide(gridOf("######", "......"), at(0.5, 1.3), 0.3, 4, -2)).toEqual(near(4.5, 1.3));
  });

  it("comes to rest in a corner", () => {
    expect(slide(openGrid(3), at(1, 1.5), 0.3, -5, -5)).toEqual(near(0.3, 0.3));
  });

  it("stops at a wall however long its step", () => {
    expect(slide(gridOf("..#.."), at(0.5, 0.5), 0.3, 1e12, 0)).toEqual(near(1.7, 0.5));
    expect(slide(gridOf(".#", "#."), at(0.5, 0.5), 0, 9, 9)).toEqual(near(0.99, 0.99));
  });

  it.each([2.02, 2.15, 2.5, 2.85, 2.98])("slips into a doorway from x = %d, with no jumps", (x) => {
    const places = trail(doorway, at(x, 1), 0.3, 0, 0.1, 35);
    expect(places.at(-1)?.y).toBeGreaterThan(3.3);
    for (const [tick, place] of places.entries()) expect(distance(place, places[tick - 1] ?? place)).toBeLessThan(0.11);
  });

  it("finds a doorway while it is pressed along the wall", () => {
    expect(trail(doorway, at(0.5, 1.7), 0.3, 0.07, 0.07, 60).at(-1)?.y).toBeGreaterThan(3);
  });

  it("passes a doorway of its own width, and no narrower one", () => {
    expect(slide(doorway, at(2.4, 1), 0.5, 0, 3).y).toBeGreaterThan(3.5);
    expect(slide(doorway, at(2.4, 1), 0.52, 0, 3).y).toBeLessThan(2);
  });

  it("is pushed out of a door that closes on its edge", () => {
    expect(slide(gridOf(".D."), at(0.95, 0.5), 0.3, 0, 0)).toEqual(near(0.7, 0.5));
    expect(slide(gridOf(".D."), at(0.95, 0.5), 0.3, 0.1, 0)).toEqual(near(0.7, 0.5));
  });

  it("walks out from under a crate, but not into the wall behind it", () => {
    const grid = gridOf("..c#.");
    expect(slide(grid, at(2.5, 0.5), 0.3, -2, 0).x).toBeLessThan(1);
    expect(slide(grid, at(2.5, 0.5), 0.3, 2, 0)).toEqual(near(2.7, 0.5));
  });

  it("works its way out of a gap that has become too narrow", () => {
    const grid = gridOf("##....", "......", "cc....");
    expect(fits(grid, trail(grid, at(1, 1.5), 0.7, 0.1, 0.01, 25).at(-1) ?? at(1, 1.5), 0.7)).toBe(true);
  });
});

describe("on random maps", () => {
  const anyMap = anyRows("......#").map((rows) => gridOf(...rows));
  const anyRadius = fc.constantFrom(0.05, 0.3, 0.5, 0.8);
  const isSolid = (flags: number) => (flags & CellFlag.solid) !== 0;

  it("a body fits where the nearest solid cell is at least its radius away", () => {
    fc.assert(
      fc.property(anyMap, anyPoint, anyRadius, (grid, point, radius) => {
        expect(fits(grid, point, radius)).toBe(gapAt(grid, point, isSolid) > radius - 1e-9);
      }),
      SEEDED,
    );
  });

  it("a body fits along a segment when it fits at every point of it", () => {
    fc.assert(
      fc.property(anyMap, anyPoint, anyPoint, anyRadius, (grid, a, toward, radius) => {
        fc.pre(fits(grid, a, radius));
        const b = lerpPoint(a, toward, 0.4);
        const fitsThroughout = (size: number) =>
          Array.from({ length: 501 }, (_, step) => lerpPoint(a, b, step / 500)).every((point) =>
            fits(grid, point, size),
          );
        // The samples may miss the tightest spot by up to a centimetre.
        if (fitsAlong(grid, a, b, radius)) expect(fitsThroughout(radius)).toBe(true);
        else expect(fitsThroughout(radius + 0.01)).toBe(false);
      }),
      SEEDED,
    );
  });

  it("no step takes a body through a wall, or into one that it was clear of", () => {
    const anyMaze = anyRows("...##").map((rows) => gridOf(...rows));
    fc.assert(
      fc.property(fc.oneof(anyMap, anyMaze), anyPoint, anyPoint, anyRadius, (grid, from, to, radius) => {
        const end = slide(grid, from, radius, to.x - from.x, to.y - from.y);
        expect(joined(grid, from, end, CellFlag.solid)).toBe(true);
        if (fits(grid, from, radius)) expect(fits(grid, end, radius)).toBe(true);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

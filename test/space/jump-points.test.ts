import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distance } from "../../src/core/point.ts";
import { type Passability, shortestRoute } from "../../src/space/jump-points.ts";
import { anyCell, anyRows, at, costsFrom, lengthOf, SEEDED } from "./maps.ts";

function mapOf(...rows: string[]): Passability {
  return { width: rows[0]?.length ?? 0, isOpen: (x, y) => rows[y]?.[x] === "." };
}

describe("jump point search", () => {
  it("gives one cell when the start is the goal", () => {
    expect(shortestRoute(mapOf("."), at(0, 0), at(0, 0))).toEqual([at(0, 0)]);
  });

  it("cuts no corners", () => {
    expect(shortestRoute(mapOf(".#", ".."), at(0, 0), at(1, 1))).toEqual([at(0, 0), at(0, 1), at(1, 1)]);
    expect(shortestRoute(mapOf(".#", "#."), at(0, 0), at(1, 1))).toBeUndefined();
  });

  it("finds a legal route as short as an exhaustive search does", () => {
    fc.assert(
      fc.property(fc.oneof(anyRows("..#"), anyRows("......#")), anyCell, anyCell, (rows, start, goal) => {
        const map = mapOf(...rows);
        fc.pre(map.isOpen(start.x, start.y));
        const route = shortestRoute(map, start, goal);
        expect(route ? lengthOf(route) : Infinity).toBeCloseTo(costsFrom(start, map.isOpen)(goal), 9);
        for (const [index, cell] of route?.entries() ?? []) {
          const before = route?.[index - 1] ?? start;
          expect(distance(before, cell)).toBeLessThan(1.5);
          expect(map.isOpen(cell.x, cell.y) && map.isOpen(before.x, cell.y) && map.isOpen(cell.x, before.y)).toBe(true);
        }
      }),
      SEEDED,
    );
  });
});

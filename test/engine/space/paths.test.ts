import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { distance, type Point } from "../../../src/engine/core/point.ts";
import { fits, slide } from "../../../src/engine/space/collision.ts";
import { CellFlag, type Grid } from "../../../src/engine/space/grid.ts";
import { JumpPointSearch } from "../../../src/engine/space/jump-point-search.ts";
import { NavLattice } from "../../../src/engine/space/nav-lattice.ts";
import { Pathfinder, type PathOptions } from "../../../src/engine/space/pathfinder.ts";
import { anyCell, anyPoint, anyRows, at, cellOf, gridOf, joined, lengthOf, near, openGrid, SEEDED } from "./maps.ts";

const radius = 0.3;

function pathOn(grid: Grid, from: Point, to: Point, options: Partial<PathOptions> = {}): Point[] | undefined {
  return new Pathfinder(grid).path(from, to, { radius, ...options });
}

/** Walks a path in steps of 0.1 m, and says whether each waypoint was reached with at most `spare` steps wasted. */
function walks(grid: Grid, from: Point, path: readonly Point[], size: number, spare = 0): boolean {
  let body = from;
  return path.every((waypoint) => {
    for (let steps = Math.ceil(distance(body, waypoint) / 0.1) + spare; steps > 0; steps--) {
      const share = Math.min(1, 0.1 / distance(body, waypoint));
      body = slide(grid, body, size, (waypoint.x - body.x) * share, (waypoint.y - body.y) * share);
    }
    return distance(body, waypoint) < 1e-6;
  });
}

describe("a path", () => {
  it("is just the goal when nothing is in the way", () => {
    expect(pathOn(openGrid(5), at(0.7, 0.4), at(4.1, 3.3))).toEqual([at(4.1, 3.3)]);
  });

  it("goes round a wall in a few straight legs", () => {
    const grid = gridOf("...#...", "...#...", "...#...", ".......");
    const path = pathOn(grid, at(0.5, 0.5), at(6.5, 0.5)) ?? [];
    expect(path.at(-1)).toEqual(at(6.5, 0.5));
    expect(path.length).toBeLessThanOrEqual(3);
    // Hugging both corners would take 8.56 m.
    expect(lengthOf([at(0.5, 0.5), ...path])).toBeLessThan(8.56 * 1.1);
  });

  it("leads through a closed door", () => {
    expect(pathOn(gridOf(".#.", ".D.", ".#."), at(0.5, 1.5), at(2.5, 1.5))).toEqual([at(2.5, 1.5)]);
  });

  it("avoids a barred door, even an open one", () => {
    const grid = gridOf(".d.", ".#.", ".D.");
    const path = pathOn(grid, at(0.5, 0.5), at(2.5, 0.5), { barred: [at(1.5, 0.5)] }) ?? [];
    expect(path.at(-1)).toEqual(at(2.5, 0.5));
    expect(walks(gridOf(".#.", ".#.", "..."), at(0.5, 0.5), path, radius)).toBe(true);
    expect(pathOn(grid, at(0.5, 0.5), at(2.5, 0.5), { barred: [at(1.5, 0.5), at(1.5, 2.5)] })).toBeUndefined();
  });

  it("takes a big body past the narrow gap to the wide one", () => {
    const grid = gridOf("...#...", ".......", "...#...", "...#...", ".......", ".......");
    const [from, to] = [at(1.5, 1.5), at(5.5, 1.5)];
    expect(pathOn(grid, from, to, { radius: 0.5 })).toEqual([to]);
    const path = pathOn(grid, from, to, { radius: 0.9 }) ?? [];
    expect(Math.max(...path.map(({ y }) => y))).toBe(5);
    expect(pathOn(grid, from, to, { radius: 1.1 })).toBeUndefined();
  });

  it("does not slip between cells that touch at a corner", () => {
    expect(pathOn(gridOf(".#", "#."), at(0.5, 0.5), at(1.5, 1.5), { radius: 0 })).toBeUndefined();
  });

  it("lets a body out from under a crate on the side that leads to the goal", () => {
    const grid = gridOf("...c...");
    expect(pathOn(grid, at(3.5, 0.5), at(0.5, 0.5))?.at(-1)).toEqual(at(0.5, 0.5));
    expect(pathOn(grid, at(3.5, 0.5), at(6.5, 0.5))?.at(-1)).toEqual(at(6.5, 0.5));
  });
});

describe("a goal that the body cannot get to", () => {
  it("is approached as nearly as a wall allows", () => {
    expect(pathOn(openGrid(5), at(0.5, 3.5), at(3.2, 0.1))).toEqual([near(3.2, 0.3)]);
  });

  it("is approached on the walker's side of a crate, if that is near enough", () => {
    const grid = gridOf(".....", "..c..", ".....");
    expect(pathOn(grid, at(0.5, 1.5), at(2.5, 1.5), { within: 0.8 })).toEqual([near(1.7, 1.5)]);
    expect(pathOn(grid, at(4.5, 1.5), at(2.5, 1.5), { within: 0.8 })).toEqual([near(3.3, 1.5)]);
    expect(pathOn(grid, at(4.5, 1.5), at(2.5, 1.5), { within: 0.7 })).toBeUndefined();
  });

  it("is approached across a low crate, but not through a wall, a window or a barred door", () => {
    const across = (between: string, barred: Point[] = []) =>
      pathOn(gridOf(`..${between}..`), at(0.5, 0.5), at(3.5, 0.5), { within: 3, barred });
    expect(across("c")).toEqual([near(1.7, 0.5)]);
    expect(across("#")).toBeUndefined();
    expect(across("w")).toBeUndefined();
    expect(across("D", [at(2.5, 0.5)])).toBeUndefined();
  });

  it("has no path if it is far off the grid", () => {
    expect(pathOn(openGrid(3), at(1.5, 1.5), at(-1e9, 1e9))).toBeUndefined();
  });

  it("is turned down without a search", () => {
    const navigator = new Pathfinder(gridOf(...Array<string>(40).fill(`${".".repeat(36)}#...`)));
    const searches = vi.spyOn(JumpPointSearch.prototype, "route");
    expect(navigator.path(at(1.5, 1.5), at(38.5, 38.5), { radius })).toBeUndefined();
    expect(searches).not.toHaveBeenCalled();
    searches.mockRestore();
  });
});

it("an edit, a search nearby and a failed one take the same work on a grid of any size", () => {
  const looksOn = (size: number) => {
    const grid = openGrid(size);
    const navigator = new Pathfinder(grid);
    const wall = (x: number, y: number) => grid.edit({ x, y, cell: cellOf("#") });
    const ask = (barred: Point[] = []) => navigator.path(at(70.5, 72.5), at(74.5, 72.5), { radius, barred });
    wall(73, 72);
    ask();
    const looks = [vi.spyOn(NavLattice.prototype, "isOpen"), vi.spyOn(NavLattice.prototype, "successors")];
    wall(74, 71);
    wall(74, 73);
    expect(ask()?.at(-1)).toEqual(at(74.5, 72.5));
    expect(ask([at(75.5, 72.5)])).toBeUndefined();
    const counts = looks.map(({ mock }) => mock.calls.length);
    vi.restoreAllMocks();
    return counts;
  };
  expect(looksOn(300)).toEqual(looksOn(150));
});

describe("on random maps", () => {
  const anyRadius = fc.constantFrom(0.1, 0.3, 0.45, 0.5, 0.6, 0.7, 1);

  it("a body that fits a doorway gets to exactly the free places that are joined to its own", () => {
    fc.assert(
      fc.property(anyRows(".....#c"), anyPoint, anyPoint, fc.constantFrom(0.1, 0.3, 0.5), (rows, from, to, size) => {
        const grid = gridOf(...rows);
        fc.pre(fits(grid, from, size) && fits(grid, to, size));
        const end = pathOn(grid, from, to, { radius: size, within: 0 })?.at(-1);
        expect(end).toEqual(joined(grid, from, to, CellFlag.solid) ? to : undefined);
      }),
      SEEDED,
    );
  });

  it("every path can be walked without losing a step, and ends near enough", () => {
    fc.assert(
      fc.property(anyRows("...........#c"), anyPoint, anyPoint, anyRadius, (rows, from, to, size) => {
        const grid = gridOf(...rows);
        const path = fits(grid, from, size) && pathOn(grid, from, to, { radius: size, within: 1.5 });
        fc.pre(Boolean(path));
        if (!path) return;
        expect(walks(grid, from, path, size)).toBe(true);
        expect(distance(path.at(-1) ?? from, to)).toBeLessThan(1.5 + 1e-6);
      }),
      SEEDED,
    );
  });

  it("a body that starts overlapping something can still walk its path", () => {
    fc.assert(
      fc.property(anyRows(".....#c"), anyPoint, anyPoint, (rows, from, to) => {
        const grid = gridOf(...rows);
        fc.pre(!fits(grid, from, radius));
        expect(walks(grid, from, pathOn(grid, from, to) ?? [], radius, 10)).toBe(true);
      }),
      SEEDED,
    );
  });

  it("barring the doors gives the same paths as walling them up", () => {
    fc.assert(
      fc.property(anyRows("...........#D"), anyPoint, anyPoint, anyRadius, (rows, from, to, size) => {
        const barred = rows.flatMap((row, y) =>
          [...row].flatMap((cell, x) => (cell === "D" ? at(x + 0.5, y + 0.5) : [])),
        );
        const walled = gridOf(...rows.map((row) => row.replaceAll("D", "#")));
        const expected = pathOn(walled, from, to, { radius: size });
        expect(pathOn(gridOf(...rows), from, to, { radius: size, barred })).toEqual(expected);
      }),
      SEEDED,
    );
  });

  it("a navigator that has seen edits and other walkers answers as a fresh one does", () => {
    const anyTurn = fc.tuple(anyCell, fc.constantFrom(..."..#Dc"), anyPoint, anyPoint, anyRadius, fc.array(anyCell));
    fc.assert(
      fc.property(anyRows(".......#D"), fc.array(anyTurn), (rows, turns) => {
        const grid = gridOf(...rows);
        const navigator = new Pathfinder(grid);
        for (const [cell, symbol, from, to, size, barred] of turns) {
          navigator.path(to, from, { radius: size, barred });
          grid.edit({ ...cell, cell: cellOf(symbol) });
          for (const options of [{ radius: size }, { radius: size, barred }]) {
            expect(navigator.path(from, to, options)).toEqual(pathOn(grid, from, to, options));
          }
        }
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });
});

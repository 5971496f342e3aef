import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Point } from "../../../src/engine/core/point.ts";
import { ConnectedRegions } from "../../../src/engine/space/connected-regions.ts";
import { JumpPointSearch } from "../../../src/engine/space/jump-point-search.ts";
import { MinHeap } from "../../../src/engine/space/min-heap.ts";
import { type LatticeBounds, NavLattice } from "../../../src/engine/space/nav-lattice.ts";
import { at, lengthOf, SEEDED } from "./maps.ts";

function isOpen(lattice: NavLattice, x: number, y: number): boolean {
  return lattice.isOpen(y * lattice.width + x);
}

function mayStep(lattice: NavLattice, { x, y }: Point, dx: number, dy: number): boolean {
  return isOpen(lattice, x + dx, y + dy) && isOpen(lattice, x + dx, y) && isOpen(lattice, x, y + dy);
}

function openLattice(width: number, height: number): NavLattice {
  const lattice = new NavLattice(width, height);
  lattice.update({ left: 0, top: 0, right: width, bottom: height }, () => true);
  return lattice;
}

function dijkstra(lattice: NavLattice, start: Point): (cell: Point) => number {
  const costs = new Float64Array(lattice.width * lattice.height).fill(Infinity);
  const costOf = ({ x, y }: Point) => costs[y * lattice.width + x] as number;
  const open = new MinHeap<Point>();
  const offer = (cell: Point, cost: number) => {
    if (cost >= costOf(cell)) return;
    costs[cell.y * lattice.width + cell.x] = cost;
    open.push(cell, cost);
  };
  offer(start, 0);
  for (let here = open.pop(); here; here = open.pop()) {
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (mayStep(lattice, here, dx, dy)) offer(at(here.x + dx, here.y + dy), costOf(here) + Math.hypot(dx, dy));
      }
    }
  }
  return costOf;
}

/** Whether each leg is straight or diagonal, over open cells, and cuts no corner. */
function isLegal(lattice: NavLattice, route: readonly Point[]): boolean {
  return route.every((to, index) => {
    const from = route[index - 1] ?? to;
    const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    for (let here = from; here.x !== to.x || here.y !== to.y; here = at(here.x + dx, here.y + dy)) {
      if (!mayStep(lattice, here, dx, dy)) return false;
    }
    return true;
  });
}

/** Boxes to close and open in turn, and cells to find routes between. */
function anyStory(width: number, height: number, longestWall: number) {
  const anyCell = fc.record({ x: fc.integer({ min: 1, max: width - 2 }), y: fc.integer({ min: 1, max: height - 2 }) });
  const anyBox = fc.tuple(anyCell, fc.nat(longestWall), fc.boolean()).map(
    ([{ x, y }, length, across]): LatticeBounds => ({
      left: x,
      top: y,
      right: across ? x + length : x,
      bottom: across ? y : y + length,
    }),
  );
  const edits = fc.array(fc.tuple(anyBox, fc.nat(4)), { maxLength: 30, size: "max" });
  const turn = fc.tuple(edits, anyCell, fc.array(anyCell, { minLength: 8, maxLength: 8 }));
  return fc.noBias(
    fc.record({ width: fc.constant(width), height: fc.constant(height), turns: fc.tuple(turn, turn, turn) }),
  );
}

describe("jump point search", () => {
  it("goes nowhere when the start is the goal", () => {
    expect(new JumpPointSearch(openLattice(3, 3)).route(at(1, 1), at(1, 1))?.at(-1)).toEqual(at(1, 1));
  });

  it("cuts no corners", () => {
    const lattice = openLattice(4, 4);
    const close = (x: number, y: number) => lattice.update({ left: x, top: y, right: x, bottom: y }, () => false);
    const route = () => new JumpPointSearch(lattice).route(at(1, 1), at(2, 2));
    close(2, 1);
    expect(lengthOf(route() ?? [])).toBe(2);
    close(1, 2);
    expect(route()).toBeUndefined();
  });

  // The larger ones span several blocks of regions, and are longer than the longest run and the longest diagonal.
  const stories = [anyStory(14, 14, 0), anyStory(70, 70, 50), anyStory(240, 9, 3), anyStory(9, 240, 3)];

  it("finds a legal route as short as Dijkstra's, just where the regions promise one, after any edits", () => {
    fc.assert(
      fc.property(fc.oneof(...stories), ({ width, height, turns }) => {
        const lattice = openLattice(width, height);
        const [search, regions] = [new JumpPointSearch(lattice), new ConnectedRegions(lattice)];
        for (const [edits, start, goals] of turns) {
          for (const [box, die] of edits) {
            lattice.update(box, () => die === 0);
            regions.invalidate(box);
          }
          if (!isOpen(lattice, start.x, start.y)) continue;
          const costOf = dijkstra(lattice, start);
          for (const goal of goals.filter(({ x, y }) => isOpen(lattice, x, y))) {
            const route = search.route(start, goal);
            expect(route ? lengthOf(route) : Infinity).toBeCloseTo(costOf(goal), 9);
            expect(regions.areConnected(start, goal)).toBe(route !== undefined);
            if (route) expect([route[0], route.at(-1), isLegal(lattice, route)]).toEqual([start, goal, true]);
          }
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});

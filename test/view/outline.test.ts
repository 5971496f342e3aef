import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, type Point } from "../../src/core/point.ts";
import { Flag } from "../../src/space/grid.ts";
import { inSight } from "../../src/space/sight.ts";
import { Blocks } from "../../src/view/world/floor/blocks.ts";
import { Brush, disc, FLOATS_PER_VERTEX, Stroke } from "../../src/view/world/floor/brush.ts";
import { mayMeet, type Outline, outlineOf } from "../../src/view/world/floor/outline.ts";
import { Outlines } from "../../src/view/world/floor/outlines.ts";
import { at, cellOf, gridOf, openGrid } from "../space/maps.ts";

function covers({ beam, ends }: Outline, point: Point): boolean {
  const leftOf = (a: Point, b: Point) => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) > 0;
  return ends.some((end, index) => {
    const last = ends[index - 1];
    return last && leftOf(beam, last) && leftOf(last, end) && leftOf(end, beam);
  });
}

const twoRooms = () => gridOf("#########", "#...#...#", "#...D...#", "#...#...#", "#########");

test("an outline covers exactly the floor that the game says is in sight", () => {
  const SIZE = 12;
  const symbols = fc.array(fc.constantFrom(..."......#Dw"), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });
  const cell = fc.integer({ min: 0, max: SIZE - 1 });
  // Bodies start in the middles of cells, from where many corners line up.
  const within = fc.constantFrom(0.5, 0.31, 0.83);
  const property = fc.property(symbols, cell, cell, within, within, fc.nat(359), (all, x, y, dx, dy, facing) => {
    const grid = gridOf(...Array.from({ length: SIZE }, (_, row) => all.slice(row * SIZE, (row + 1) * SIZE).join("")));
    const beam = disc(at(x + dx, y + dy), 7, facing);
    const outline = outlineOf(grid, beam);
    for (let index = 0; index < SIZE * SIZE; index++) {
      const point = at((index % SIZE) + 0.41372, Math.floor(index / SIZE) + 0.67219);
      if (distance(beam, point) > 7 || grid.flagsAt(Math.floor(point.x), Math.floor(point.y)) & Flag.opaque) continue;
      expect(covers(outline, point), `${point.x}, ${point.y}`).toBe(inSight(grid, beam, point));
    }
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
});

test("a cone covers only its own angle, even across east", () => {
  const outline = outlineOf(openGrid(21), { x: 10.5, y: 10.5, reach: 8, facing: 350, angle: 100 });
  const points = [at(15, 10.4), at(15, 13), at(15, 15), at(13.5, 6), at(12, 5), at(6, 10.4)];
  expect(points.map((point) => covers(outline, point))).toEqual([true, true, false, true, false, false]);
});

test("a room's walls are seen to their corners, and the next room's are not", () => {
  const { blocks } = outlineOf(twoRooms(), disc(at(2.5, 2.5), 18));
  const rows = [0, 1, 2, 3, 4].map((y) => [..."012345678"].map((x) => (blocks.has(y * 9 + +x) ? "#" : ".")).join(""));
  expect(rows).toEqual(["#####....", "#...#....", "#...#....", "#...#....", "#####...."]);
});

test("an outline is kept until a door opens, and then reaches the next room", () => {
  const grid = twoRooms();
  const outlines = new Outlines(grid);
  const [owner, beam] = [{}, disc(at(2.5, 2.5), 9)];
  const neighbour = outlineOf(grid, disc(at(6.5, 2.5), 9));
  const shut = outlines.of(owner, beam);
  expect(outlines.of(owner, { ...beam })).toBe(shut);
  expect(mayMeet(shut, neighbour)).toBe(false);
  grid.edit({ x: 4, y: 2, cell: cellOf("d") });
  outlines.cellChanged(at(4, 2));
  expect(covers(outlines.of(owner, beam), at(7, 2.6))).toBe(true);
  expect(mayMeet(outlines.of(owner, beam), neighbour)).toBe(true);
});

test("a wall fades in and out of sight, but a door that shuts in plain view is there at once", () => {
  const grid = gridOf("#####", "#...d", "#####");
  const blocks = new Blocks(grid);
  const look = (seconds: number) => blocks.see([outlineOf(grid, disc(at(2.5, 1.5), 9))], seconds);
  const shown = (x: number, y: number) => blocks.pixels[4 * (y * 5 + x) + 3];
  blocks.see([], 1);
  look(0.05);
  expect([shown(0, 1), shown(4, 1)]).toEqual([128, 0]);
  grid.edit({ x: 4, y: 1, cell: cellOf("D") });
  blocks.cellChanged(at(4, 1));
  look(0.001);
  expect(shown(4, 1)).toBe(255);
  blocks.see([], 1);
  expect([shown(0, 1), blocks.isSeen(at(0.5, 1.5))]).toEqual([1, false]);
});

test("a brush grows to hold what it is given, and a source off the grid paints nothing amiss", () => {
  const [grid, brush] = [twoRooms(), new Brush()];
  for (let step = 0; step < 200; step++) {
    const outline = outlineOf(grid, disc(at(step / 10 - 5, 2), 9));
    brush.fill(grid, outline, { stroke: Stroke.light, color: 0xffffff, strength: 1 }, 10);
  }
  expect(brush.count).toBeGreaterThan(4096);
  expect(brush.vertices.subarray(0, brush.count * FLOATS_PER_VERTEX).every(Number.isFinite)).toBe(true);
});

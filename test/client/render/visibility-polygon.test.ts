import fc from "fast-check";
import { expect, test } from "vitest";
import type { Beam } from "../../../src/client/render/lighting/beam.ts";
import { EYE_OPTICS } from "../../../src/client/render/lighting/crew-vision.ts";
import { intersects } from "../../../src/client/render/lighting/floor-bounds.ts";
import { LAMP_OPTICS } from "../../../src/client/render/lighting/light-area.ts";
import { disc, FLOATS_PER_VERTEX, PaintBatch, PaintKind } from "../../../src/client/render/lighting/paint-batch.ts";
import { VisibilityCache } from "../../../src/client/render/lighting/visibility-cache.ts";
import { type VisibilityPolygon, visibilityPolygonOf } from "../../../src/client/render/lighting/visibility-polygon.ts";
import { visibleSmokeCells } from "../../../src/client/render/lighting/visible-smoke.ts";
import { WallLightMap } from "../../../src/client/render/lighting/wall-light-map.ts";
import { angleDifference, bearing, pointAhead } from "../../../src/engine/core/angle.ts";
import { distance, type Point } from "../../../src/engine/core/point.ts";
import { BLOCKS_SIGHT, CellFlag, type Grid } from "../../../src/engine/space/grid.ts";
import { inSight } from "../../../src/engine/space/raycast.ts";
import { at, cellOf, gridOf, openGrid } from "../../engine/space/maps.ts";

function within(a: Point, b: Point, c: Point, point: Point): boolean {
  const cross = (p: Point, q: Point) => (q.x - p.x) * (point.y - p.y) - (q.y - p.y) * (point.x - p.x);
  return [1, -1].some((sign) => [cross(a, b), cross(b, c), cross(c, a)].every((area) => sign * area > 0));
}

/** The triangles of a list of corners that hold a point. */
function holding<P extends Point>(corners: readonly P[], point: Point): [P, P, P][] {
  return corners.flatMap((a, index) => {
    const [b, c] = [corners[index + 1], corners[index + 2]];
    return index % 3 === 0 && b && c && within(a, b, c, point) ? [[a, b, c] as [P, P, P]] : [];
  });
}

const covers = ({ triangles }: VisibilityPolygon, point: Point) => holding(triangles, point).length > 0;

/** How much of the disc the penumbra says is seen, weighed between corners as the shader does. */
function softness({ penumbra }: VisibilityPolygon, point: Point): number {
  const area = (p: Point, q: Point) => Math.abs((p.x - point.x) * (q.y - point.y) - (p.y - point.y) * (q.x - point.x));
  return holding(penumbra, point).reduce((sum, [a, b, c]) => {
    const weigh = (key: "lit" | "whole") => a[key] * area(b, c) + b[key] * area(c, a) + c[key] * area(a, b);
    return sum + weigh("lit") / weigh("whole");
  }, 0);
}

const viewOf = (grid: Grid, beam: Beam) => visibilityPolygonOf(grid, beam, EYE_OPTICS);

function withSmoke(grid: Grid, ...cells: Point[]): Grid {
  for (const cell of cells) grid.edit({ ...cell, overlay: CellFlag.hazy });
  return grid;
}

const twoRooms = () => gridOf("#########", "#...#...#", "#...D...#", "#...#...#", "#########");

test("an outline covers, once over, exactly the floor in its angle that the game says is in sight", () => {
  const SIZE = 12;
  const symbols = fc.array(fc.constantFrom(..."......#Dw"), { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });
  const cell = fc.integer({ min: 0, max: SIZE - 1 });
  // Bodies start in the middles of cells, from where many corners line up.
  const part = fc.constantFrom(0.5, 0.31, 0.83);
  const turns = fc.tuple(
    fc.oneof(fc.nat(359), fc.constantFrom(0, 45, 90)),
    fc.constantFrom(360, 360, 200, 178, 90, 20),
  );
  const property = fc.property(symbols, cell, cell, part, part, turns, (all, x, y, dx, dy, [facing, angle]) => {
    const grid = gridOf(...Array.from({ length: SIZE }, (_, row) => all.slice(row * SIZE, (row + 1) * SIZE).join("")));
    withSmoke(grid, at(y, x), at(facing % SIZE, y));
    const beam = { ...disc(at(x + dx, y + dy), 7, facing), angle };
    const outline = viewOf(grid, beam);
    for (let index = 0; index < SIZE * SIZE; index++) {
      const point = at((index % SIZE) + 0.41372, Math.floor(index / SIZE) + 0.67219);
      if (distance(beam, point) > 7 || grid.flagsAt(Math.floor(point.x), Math.floor(point.y)) & BLOCKS_SIGHT) continue;
      // An outline is a hair's breadth out along the edge of a shadow.
      const beside = [-1e-3, 1e-3].map((degrees) =>
        pointAhead(beam, bearing(beam, point) + degrees, distance(beam, point)),
      );
      if (beside.some((other) => inSight(grid, beam, other) !== inSight(grid, beam, point))) continue;
      const isSeen = inSight(grid, beam, point) && Math.abs(angleDifference(facing, bearing(beam, point))) <= angle / 2;
      expect(holding(outline.triangles, point).length, `${point.x}, ${point.y}`).toBe(+isSeen);
    }
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
});

test.each([0, 45, 90, 180])(
  "a source on the very corner of a wall, facing %d, lights all but what is behind it",
  (facing) => {
    const outline = viewOf(pillar(), disc(at(6, 6), 9, facing));
    const points = [at(3.4, 0.7), at(9.4, 2.7), at(9.4, 9.7), at(3.4, 8.7)];
    expect(points.map((point) => covers(outline, point))).toEqual([true, true, true, false]);
  },
);

test("a cone covers only its own angle, even across east", () => {
  const outline = viewOf(openGrid(21), { x: 10.5, y: 10.5, reach: 8, facing: 350, angle: 100 });
  const points = [at(15, 10.4), at(15, 13), at(15, 15), at(13.5, 6), at(12, 5), at(6, 10.4)];
  expect(points.map((point) => covers(outline, point))).toEqual([true, true, false, true, false, false]);
});

test("a room's walls are seen to their corners, and the next room's are not", () => {
  const { blocks } = viewOf(twoRooms(), disc(at(2.5, 2.5), 18));
  const rows = [0, 1, 2, 3, 4].map((y) => [..."012345678"].map((x) => (blocks.has(y * 9 + +x) ? "#" : ".")).join(""));
  expect(rows).toEqual(["#####....", "#...#....", "#...#....", "#...#....", "#####...."]);
});

test("an outline is kept until a door opens, and then reaches the next room", () => {
  const grid = twoRooms();
  const outlines = new VisibilityCache(grid, EYE_OPTICS);
  const [owner, beam] = [{}, disc(at(2.5, 2.5), 9)];
  const neighbour = viewOf(grid, disc(at(6.5, 2.5), 9));
  const shut = outlines.of(owner, beam);
  expect(outlines.of(owner, { ...beam })).toBe(shut);
  expect(intersects(shut.bounds, neighbour.bounds)).toBe(false);
  grid.edit({ x: 4, y: 2, cell: cellOf("d") });
  outlines.cellChanged(at(4, 2), CellFlag.opaque);
  expect(covers(outlines.of(owner, beam), at(7, 2.6))).toBe(true);
  expect(intersects(outlines.of(owner, beam).bounds, neighbour.bounds)).toBe(true);
});

test("a wall fades in and out of sight, but a door that shuts in plain view is there at once", () => {
  const grid = gridOf("#####", "#...d", "#####");
  const blocks = new WallLightMap(grid, () => false);
  const look = (seconds: number) => blocks.updateVisibility([viewOf(grid, disc(at(2.5, 1.5), 9))], seconds);
  const shown = (x: number, y: number) => blocks.pixels[4 * (y * 5 + x) + 3];
  blocks.updateVisibility([], 1);
  look(0.05);
  expect([shown(0, 1), shown(4, 1)]).toEqual([128, 0]);
  grid.edit({ x: 4, y: 1, cell: cellOf("D") });
  blocks.cellChanged(at(4, 1));
  look(0.001);
  expect(shown(4, 1)).toBe(255);
  blocks.updateVisibility([], 1);
  expect([shown(0, 1), blocks.isSeen(at(0.5, 1.5))]).toEqual([1, false]);
});

test("a brush grows to hold what it is given, and a source off the grid paints nothing amiss", () => {
  const [grid, brush] = [twoRooms(), new PaintBatch()];
  for (let step = 0; step < 200; step++) {
    const outline = viewOf(grid, disc(at(step / 10 - 5, 2), 9));
    brush.addPolygon(outline, { kind: PaintKind.light, color: 0xffffff, strength: 1 });
  }
  expect(brush.count).toBeGreaterThan(4096);
  expect(brush.vertices.subarray(0, brush.count * FLOATS_PER_VERTEX).every(Number.isFinite)).toBe(true);
});

const pillar = () => gridOf(...Array.from({ length: 13 }, (_, y) => (y === 6 ? ".....#........." : ".".repeat(15))));

test("a penumbra fades into the shadow, and is wider from nearer the corner", () => {
  // Both eyes throw the shadow's edge along one line, through (5, 6) and (11, 3).
  const behind = (eye: Point) => {
    const view = viewOf(pillar(), disc(eye, 18));
    return [3.05, 3.4, 4.2, 6].map((y) => softness(view, at(11, y)));
  };
  const [near, far] = [behind(at(3.5, 6.75)), behind(at(0.5, 8.25))];
  expect(near).toEqual([...near].sort((a, b) => b - a));
  expect([near[0], near[3]]).toEqual([expect.closeTo(1, 1), 0]);
  expect(near[2]).toBeGreaterThan(0.4);
  expect(far[2]).toBe(0);
});

test("a penumbra does not jump as the eye crosses the line of a wall's face", () => {
  const shareFrom = (y: number) => softness(viewOf(pillar(), disc(at(3, y), 18)), at(11, 6.4));
  expect(shareFrom(5.99)).toBeGreaterThan(0.4);
  expect(shareFrom(6.01)).toBeCloseTo(shareFrom(5.99), 1);
});

test("no penumbra lies inside a wall or leaks into a shut room", () => {
  const rows = fc.array(fc.string({ unit: fc.constantFrom(..."....#"), minLength: 9, maxLength: 9 }), {
    minLength: 9,
    maxLength: 9,
  });
  const place = fc.nat(89).map((tenths) => tenths / 10 + 0.03);
  let softened = 0;
  const property = fc.property(rows, place, place, (map, x, y) => {
    const grid = gridOf(...map.map((row) => `${row}#...`));
    const view = viewOf(grid, disc(at(x, y), 18));
    for (let index = 0; index < 13 * 9; index++) {
      const [column, row] = [index % 13, Math.floor(index / 13)];
      const share = softness(view, at(column + 0.41372, row + 0.67219));
      const isHome = column === Math.floor(x) && row === Math.floor(y);
      if (column > 9 || (grid.flagsAt(column, row) && !isHome)) expect(share).toBe(0);
      else if (share > 0) softened++;
    }
  });
  fc.assert(property, { numRuns: 200, seed: 1 });
  expect(softened).toBeGreaterThan(200);
});

test("smoke stops sight but not light, is no wall, and is shown as a whole cloud", () => {
  const grid = withSmoke(gridOf("........"), at(2, 0), at(3, 0), at(6, 0));
  const beam = disc(at(0.5, 0.5), 9);
  const view = viewOf(grid, beam);
  const blocks = new WallLightMap(grid, () => false);
  blocks.updateVisibility([view], 1);
  expect([view, visibilityPolygonOf(grid, beam, LAMP_OPTICS)].map((shape) => covers(shape, at(4.5, 0.4)))).toEqual([
    false,
    true,
  ]);
  expect(blocks.pixels.every((byte) => byte === 0)).toBe(true);
  expect([...visibleSmokeCells(grid, [view])]).toEqual([2, 3]);
});

test("an eye inside an opaque cell sees out", () => {
  expect(covers(viewOf(pillar(), disc(at(5.5, 6.5), 18)), at(9, 3.3))).toBe(true);
});

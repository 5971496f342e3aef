import { expect, test } from "vitest";
import { Grid } from "../../../src/engine/space/grid.ts";
import { BoardTerrain } from "../../../src/features/boards/view/board-terrain.ts";
import { pickCell } from "../../../src/features/boards/view/picking.ts";
import { SHORE_RANGE, shoreDistancesOf } from "../../../src/features/boards/view/shore-distance.ts";

/** Digits are half metres, and 0 is water. */
function landOf(...rows) {
  const cellOf = (digit) => ({ kind: { id: digit === "0" ? "wet" : "dry", flags: 0, color: 1 }, height: digit / 2 });
  return new BoardTerrain(new Grid(rows[0].length, [...rows.join("")].map(cellOf)), "wet");
}

test("cells are flat in the middle and share their corners, and the largest board is one mesh", () => {
  const land = landOf("13", "11");
  expect([0.5, 0.8, 1, 1.5].map((x) => land.heightAt({ x, y: 0.5 }))).toEqual(
    [0.5, 0.5, 1, 1.5].map((metres) => expect.closeTo(metres)),
  );
  const { vertices } = land.mesh();
  const atCorner = vertices.filter((_, at) => at % 3 === 1 && vertices[at - 1] === 1 && vertices[at + 1] === 1);
  expect(atCorner).toEqual(new Array(4).fill(expect.closeTo(0.75)));
  expect(landOf(...new Array(40).fill("1".repeat(40))).mesh().colors.length).toBeLessThan(2 ** 16);
});

test("a ray picks the cell that it comes down on, or a body that is in its way", () => {
  const [origin, east] = [
    { x: -3, y: 6, z: 0.5 },
    { x: Math.SQRT1_2, y: -Math.SQRT1_2, z: 0 },
  ];
  expect(pickCell(origin, east, landOf("1111"), [])).toEqual({ x: 2.5, y: 0.5 });
  expect(pickCell(origin, east, landOf("1411"), [])).toEqual({ x: 1.5, y: 0.5 });
  expect(pickCell(origin, east, landOf("1111"), [{ x: 1.5, y: 0.5 }])).toEqual({ x: 1.5, y: 0.5 });
});

test("a pool of one cell is well off its shore in the middle", () => {
  const { bytes, width } = shoreDistancesOf(landOf("111", "101", "111"));
  expect((SHORE_RANGE * bytes[(width / 2) * (width + 1)]) / 255).toBeCloseTo(0.43, 1);
});

import { expect, test } from "vitest";
import { edgesOf, facesOf, type Relief } from "../../src/view/world/faces.ts";

function reliefOf(...rows: string[]): Relief {
  return (x, y) => {
    const symbol = rows[y]?.[x];
    return symbol === undefined ? undefined : { height: symbol === "#" ? 2 : 0, color: 0 };
  };
}

test("no face is made between two walls", () => {
  const faces = (row: string) => facesOf(reliefOf(row), { x: 0, y: 0 }, 4).indices.length / 6;
  expect([faces("#"), faces("##"), faces("#.")]).toEqual([5, 8, 9]);
});

test("every face is wound toward its normal, or it would be culled", () => {
  const { vertices, normals } = facesOf(reliefOf("...", ".#.", "..."), { x: 0, y: 0 }, 3);
  for (let first = 0; first < vertices.length; first += 12) {
    const step = (corner: number, axis: number) =>
      (vertices[first + 3 * corner + (axis % 3)] ?? 0) - (vertices[first + (axis % 3)] ?? 0);
    const cross = [0, 1, 2].map(
      (axis) => step(1, axis + 1) * step(2, axis + 2) - step(1, axis + 2) * step(2, axis + 1),
    );
    expect(cross.map((length) => Math.sign(length) + 0)).toEqual(normals.slice(first, first + 3));
  }
});

test("a floor's edges are at walls, and a wall's are at drops", () => {
  const relief = reliefOf("###", "#..", "#..");
  const [north, west, northEast, southEast, southWest, northWest] = [1, 8, 16, 32, 64, 128];
  expect(edgesOf(relief, 1, 1, 0)).toBe(north | west | northEast | southWest | northWest);
  expect(edgesOf(relief, 0, 0, 2)).toBe(north | west | northEast | southEast | southWest | northWest);
});

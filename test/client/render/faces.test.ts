import { expect, test } from "vitest";
import { MeshBuilder } from "../../../src/client/render/gl/mesh-builder.ts";
import { addFaces, edgesOf } from "../../../src/features/terrain/view/cell-faces.ts";

/** `#` is a wall, `.` a room's floor, `,` open ground, `r` a kerb, `s` stairs and `_` their well. */
function storeyOf(rows: string[], tier = 0) {
  return {
    index: tier,
    tier,
    rise: tier * 2,
    rows,
    columnAt: (x, y) =>
      (rows[y]?.[x] ?? "_") === "_" ? undefined : { height: { "#": 2, r: 0.2 }[rows[y][x]] ?? 0, color: 0 },
    isInRoom: (x, y) => rows[y]?.[x] !== ",",
    isOpenAir: (x, y) => rows[y]?.[x] === ",",
    isStairs: (x, y) => "s_".includes(rows[y]?.[x]),
    heightAt: () => tier * 2,
  };
}

const slots = { of: (id) => ["top", "front", "back", "left", "right"].indexOf(id) + 1 };

function facesOf(storey, { below = undefined, inside = false } = {}) {
  const quads = new MeshBuilder();
  for (const [y, row] of storey.rows.entries())
    for (let x = 0; x < row.length; x++) addFaces({ quads, slots }, { ...storey, below }, { x, y }, inside);
  return quads;
}

test("no face is made between two walls", () => {
  const faces = (row: string) => facesOf(storeyOf([row])).indices.length / 6;
  expect([faces("#"), faces("##"), faces("#.")]).toEqual([5, 8, 9]);
});

test("each face of a textured wall has its own image, upright and not mirrored", () => {
  const imagesOn = (repeatEvery) => {
    const faces = { top: "top", front: "front", back: "back", left: "left", right: "right" };
    const wall = { height: 2, color: 0, texture: { faces, repeatEvery } };
    const columnAt = (x, y) => (x === 1 && y === 0 ? wall : { height: 0, color: 0 });
    const quads = new MeshBuilder();
    addFaces({ quads, slots }, { ...storeyOf([".#"], 1), columnAt }, { x: 1, y: 0 }, false);
    return quads.colors.map((_, vertex) => {
      const [right, up, slot] = quads.imagePlaces.slice(4 * vertex);
      return { slot, right: right + 0, up: up + 0, at: quads.vertices.slice(3 * vertex, 3 * vertex + 3) };
    });
  };
  const upperLeft = imagesOn(0).filter(({ right, up }) => right === 0 && up === 1);
  expect(Object.fromEntries(upperLeft.map(({ slot, at }) => [slot, at]))).toEqual({
    [slots.of("top")]: [1, 4, 0],
    [slots.of("front")]: [1, 4, 1],
    [slots.of("back")]: [2, 4, 0],
    [slots.of("left")]: [1, 4, 0],
    [slots.of("right")]: [2, 4, 1],
  });
  const repeated = imagesOn(0.5).filter(({ slot }) => slot === slots.of("front"));
  expect(repeated.map(({ right, up }) => `${right} ${up}`)).toEqual(["2 4", "2 0", "4 0", "4 4"]);
});

test("from inside, a room has a ceiling and a bridge an underside, while open ground and the foot of stairs have neither", () => {
  const overhead = (storey, options) =>
    facesOf(storey, options).normals.filter((part, index) => index % 12 === 1 && part < 0).length;
  expect([
    overhead(storeyOf(["."]), { inside: false }),
    overhead(storeyOf(["."]), { inside: true }),
    overhead(storeyOf([","]), { inside: true }),
    overhead(storeyOf([","], 1), { inside: true, below: storeyOf([","]) }),
    overhead(storeyOf(["s#"]), { inside: true }),
    overhead(storeyOf(["_r"], 1), { inside: true, below: storeyOf(["s."]) }),
  ]).toEqual([0, 1, 0, 1, 0, 2]);
});

test("every face is wound toward its normal, or it would be culled", () => {
  const { vertices, normals } = facesOf(storeyOf(["...", ".#.", "..."]), { inside: true });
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
  const relief = storeyOf(["###", "#..", "#.."]);
  const [north, west, northEast, southEast, southWest, northWest] = [1, 8, 16, 32, 64, 128];
  expect(edgesOf(relief, 1, 1, 0)).toBe(north | west | northEast | southWest | northWest);
  expect(edgesOf(relief, 0, 0, 2)).toBe(north | west | northEast | southEast | southWest | northWest);
});

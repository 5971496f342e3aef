import { expect, test } from "vitest";
import { FACE_NORMALS, MAX_QUADS, quadsOf } from "../../../src/features/models/view/mesher.ts";

function modelWith(size, colorAt, frames = 1) {
  const [length, breadth, height] = size;
  const voxels = Uint8Array.from({ length: length * breadth * height }, (_, at) =>
    colorAt(at % length, Math.floor(at / length) % breadth, Math.floor(at / length / breadth)),
  );
  return { size, frames: Array(frames).fill(voxels) };
}

test("a block of one colour is six quads, however large it is", () => {
  expect(quadsOf(modelWith([256, 3, 40], () => 255)).count).toBe(6);
});

test("the quads face outwards, and cover each visible face of a voxel once and nothing else", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  for (let run = 0; run < 20; run++) {
    const size = [1 + (random() % 6), 1 + (random() % 6), 1 + (random() % 6)];
    const colors = new Map();
    const model = modelWith(size, (forward, right, up) => {
      const color = [0, 1, 1, 200][random() % 4];
      if (color) colors.set(String([forward, up, right]), color);
      return color;
    });
    const expected = [...colors].flatMap(([place, color]) =>
      FACE_NORMALS.flatMap((normal, face) =>
        colors.has(String(place.split(",").map((at, axis) => Number(at) + normal[axis])))
          ? []
          : `${place} ${face} ${color}`,
      ),
    );
    const quads = quadsOf(model);
    const covered = [...quads.faces].flatMap((face, quad) => {
      const corner = (index) =>
        [0, 2, 1].map((along, axis) => Math.round((quads.corners[12 * quad + 3 * index + axis] + 0.5) * size[along]));
      const [a, b, c] = [corner(0), corner(1), corner(2)];
      const cross = (i, j) => Math.sign((b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i])) + 0;
      expect([cross(1, 2), cross(2, 0), cross(0, 1)]).toEqual(FACE_NORMALS[face]);
      const range = (axis) =>
        Array.from(
          { length: Math.abs(c[axis] - a[axis]) || 1 },
          (_, step) => Math.min(a[axis], c[axis]) + step - Math.max(0, FACE_NORMALS[face][axis]),
        );
      return range(0).flatMap((x) =>
        range(1).flatMap((y) => range(2).map((z) => `${[x, y, z]} ${face} ${quads.colors[quad]}`)),
      );
    });
    expect(covered.sort()).toEqual(expected.sort());
  }
});

test("frames wrap round in both directions", () => {
  const model = { size: [1, 1, 1], frames: [1, 2, 3].map((color) => Uint8Array.of(color)) };
  expect([0, 1.9, 4, -1].map((frame) => quadsOf(model, frame).colors[0])).toEqual([1, 2, 2, 3]);
});

test("a frame with more than its share of quads is meshed with larger voxels", () => {
  const chequer = (frames) => quadsOf(modelWith([12, 12, 12], (a, b, c) => (a + b + c) % 2, frames)).count;
  expect(chequer(1)).toBe(6 * 864);
  expect(6 * 864).toBeGreaterThan(MAX_QUADS / 128);
  expect(chequer(128)).toBe(6);
  const model = modelWith([12, 12, 12], (a, b, c) => (a + b + c) % 2);
  expect([Infinity, 6000, 5000].map((most) => quadsOf(model, 0, most).count)).toEqual([6 * 864, 6 * 864, 6]);
});

import { expect, test } from "vitest";
import { BoxBuffer } from "../../../src/client/render/gl/box-buffer.ts";
import { MeshParts, QUADS_PER_RUN, RunKind } from "../../../src/client/render/gl/mesh-parts.ts";
import { addPartInstance } from "../../../src/client/render/gl/part-instance.ts";
import { FLOATS_PER_QUAD, QuadFlag } from "../../../src/client/render/gl/quad-format.ts";
import { TextureAtlas } from "../../../src/client/render/gl/texture-atlas.ts";

function imageOf(width, height, alpha = 255) {
  return { pixels: { width, height, data: new Uint8Array(4 * width * height).fill(alpha) }, smooth: false };
}

/** A model whose frames have these numbers of quads. */
function modelOf(...counts) {
  return {
    frameCount: counts.length,
    quadsOf: (frame, most) => new Float32Array(Math.min(counts[frame], most) * FLOATS_PER_QUAD),
  };
}

function sceneOf(models = {}, images = {}) {
  const meshes = new MeshParts(() => expect.unreachable());
  const buffers = { plain: new BoxBuffer(), trimmed: new BoxBuffer(), meshes };
  /** Returns each run as its part, first quad, count and kind. */
  const draw = (changed = false) => {
    meshes.update({ image: (id) => images[id], model: (id) => models[id] }, changed);
    return Array.from({ length: meshes.allRuns }, (_, run) => [...meshes.runs.subarray(4 * run, 4 * run + 4)]);
  };
  return { meshes, buffers, draw };
}

const regionOf = (atlas, slot) => [...atlas.regions.data.subarray(4 * slot, 4 * slot + 4)];

test("parts share a model's quads, are cut into runs, and have their ghosts last", () => {
  const { meshes, buffers, draw } = sceneOf({ big: modelOf(QUADS_PER_RUN + 1), small: modelOf(3) });
  const first = addPartInstance(buffers, { outlined: false, model: "big" });
  addPartInstance(buffers, { outlined: true, model: "small" });
  addPartInstance(buffers, { outlined: false, model: "small" });
  const small = QUADS_PER_RUN + 1;
  expect(draw()).toEqual([
    [0, 0, QUADS_PER_RUN, RunKind.plain],
    [0, QUADS_PER_RUN, 1, RunKind.plain],
    [1, small, 3, RunKind.outlined],
    [2, small, 3, RunKind.plain],
    [1, small, 3, RunKind.ghost],
  ]);
  expect(meshes.bodyRuns).toBe(4);
  first.remove();
  expect(draw().map(([part, , , kind]) => [part, kind])).toEqual([
    [0, RunKind.plain],
    [1, RunKind.outlined],
    [1, RunKind.ghost],
  ]);
});

test("a crowd of detailed models is simplified, and a plain model beside them is not", () => {
  const { meshes, buffers, draw } = sceneOf({ statue: modelOf(100_000), stool: modelOf(100) });
  const [stool, ...statues] = ["stool", ...Array(100).fill("statue")].map((model) =>
    addPartInstance(buffers, { outlined: false, model }),
  );
  meshes.update({ image() {}, model: (id) => (id === "stool" ? modelOf(100) : modelOf(100_000)) }, false);
  expect([stool.drawn.count, statues[0].drawn.count]).toEqual([100, 4096]);
  for (const statue of statues.slice(1)) statue.remove();
  expect(draw().reduce((sum, [, , count]) => sum + count, 0)).toBe(100_100);
});

test("a frame's number is rounded down and wraps round", () => {
  const { buffers, draw } = sceneOf({ deer: modelOf(1, 2, 3) });
  const part = addPartInstance(buffers, { outlined: false, model: "deer" });
  const quadsAt = (frame) => part.setFrame(frame) && draw()[0][2];
  expect([1.9, 5, -1, Number.NaN, Infinity].map(quadsAt)).toEqual([2, 3, 3, 1, 1]);
});

test("a model shows once it has arrived, and a reload frees what is no longer used", () => {
  const [models, images] = [{}, { a: imageOf(64, 64) }];
  const { meshes, buffers, draw } = sceneOf(models, images);
  addPartInstance(buffers, { outlined: false, model: "late" });
  expect(draw()).toEqual([]);
  const box = addPartInstance(buffers, { outlined: false, texture: { faces: { top: "a" }, repeatEvery: 0 } });
  models.late = modelOf(5000);
  draw(true);
  expect([meshes.quads.length / FLOATS_PER_QUAD, meshes.atlas.layout.width]).toEqual([5006, 96]);
  box.remove();
  models.late = modelOf(2);
  expect(draw(true)).toEqual([[0, 0, 2, RunKind.plain]]);
  expect([meshes.quads.data.length, meshes.atlas.layout.width]).toEqual([4096, 1]);
});

test("a box becomes two-sided when an image with holes arrives", () => {
  const images = {};
  const { meshes, buffers, draw } = sceneOf({}, images);
  addPartInstance(buffers, { outlined: true, texture: { faces: { top: "grate" }, repeatEvery: 0 } });
  const isTwoSided = () => draw(true) && ((meshes.quads.data[6] >> 3) & QuadFlag.twoSided) !== 0;
  const before = isTwoSided();
  images.grate = imageOf(2, 2, 127);
  expect([before, isTwoSided()]).toEqual([false, true]);
});

test("no two images or reduced copies overlap in the atlas, whatever their sizes", () => {
  const atlas = new TextureAtlas(() => expect.unreachable());
  const sizes = [1, 2, 3, 7, 16, 33, 100];
  for (const width of sizes) for (const height of sizes) atlas.retain(`${width} ${height}`);
  atlas.update((id) => imageOf(...id.split(" ").map(Number)), false);
  const { width, height, pieces } = atlas.layout;
  const covered = new Uint8Array(width * height);
  for (const { x, y, pixels } of pieces) {
    expect(x + pixels.width <= width && y + pixels.height <= height).toBe(true);
    for (let row = y; row < y + pixels.height; row++)
      for (let column = x; column < x + pixels.width; column++) covered[row * width + column]++;
  }
  expect(covered.some((count) => count > 1)).toBe(false);
});

test("when images do not fit, the largest are halved, and one warning names them", () => {
  const warnings = [];
  const atlas = new TextureAtlas((message) => warnings.push(message), 256);
  const images = { small: imageOf(32, 16), huge: imageOf(256, 256), wide: imageOf(200, 20), late: imageOf(4, 4) };
  const slots = ["small", "huge", "wide"].map((id) => atlas.retain(id));
  atlas.update((id) => images[id], false);
  atlas.retain("late");
  atlas.update((id) => images[id], false);
  expect(slots.map((slot) => regionOf(atlas, slot).slice(2))).toEqual([
    [32, 16],
    [128, 128],
    [100, 10],
  ]);
  expect(warnings).toEqual([expect.stringMatching(/at most 128 pixels a side: huge, wide\.$/)]);
});

import { expect, test } from "vitest";
import { AssetBudget } from "../../../src/engine/packs/assets/asset-budget.ts";
import { inspectAsset } from "../../../src/engine/packs/assets/inspect-asset.ts";
import { DEFAULT_PALETTE } from "../../../src/engine/packs/vox/default-palette.ts";
import { inspectVox } from "../../../src/engine/packs/vox/inspect-vox.ts";
import { loadModels, voxelsOf } from "./support.ts";
import { chunk, groupNode, int, layer, material, rgba, shape, shapeNode, transformNode, vox } from "./vox-builder.ts";

const INKS = rgba(0xffffff, 0xff0000, 0x00ff00, 0x0000ff);
const dot = (index) => shape([1, 1, 1], [[0, 0, 0, index]]);
/** A white voxel, with a red one nearer to the viewer, a green one on the viewer's left and a blue one on top. */
const FIGURE = shape(
  [9, 9, 9],
  [
    [4, 4, 2, 1],
    [4, 3, 2, 2],
    [3, 4, 2, 3],
    [4, 4, 3, 4],
  ],
);
/** White and then red, along x. */
const BAR = shape(
  [2, 1, 1],
  [
    [0, 0, 0, 1],
    [1, 0, 0, 2],
  ],
);
/** A quarter turn that takes x to y. */
const X_TO_Y = 17;
const root = (...children) => [transformNode(0, 1), groupNode(1, children)];

const SCENE = vox(
  BAR,
  dot(3),
  dot(4),
  INKS,
  root(2, 3, 4, 5, 6),
  transformNode(2, 10),
  transformNode(3, 7, [{ _r: X_TO_Y, _t: "0 0 1" }]),
  groupNode(7, [8]),
  transformNode(8, 10, [{ _t: "2 0 0" }]),
  transformNode(4, 11, [{ _t: "90 0 0" }], { _hidden: 1 }),
  transformNode(5, 11, [{ _t: "0 90 0" }], { layer: 3 }),
  transformNode(6, 12, [{ _t: "0 0 2" }], { layer: 2 }),
  shapeNode(10, [0]),
  shapeNode(11, [1]),
  shapeNode(12, [2]),
  layer(2, { _hidden: 0 }),
  layer(3, { _hidden: 1 }),
);

const { model, problems } = loadModels(
  `models:
  figure: { file: figure.vox }
  margins: { extends: figure, trim: false }
  painted:
    extends: figure
    palette:
      2: { color: "#111111" }
      1-2: { color: "#222222", tinted: true }
      "#0f0": seat_color
      4: hidden
      "#fe0000": glow
  plain: { file: plain.vox }
  packed: { file: packed.vox }
  scene: { file: scene.vox }
  keyed: { file: keyed.vox }
  rearranged: { file: rearranged.vox, palette: { 1: "#123456" } }
`,
  {
    "figure.vox": vox(
      FIGURE,
      INKS,
      material(2, { _type: "_emit", _emit: 0.5 }),
      material(3, { _type: "_metal" }),
      chunk("MATT", int(4, 3, 0, 0)),
    ),
    "plain.vox": vox(dot(36), chunk("NOTE", int(0))),
    "packed.vox": vox(chunk("PACK", int(2)), dot(2), BAR, INKS),
    "scene.vox": SCENE,
    "keyed.vox": vox(
      dot(2),
      dot(3),
      INKS,
      transformNode(0, 1, [{ _f: 2, _t: "0 0 4" }, { _f: 0 }]),
      shapeNode(1, [0, 0], [1, 2]),
    ),
    "rearranged.vox": vox(BAR, INKS, chunk("IMAP", Buffer.from([2, 1, 3]))),
  },
);

test("a model that faces the viewer faces forward, is not mirrored, and is trimmed", () => {
  expect(voxelsOf(model("figure"))).toEqual(["0,0,0 ffffff", "0,0,1 0000ff", "0,1,0 00ff00", "1,0,0 ff0000"]);
  expect([model("margins").size, voxelsOf(model("margins"))[0]]).toEqual([[9, 9, 9], "4,4,2 ffffff"]);
});

test("a file with no palette has the default one", () => {
  expect(voxelsOf(model("plain"))).toEqual(["0,0,0 ff0000"]);
  const samples = [1, 2, 7, 215, 216, 226, 236, 246, 255].map((index) => DEFAULT_PALETTE[index]);
  expect(samples).toEqual([0xffffff, 0xffffcc, 0xffccff, 0x33, 0xee0000, 0xee00, 0xee, 0xeeeeee, 0x111111]);
});

test("emissive materials glow, in both of their forms", () => {
  expect(
    model("figure")
      .palette.slice(1, 5)
      .map(({ glow }) => glow),
  ).toEqual([false, true, false, true]);
});

test("a palette changes a file's colours by index, range and colour, and the narrowest key wins", () => {
  expect(voxelsOf(model("painted"))).toEqual(["0,0,0 222222", "0,1,0 00ff00", "1,0,0 111111"]);
  expect(model("painted").palette.slice(1, 4)).toMatchObject([
    { tinted: true },
    { tinted: true, glow: true },
    { seatColor: true },
  ]);
  expect(problems).toEqual([
    '11:7 No voxel of this model has `#fe0000`. The nearest is index `2`, which is `"#ff0000"`.',
  ]);
});

test("an index is the one that MagicaVoxel shows for a rearranged palette", () => {
  expect(voxelsOf(model("rearranged"))).toEqual(["0,0,0 123456", "0,1,0 ffffff"]);
});

test("frames come from a pack of shapes, or from a scene's keys", () => {
  const framesOf = (name) => model(name).frames.map((_, frame) => voxelsOf(model(name), frame));
  expect(framesOf("packed")).toEqual([["0,0,0 ff0000"], ["0,0,0 ff0000", "0,1,0 ffffff"]]);
  expect(framesOf("keyed")).toEqual([["0,0,0 ff0000"], ["0,0,2 ff0000"], ["0,0,4 00ff00"]]);
});

test("a scene nests its transforms, uses a shape twice, and leaves out what is hidden", () => {
  expect(voxelsOf(model("scene"))).toEqual([
    "0,1,1 ff0000",
    "1,1,1 ffffff",
    "2,0,0 ff0000",
    "2,0,2 0000ff",
    "2,1,0 ffffff",
  ]);
});

const doubling = (levels) => Array.from({ length: levels }, (_, id) => groupNode(id, [id + 1, id + 1]));
const SLAB = shape(
  [32, 32, 1],
  Array.from({ length: 1024 }, (_, at) => [at & 31, at >> 5, 0, 1]),
);
const corners = shape(
  [256, 256, 256],
  [
    [0, 0, 0, 1],
    [255, 255, 255, 1],
  ],
);

test.each([
  [/^is empty/, Buffer.alloc(0)],
  [/not a MagicaVoxel model/, Buffer.from("solid teapot")],
  [/has no voxels/, vox(shape([1, 1, 1], []))],
  [/`XYZI` chunk is shorter/, vox(chunk("SIZE", int(1, 1, 1)), chunk("XYZI", int(2_000_000_000)))],
  [/contains itself/, vox(dot(1), root(0))],
  [/node 7, which it lacks/, vox(dot(1), root(7))],
  [/a shape that it lacks/, vox(dot(1), shapeNode(0, [1]))],
  [/rotation that is impossible/, vox(dot(1), transformNode(0, 1, [{ _r: 0 }]), shapeNode(1, [0]))],
  [
    /is 2,000,000,001 by 1 by 1 voxels/,
    vox(dot(1), root(2, 3), shapeNode(2, [0]), transformNode(3, 2, [{ _t: "2000000000 0 0" }])),
  ],
  [/more than 100,000 nodes/, vox(dot(1), doubling(60), shapeNode(60, [0]))],
  [/more than 1,000,000 voxels/, vox(SLAB, doubling(20), shapeNode(20, [0]))],
  [/nested more than 128 deep/, vox(dot(1), doubling(200), shapeNode(200, [0]))],
  [/more than 128 frames/, vox(dot(1), shapeNode(0, [0, 1_000_000_000]))],
  [/in each of 2 frames/, vox(corners, corners)],
])("a file is refused: %s", (flaw, bytes) => {
  expect(inspectVox(bytes).flaw).toMatch(flaw);
});

test("the scenes of a pack's models are limited in total, counting those that are refused", () => {
  const scenes = [15, 60].map((levels) => vox(dot(1), doubling(levels), shapeNode(levels, [0])));
  const budget = new AssetBudget();
  const flaws = Array.from({ length: 5000 }, (_, index) => inspectAsset("a.vox", scenes[index % 2], budget).flaw);
  expect(flaws.slice(0, 2)).toEqual([undefined, expect.stringContaining("more than 100,000 nodes")]);
  expect([...new Set(flaws.slice(6))]).toEqual([expect.stringContaining("500,000 nodes in all the scenes")]);
});

test("a colour that YAML takes for a comment is not ignored as a key of a palette", () => {
  const yaml = "models:\n  a:\n    file: a.vox\n    palette:\n\n      # red: a note\n      #ff0000: glow\n  #bad: {}";
  expect(loadModels(yaml, { "a.vox": vox(BAR, INKS) }).problems).toEqual([
    "7:7 YAML takes `#ff0000` for a comment. Put it in quotes.",
  ]);
});

test("a file that ends anywhere is said to be cut short, and no changed byte makes the reader throw", () => {
  const bytes = vox(
    BAR,
    root(2),
    transformNode(2, 3, [{ _r: X_TO_Y, _t: "1 2 3" }]),
    shapeNode(3, [0]),
    material(1, { _type: "_emit" }),
  );
  for (let at = 1; at < bytes.length; at++) {
    expect(inspectVox(bytes.subarray(0, at)).flaw).toMatch(/^is cut short/);
    for (const value of [0, 0x7f, 0xff])
      expect(() => inspectVox(Buffer.from(bytes).fill(value, at, at + 1))).not.toThrow();
  }
});

test("a damaged file and a wrong key are reported at their lines", () => {
  const yaml = `models:
  cut: { file: cut.vox }
  keys: { file: bar.vox, palette: { w: "#fff" } }
  half: { file: bar.vox, mirror: true }`;
  expect(loadModels(yaml, { "cut.vox": SCENE.subarray(0, 100), "bar.vox": vox(BAR) }).problems).toEqual([
    expect.stringMatching(/^2:16 .*cut\.vox.* is cut short: it has 100 of its/),
    expect.stringMatching(/^3:37 .* an index from 1 to 255/),
    expect.stringMatching(/^4:26 .* write `flip: true`/),
  ]);
});

import { expect, test } from "vitest";
import { agents } from "../../../src/engine/runtime/content.ts";
import { drawnPartsOf } from "../../../src/features/looks/animation/posed-parts.ts";
import { specimenOf } from "../../../src/features/looks/specimens.ts";
import { fittedSize } from "../../../src/features/models/index.ts";
import { voxelColor } from "../../../src/features/models/palette.ts";
import { loadModels, voxelsOf } from "./support.ts";

// Most of these are one figure: a white voxel with a red one ahead of it, a green one on its right and a blue one on top.
const { model, definition, problems } = loadModels(`
models:
  inks: { palette: { w: "#fff", r: "#f00", g: "#0f0", b: "#00f" } }
  top:
    extends: inks
    layers:
      - |
        r.
        wg
      - |
        ..
        b.
  front: { extends: inks, view: front, layers: [[.., .r], [.b, gw]] }
  side: { extends: inks, view: side, layers: [[.., g.], [b., wr]] }
  paragraphs:
    extends: inks
    layers: |

      .r   
      .wg....


      .
      .b
  side_by_side:
    extends: inks
    layers: |
      r  |
      wg | b
  bordered:
    extends: inks
    layers: |
      | r. | .. |
      | wg | b. |
  digits_and_emoji:
    palette: { 0: "#fff", 1: "#0f0", 🟥: "#f00", ❄: "#00f" }
    layers: [[🟥, 01], [., ❄️]]
  turned: { extends: top, turn: 90 }
  turned_back: { extends: top, turn: -90 }
  flipped: { extends: top, flip: true }
  even: { extends: inks, mirror: true, layers: [[rg, b]] }
  odd: { extends: even, mirror: odd }
  odd_side: { extends: inks, view: side, mirror: odd, layers: [r, g] }
  pillar: { extends: inks, layers: [.r., { repeat: 3, rows: .g. }, ...] }
  untrimmed: { extends: pillar, trim: false }
  cubic: { extends: pillar, keep_proportions: true, voxel_size: 0.25 }
  walker: { extends: inks, frames: [[r..], { layers: [.g.] }] }
  recoloured: { extends: top, palette: { r: "#123456", b: hidden } }
  suit:
    palette:
      a: { color: "#804020", tinted: true }
      b: { tinted: true, shade: 0.5 }
      c: seat_color
      d: { color: "#ff0000", glow: true }
    layers: abcd
`);
const FIGURE = ["0,0,0 ffffff", "0,0,1 0000ff", "0,1,0 00ff00", "1,0,0 ff0000"];

test.each(["top", "front", "side", "paragraphs", "side_by_side", "bordered", "digits_and_emoji"])(
  "the figure can be typed as %s",
  (name) => {
    expect(problems).toEqual([]);
    expect([model(name).size, voxelsOf(model(name))]).toEqual([[2, 2, 2], FIGURE]);
  },
);

test("a model can be turned and flipped", () => {
  expect(voxelsOf(model("turned"))).toEqual(["0,0,0 00ff00", "1,0,0 ffffff", "1,0,1 0000ff", "1,1,0 ff0000"]);
  expect(voxelsOf(model("turned_back"))).toEqual(["0,0,0 ff0000", "0,1,0 ffffff", "0,1,1 0000ff", "1,1,0 00ff00"]);
  expect(voxelsOf(model("flipped"))).toEqual(["0,0,0 00ff00", "0,1,0 ffffff", "0,1,1 0000ff", "1,1,0 ff0000"]);
});

test("`mirror` completes a half, about the end of the longest row", () => {
  const even = ["0,0,0 0000ff", "0,3,0 0000ff", "1,0,0 ff0000", "1,1,0 00ff00", "1,2,0 00ff00", "1,3,0 ff0000"];
  expect(voxelsOf(model("even"))).toEqual(even);
  expect(voxelsOf(model("odd"))).toEqual([
    "0,0,0 0000ff",
    "0,2,0 0000ff",
    "1,0,0 ff0000",
    "1,1,0 00ff00",
    "1,2,0 ff0000",
  ]);
  expect(voxelsOf(model("odd_side"))).toEqual(["0,0,0 ff0000", "0,1,0 00ff00", "0,2,0 ff0000"]);
});

test("margins are trimmed alike in all frames, unless they are kept", () => {
  expect([model("pillar").size, model("untrimmed").size]).toEqual([
    [1, 1, 4],
    [1, 3, 5],
  ]);
  expect([0, 1].map((frame) => voxelsOf(model("walker"), frame))).toEqual([["0,0,0 ff0000"], ["0,1,0 00ff00"]]);
});

test("a model is stretched to its box, keeps its proportions in it, or has a size of its own", () => {
  expect(fittedSize(definition("pillar"), [1, 3, 2])).toEqual([1, 3, 2]);
  expect(fittedSize(definition("cubic"), [1, 3, 2])).toEqual([0.5, 0.5, 2]);
  expect(fittedSize(definition("cubic"), undefined)).toEqual([0.25, 0.25, 1]);
});

test("a child recolours and hides characters, and keeps its parent's size", () => {
  expect(voxelsOf(model("recoloured"))).toEqual(["0,0,0 ffffff", "0,1,0 00ff00", "1,0,0 123456"]);
  expect(model("recoloured").size).toEqual([2, 2, 2]);
});

test("a part's colour goes to the tinted entries, or multiplies a model that has none", () => {
  const colors = (name, ...given) =>
    model(name)
      .palette.slice(1, 5)
      .map((entry) => voxelColor(entry, model(name).hasTinted, ...given));
  expect(colors("suit")).toEqual([0x804020, 0x666666, 0xcccccc, 0xff0000]);
  expect(colors("suit", 0x2040fe, 0x00ff00)).toEqual([0x2040fe, 0x10207f, 0x00ff00, 0xff0000]);
  expect(colors("top", 0x804020)).toEqual([0x800000, 0x804020, 0x004000, 0x000020]);
  expect(
    model("suit")
      .palette.slice(1, 5)
      .map(({ glow }) => glow),
  ).toEqual([false, false, false, true]);
});

test("a part's seat_color leaves alone a model whose palette places that colour", () => {
  const { content } = loadModels(`models:
  plain: { palette: { a: "#fc0" }, layers: a }
  banded: { palette: { a: "#fc0", b: seat_color }, layers: ab }
  tinted: { extends: banded, palette: { a: tinted } }
agents:
  figure:
    components:
      look:
        parts:
          banded: { model: banded, seat_color: true }
          plain: { model: plain, seat_color: true }
          tinted: { model: tinted, seat_color: true }`);
  const parts = drawnPartsOf(specimenOf(content, content.all(agents).get("mod:figure")), { seatColor: 0x00ff00 });
  expect(parts.map(({ color }) => color)).toEqual([0xffffff, 0x00ff00, 0x00ff00]);
});

test("every mistake is reported in one run, at its line and column", () => {
  const { problems } = loadModels(`models:
  inks: { palette: { w: "#fff" } }
  block:
    extends: inks
    layers: |
           ww | ww
           wx | wW
  listed: { extends: inks, layers: [[ww, "w?", w!]] }
  folded:
    extends: inks
    layers: >
      ww
      ww
  joined:
    extends: inks
    layers:
      - ww
        ww
  keys: { layers: w, palette: { w: glow, ab: "#fff", .: "#fff" } }
  nothing: {}
  blank: { extends: inks, layers: ... }
  both: { extends: inks, layers: w, frames: [w] }
  long: { extends: inks, layers: [{ repeat: 256, rows: w }, w] }
  heavy: { extends: inks, mirror: true, layers: [{ repeat: 256, rows: [${Array(20).fill("w".repeat(100))}] }] }
`);
  expect(problems).toEqual([
    "7:13 `x` is not in this model's `palette`. It has `w`, and a dot or a space is empty.",
    "7:18 `W` is not in this model's `palette`. Did you mean `w`?",
    expect.stringMatching(/^8:44 `\?` is not/),
    expect.stringMatching(/^8:49 `!` is not/),
    expect.stringMatching(/^11:13 `>` joins these rows/),
    expect.stringMatching(/^17:9 Rows on several lines need a `\|`/),
    expect.stringMatching(/^19:33 `w` has no colour/),
    expect.stringMatching(/^19:42 .* one character, but this is `ab`/),
    expect.stringMatching(/^19:54 A dot or a space is always empty/),
    "20:3 A model needs `file`, `layers` or `frames`.",
    expect.stringMatching(/^21:3 This model has no voxels/),
    expect.stringMatching(/^22:37 .* has `layers` and `frames`/),
    expect.stringMatching(/^23:3 This model is 1 by 1 by 257 voxels/),
    expect.stringMatching(/^24:3 This model has more than 1,000,000 voxels/),
  ]);
});

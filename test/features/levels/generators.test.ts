import { expect, test } from "vitest";
import { PackLoader } from "../../../src/engine/packs/pack-loader.ts";
import { optional, required } from "../../../src/engine/script/shapes/record.ts";
import { nameIn, number, oneOf } from "../../../src/engine/script/shapes/scalars.ts";
import { generateLayout } from "../../../src/features/levels/build.ts";
import { flatLayout } from "../../../src/features/levels/generation/level-layout.ts";
import { defineGenerator } from "../../../src/features/levels/generator.ts";
import { levelsFeature } from "../../../src/features/levels/index.ts";
import { terrainFeature } from "../../../src/features/terrain/index.ts";

const rowOf = (width, tile) =>
  flatLayout({ width, height: 1, tiles: new Array(width).fill(tile), placements: [], starts: [{ x: 0.5, y: 0.5 }] });

const strip = defineGenerator("strip", {
  about: "A row of cells.",
  keys: { size: optional(number({ min: 1 }), "Cells.", 4), ground: required(nameIn("tiles"), "Its tile.") },
  generate: ({ size, ground }) => rowOf(size, ground),
});

/** This generator gives the key `size` another meaning. */
const lane = defineGenerator("lane", {
  about: "A row of grass.",
  keys: { size: required(oneOf(["short", "long"]), "How long it is.") },
  generate: ({ size }) => rowOf(size === "long" ? 9 : 2, "base:grass"),
});

const loaderWith = (...generators) => new PackLoader([terrainFeature, levelsFeature, { generators }]);

function load(levels, generators = [strip, lane]) {
  const files = [
    { path: "mod.yaml", text: "id: base" },
    { path: "a.yaml", text: `tiles: { grass: {} }\nagents: { safe: {} }\nlevels:\n${levels}` },
  ];
  return loaderWith(...generators).load([{ root: "base", files }]);
}

test("a feature's generator reads its own keys, even one that another generator also has", () => {
  const { content, problems } = load(`
  plain: { name: A, generator: strip, ground: grass }
  longer: { extends: plain, size: { $add: 2 } }
  long: { name: B, generator: lane, size: long }`);
  expect(problems).toEqual([]);
  const widths = ["base:plain", "base:longer", "base:long"].map((id) => generateLayout(content, id, 1).width);
  expect(widths).toEqual([4, 6, 9]);
  const requests = new Map([["safe", { agent: "base:safe", room: "vault", role: "prize" }]]);
  expect(generateLayout(content, "base:plain", 1, requests).placements).toMatchObject([
    { name: "safe", role: "prize" },
  ]);
});

test.each([
  ["generator: strip", "The generator `strip` needs `ground`."],
  ["generator: lane, size: long, ground: grass", "The generator `lane` has no `ground`."],
  ["generator: lane, size: lonk", "Did you mean `long`?"],
  ["generator: strip, ground: grass, size: long", "a number"],
])("a level with %s is refused", (keys, message) => {
  const { problems } = load(`  bad: { name: A, ${keys} }`);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
});

test.each([
  [rowOf(2, "grass"), "grass is not one of the tiles"],
  [{ ...rowOf(2, "base:grass"), height: 3 }, "it has 2 tiles for 2 by 3 cells"],
])("a layout with the wrong tiles is refused (%#)", (layout, message) => {
  const { content } = load("  bad: { name: A, generator: lane, size: long }", [{ ...lane, generate: () => layout }]);
  expect(() => generateLayout(content, "base:bad", 1)).toThrow(`The level base:bad cannot be made: ${message}`);
});

test("a generator may not take the name of another, or a key that all levels have", () => {
  expect(() => loaderWith({ ...strip, name: "room" })).toThrow("Two generators are named room.");
  expect(() => loaderWith({ ...strip, keys: { risk: strip.keys.size } })).toThrow("redeclares `risk`");
});

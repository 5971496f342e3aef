import { expect, test } from "vitest";
import { agents } from "../../../src/engine/runtime/content.ts";
import { formatInEnglish } from "../../../src/engine/script/phrase.ts";
import { piece } from "../../../src/features/boards/piece.ts";
import { generateLayout } from "../../../src/features/levels/build.ts";
import { layoutHash } from "../../../src/features/levels/generation/level-layout.ts";
import { contentOf, problemsOf } from "../../support.ts";

const KIT = `
tiles: { wet: { solid: true, color: "#00f" }, low: { color: "#ff0" }, high: { color: "#0f0" } }
agents: { log: { components: { piece: { length: 2 } } }, one: {}, two: {} }
levels:
  field:
    name: Field
    generator: board
    board:
      ground: { low: low, high: { tile: high, from: 0.75 } }
`;
const boardWith = (text) => KIT + text.trim().replace(/^/gm, "      ");
const planned = (text, seed = 1) => generateLayout(contentOf(boardWith(text)), "mod:field", seed, new Map());

test("a board with water is ringed by it, has its tiles by height, and no two things touch", () => {
  const content = contentOf(
    boardWith(
      "hills: 2\nwater: wet\nscatter: { raise: 3, things: { log: log } }\nzones: { agents: [one, two], cells: 6 }",
    ),
  );
  const layouts = Array.from({ length: 20 }, (_, seed) => generateLayout(content, "mod:field", seed, new Map()));
  expect(new Set(layouts.map(layoutHash)).size).toBe(20);
  expect(generateLayout(content, "mod:field", 3, new Map())).toEqual(layouts[3]);
  for (const { floors, placements, width } of layouts) {
    const [{ tiles, heights }] = floors;
    expect(tiles).toEqual(heights.map((metres) => `mod:${metres === 0 ? "wet" : metres < 0.75 ? "low" : "high"}`));
    expect(heights.filter((_, index) => index < width || index % width === 0)).toEqual(new Array(31).fill(0));
    const of = (name) => placements.filter(({ source }) => source.agent === `mod:${name}`);
    expect([of("one").length, of("two").length]).toEqual([6, 6]);
    const logs = of("log").map(({ x, y, facing }) => [
      { x, y },
      { x: x + Math.round(Math.cos((facing * Math.PI) / 180)), y: y + Math.round(Math.sin((facing * Math.PI) / 180)) },
    ]);
    expect(logs.length).toBeGreaterThan(3);
    const touch = (a, b) => a.some((p) => b.some((q) => Math.abs(p.x - q.x) <= 1 && Math.abs(p.y - q.y) <= 1));
    expect(logs.filter((a) => logs.some((b) => a !== b && touch(a, b)))).toEqual([]);
    for (const [head, tail] of logs) expect(heights[tail.y * width + tail.x]).toBe(heights[head.y * width + head.x]);
  }
});

const DRAWN = (middle) => `
heights: |
  1${middle}1
  1${middle}1
  1${middle}1
map: |
  ...
  a.b
  ...
legend: { a: one, b: two }
zones: { agents: [one, two], cells: 0 }`;

test("a drawn board is as it was drawn, unless its zones cannot meet", () => {
  expect(planned(DRAWN(3)).floors[0].heights.slice(0, 3)).toEqual([0.25, 0.75, 0.25]);
  expect(() => planned(DRAWN(4))).toThrow("there is no walk from one zone to another");
});

test("an entry of a board's legend can give its agent a name and settings of its own", () => {
  const legend = "legend: { a: { agent: log, name: Trunk, components: { piece: { length: 3 } } } }";
  const content = contentOf(boardWith(`map: |\n  a...\n  ....\n  ....\n${legend}`));
  const [{ source }] = generateLayout(content, "mod:field", 1, new Map()).placements;
  const { name, components } = content.get(agents, source.agent);
  expect(formatInEnglish(content.phrases, name)).toBe("Trunk");
  expect(components.get(piece).settings.length).toBe(3);
});

test.each([
  [DRAWN("x"), "`x` is not a digit."],
  [DRAWN(11), "This map must be 4 by 3, as `heights` is."],
  [DRAWN(1).replace("a.b", "a#b"), "`#` is not in this board's `legend`."],
  ["width: 41", "40"],
])("a mistake in a board is named (%#)", (text, message) => {
  expect(problemsOf(boardWith(text))[0]).toContain(message);
});

test("zones that are pieces can meet, up steps that do not add up exactly", () => {
  const text = DRAWN(3).replaceAll("131", "234").replace("a: one, b: two", "a: { agent: log, facing: north }, b: log");
  const { placements } = planned(`${text.replace("[one, two]", "[log]")}\nstep: 0.1\nclimb: 0.1`);
  expect(placements).toHaveLength(2);
});

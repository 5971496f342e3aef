import { expect, test } from "vitest";
import { OUTLINE_COLOR } from "../../src/client/hud/canvas/bitmap.ts";
import { inspectVox } from "../../src/engine/packs/vox/inspect-vox.ts";
import { agents } from "../../src/engine/runtime/content.ts";
import { spawnAt } from "../../src/engine/space/position.ts";
import { pickUp, wield } from "../../src/features/items/item.ts";
import { clips } from "../../src/features/looks/clips.ts";
import { specimenOf } from "../../src/features/looks/specimens.ts";
import { appearanceOf } from "../../src/features/looks/view/pictures/appearance.ts";
import { ICON_PIXELS, iconOf, movieOf, stillOf } from "../../src/features/looks/view/pictures/pictures.ts";
import { emptyGame } from "../../src/session/testing/run-test.ts";
import { shape, vox } from "../features/models/vox-builder.ts";
import { failureOf, load, pack } from "../support.ts";

const RED_VOXEL = vox(shape([1, 1, 1], [[0, 0, 0, 36]]));
/** Red and green above, and blue and a hole below. */
const TILES = { width: 2, height: 2, data: [128, 0, 0, 255, 0, 128, 0, 255, 0, 0, 128, 255, 9, 9, 9, 0] };

const LOOKS = {
  small: `a: { size: [0.125, 0.125, 0.125], color: "#808080" }`,
  large: `a: { size: [4, 4, 4], color: "#808080" }`,
  inside: `a: { size: [1, 1, 1], color: "#800000" }, b: { size: [0.5, 0.5, 0.5], at: [0, 0, 0.2], color: "#000080" }`,
  veiled: `a: { size: [1, 1, 1], color: "#800000", fade: 0.5 }, b: { size: [0.5, 0.5, 0.5], at: [0, 0, 0.2], color: "#000080" }`,
  stick: `a: { size: [1, 0.1, 0.1], color: "#800000" }`,
  tilted: `a: { size: [1, 0.1, 0.1], color: "#800000", tilt: 90 }`,
  face: "a: { model: face }",
  from_file: "a: { model: dot, size: [1, 1, 1] }",
  poster: "a: { size: [1, 0.001, 1], texture: { right: tiles } }",
  soft_poster: "a: { size: [1, 0.001, 1], texture: { right: soft } }",
  secret: `a: { size: [1, 1, 1], color: "#800000", when: viewer == self }, b: { size: [0.1, 0.1, 0.1], color: "#008000" }`,
};
const loaded = load({
  ...pack(
    "mod",
    `
images: { tiles: { file: tiles.png }, soft: { file: tiles.png, smooth: true } }
models:
  dot: { file: dot.vox }
  face: { view: front, palette: { r: "#800000", g: "#008000", b: "#000080" }, layers: [[rg, b.]] }
clips:
  rise: { length: 1s, parts: { a: { tilt: [0, 90] } } }
agents:
  hat: { components: { item: {}, look: { worn: true, parts: { a: { size: [0.3, 0.3, 0.3], at: [0, 0, 1], color: "#008000" } } } } }
  wand: { components: { item: {}, look: { parts: { a: { size: [0.5, 0.1, 0.1], color: "#000080" } } } } }
  nothing: {}
  living:
    components:
      health: { max: 50 }
      look:
        parts:
          a: { size: [1, 1, self.health.current / 100], color: "#800000", when: alive(self) }
          b: { size: [2, 2, 2], color: "#008000", when: not alive(self) }
          c: { size: [2, 2, 2], color: "#000080", when: holder(self).health.current > 0 }
${Object.entries(LOOKS)
  .map(([name, parts]) => `  ${name}: { components: { look: { parts: { ${parts} } } } }`)
  .join("\n")}
tests:
  textured:
    agents: { a: poster }
    steps: [{ expect_look: { of: a, textures: { a: tiles } } }, { expect_look: { of: a, textures: { a: soft } } }]
`,
  ),
  assets: [
    { path: "tiles.png", digest: "1", size: 1, width: 2, height: 2 },
    { path: "dot.vox", digest: "2", size: 1, ...inspectVox(RED_VOXEL) },
  ],
});

const { content } = loaded;

const ARRIVED = { bytes: () => RED_VOXEL, pixels: () => TILES };
const sourceOf = (subject, assets = ARRIVED) => ({
  subject: typeof subject === "string" ? `mod:${subject}` : subject,
  content,
  assets,
});
const iconFor = (subject) => iconOf(appearanceOf(sourceOf(subject)));
const colorsOf = (subject) => new Set(iconFor(subject).pixels.filter((pixel) => pixel && pixel !== OUTLINE_COLOR));

/** The box round the pixels that are pure red, green or blue, as `channel` is 0, 1 or 2. */
function regionOf({ width, data }, channel) {
  const isPure = (at) => [0, 1, 2].every((other) => data[4 * at + other] > 0 === (other === channel));
  const found = Array.from({ length: width * width }, (_, at) => at).filter(isPure);
  const [xs, ys] = [found.map((at) => at % width), found.map((at) => Math.floor(at / width))];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { count: found.length, left, right, top, bottom, isTall: bottom - top > right - left };
}
const regionsOf = (subject, assets) =>
  [0, 1, 2].map((channel) => regionOf(stillOf(appearanceOf(sourceOf(subject, assets)), 64), channel));

test("an icon fills its square whatever the size of the thing", () => {
  expect(iconFor("small")).toEqual(iconFor("large"));
  expect(iconFor("small")).toMatchObject({ width: ICON_PIXELS, height: ICON_PIXELS });
  const { left, right } = regionsOf("stick")[0];
  expect([left, right]).toEqual([1, 62]);
});

test("a box shows three shaded faces, and hides one inside it unless it is faded", () => {
  expect(colorsOf("inside")).toEqual(new Set([0x570000, 0x760000, 0x9a0000]));
  expect(colorsOf("veiled")).toContain(0x3b003b);
});

test("a thing with no look still has an icon", () => {
  expect(colorsOf("nothing").size).toBe(3);
});

test("a part is drawn tilted", () => {
  expect(["stick", "tilted"].map((name) => regionsOf(name)[0].isTall)).toEqual([false, true]);
});

test.each(["face", "poster"])("the %s is upright and not mirrored", (name) => {
  const [red, green, blue] = regionsOf(name);
  expect(red.left).toBeLessThan(green.left);
  expect(red.top).toBeLessThan(blue.top);
  expect(blue.right).toBeLessThan(green.right);
});

test("a picture changes when its file arrives", () => {
  const waiting = { bytes() {}, pixels() {} };
  for (const name of ["from_file", "poster"]) {
    expect(regionsOf(name, waiting)[0].count).toBe(0);
    expect(regionsOf(name)[0].count).toBeGreaterThan(100);
  }
});

test("a body is shown with what it wears and holds", () => {
  const { world } = emptyGame(content, ["###", "#.#", "###"], 1);
  const [crew, hat, wand] = ["base:crew", "mod:hat", "mod:wand"].map((id) =>
    spawnAt(world, content.get(agents, id), { x: 1.5, y: 1.5, tier: 0 }),
  );
  const shown = () => regionsOf(crew).map(({ count }) => count > 0);
  expect(shown()).toEqual([false, false, false]);
  for (const thing of [hat, wand]) pickUp(crew, thing);
  wield(crew, wand);
  expect(shown()).toEqual([false, true, true]);
});

test("a definition is shown as a new agent of it would be, and every one of the base game can be", () => {
  expect(regionsOf("living").map(({ count }) => count > 0)).toEqual([true, false, false]);
  const definitions = [...content.all(agents).values()];
  expect(definitions.filter((definition) => !specimenOf(content, definition))).toEqual([]);
});

test("a picture of an agent shows only what the player who is looking may see", () => {
  const { world } = emptyGame(content, ["###", "#.#", "###"], 1);
  const [secret, crew] = ["mod:secret", "base:crew"].map((id) =>
    spawnAt(world, content.get(agents, id), { x: 1.5, y: 1.5, tier: 0 }),
  );
  const partsSeenBy = (player) => appearanceOf({ ...sourceOf(secret), player }).solids.length;
  expect([secret, crew, undefined].map(partsSeenBy)).toEqual([2, 1, 1]);
});

test("the pixels of a smooth image are blended", () => {
  expect(colorsOf("poster").size).toBeLessThan(8);
  expect(colorsOf("soft_poster").size).toBeGreaterThan(50);
});

test("`expect_look` checks a part's texture", () => {
  expect(failureOf(loaded, "mod:textured")).toMatch(/with the texture mod:soft.*a has the texture mod:tiles/s);
});

test("a turning picture shows the other side, and one that plays a clip has room for all of it", () => {
  const turning = movieOf(sourceOf("face"), 180, 64);
  const isRedOnLeft = (seconds) => regionOf(turning(seconds), 0).left < regionOf(turning(seconds), 1).left;
  expect([0, 1, 2].map(isRedOnLeft)).toEqual([true, false, true]);
  const playing = movieOf({ ...sourceOf("stick"), clip: content.get(clips, "mod:rise") }, 0, 64);
  const [first, last] = [0, 0.99].map((seconds) => regionOf(playing(seconds), 0));
  expect([first.isTall, last.isTall]).toEqual([false, true]);
  expect(Math.min(first.left, last.top, 63 - first.right, 63 - last.bottom)).toBeGreaterThan(1);
});

import { expect, test } from "vitest";
import { tiles } from "../../src/features/terrain/tiles.ts";
import { contentOf, pack, problemsOf } from "../support.ts";

function modWith(text) {
  const images = "images: { bark: { file: a.png }, rings: { file: a.png } }";
  const assets = [{ path: "a.png", digest: "0", size: 1, width: 16, height: 16 }];
  return { ...pack("mod", `${images}\n${text}`), assets };
}

test("a texture gives each face its most particular image, and needs no colour", () => {
  const content = contentOf(
    modWith(`
tiles:
  plain: { texture: bark }
  log: { texture: { image: rings, sides: bark, left: rings, repeat_every: 2 }, color: "#f00" }
  capped: { extends: log, texture: { top: bark }, map_color: "#00f" }`),
  );
  const [plain, log, capped] = ["plain", "log", "capped"].map((name) => content.get(tiles, `mod:${name}`));
  const [bark, rings] = ["mod:bark", "mod:rings"];
  expect([plain.color, new Set(Object.values(plain.texture.faces))]).toEqual([0xffffff, new Set([bark])]);
  expect(log.texture).toEqual({
    faces: { front: bark, back: bark, right: bark, left: rings, top: rings, bottom: rings },
    repeatEvery: 2,
  });
  expect(capped.texture.faces).toEqual({ ...log.texture.faces, top: bark });
  expect([log.mapColor, capped.mapColor]).toEqual([0xff0000, 0x0000ff]);
});

test("slips in textures are reported at their lines", () => {
  const mod = modWith(`tiles:
  a: { texture: barc }
  b: { texture: { repeat_every: 1 } }
  c: { texture: { side: bark } }
  d: { parts: { bare: { size: [1, 1, 1] } } }`);
  expect(problemsOf(mod)).toEqual([
    expect.stringMatching(/^3: .*`barc`.*`bark`/),
    expect.stringMatching(/^4: This texture has no image to repeat/),
    expect.stringMatching(/^5: .*`side`.*`sides`/),
    "6: A part of a tile needs a `color` or a `texture`.",
  ]);
});

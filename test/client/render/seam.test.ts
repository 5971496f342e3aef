// src/client/render/gl/ leans on World3D's private workings. When one of these fails after an upgrade, look there.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOX_ATTRIBUTES } from "../../../src/client/render/gl/box-buffer.ts";
import { BOX_SHADER } from "../../../src/client/render/gl/box-shader.ts";
import { SKY_SHADER } from "../../../src/client/render/gl/sky-shader.ts";
import { TERRAIN_SHADER } from "../../../src/client/render/gl/terrain-shader.ts";

function sourceOf(name: string): string {
  return readFileSync(
    new URL(`../../../node_modules/phaser/src/gameobjects/world3d/${name}.js`, import.meta.url),
    "utf8",
  );
}

test.each([
  ["asks `updateLights` for its program", "var entry = this.updateLights();"],
  ["draws each batch through `drawBatch`", "drawBatch: function (batch, entry, count)"],
  ["keeps a vertex array for each program", "batch.getVAO(program, entry.id)"],
  ["announces its depth pass", "program.setUniform('uShadowPass', 1);"],
  ["announces its glow pass", "program.setUniform('uGlowPass', 1);"],
  ["binds only four textures", "textures.length = 4;"],
  ["draws to `drawingContext`", "this.drawingContext = new DrawingContext("],
  ["draws glow to `glowContext`", "this.glowContext = new DrawingContext("],
  ["blurs glow in `glowBlurContext`", "this.glowBlurContext = new DrawingContext("],
])("World3D %s", (_, code) => {
  expect(sourceOf("World3D").includes(code)).toBe(true);
});

test("the shaders are supplied with every attribute that they read", () => {
  const supplied = [...sourceOf("Geometry3D").matchAll(/name: '(\w+)'/g)].map(([, name]) => name);
  const readBy = ({ vertex }) => [...vertex.matchAll(/attribute \w+ (\w+);/g)].map(([, name]) => name);
  expect(readBy(BOX_SHADER)).toContain("inRow0");
  expect([...supplied, ...BOX_ATTRIBUTES, "inRun"]).toEqual(expect.arrayContaining(readBy(BOX_SHADER)));
  expect([...supplied, "inImagePlace"]).toEqual(expect.arrayContaining([TERRAIN_SHADER, SKY_SHADER].flatMap(readBy)));
});

test.each([
  "createBuffers: function",
  "this.indexBuffer =",
  "this.vertexBufferLayout =",
  "this.indexCount =",
  "this.vertexData =",
  "renderer.deleteBuffer(this.vertexBufferLayout.buffer)",
])("Geometry3D has `%s`", (code) => {
  expect(sourceOf("Geometry3D").includes(code)).toBe(true);
});

import { expect, test } from "vitest";
import { BoxBuffer } from "../../../src/client/render/gl/box-buffer.ts";
import { PaintBatch } from "../../../src/client/render/lighting/paint-batch.ts";
import { WorldCanvas } from "../../../src/client/render/world-canvas.ts";

const HERE = { x: 3, y: 4 };

function canvasOver({ isOnFloor = true, vision = undefined } = {}) {
  const boxes = new BoxBuffer();
  const poses = { track() {}, of: () => HERE, shownFloor: { heightAt: () => 2, contains: () => isOnFloor } };
  const surface = { boxes: { plain: boxes }, batches: { marks: new PaintBatch() } };
  return { boxes, canvas: new WorldCanvas(surface, { poses, vision }) };
}

test("a layer's box stands on the floor, and lasts only as long as it is drawn", () => {
  const { canvas, boxes } = canvasOver();
  const frame = (count) => {
    for (let index = 0; index < count; index++) canvas.box(HERE, 0.5, 0xffffff, 1);
    canvas.endFrame();
    return boxes.count;
  };
  expect([frame(2), frame(3), frame(1)]).toEqual([2, 3, 1]);
  expect([3, 7, 11].map((index) => boxes.data[index])).toEqual([3, 3.25, 4]);
  expect(frame(0)).toBe(0);
});

test("a layer is not told where an agent is in the fog of war or on another floor", () => {
  const positionWith = (options) => canvasOver(options).canvas.positionOf({});
  expect(positionWith({})).toBe(HERE);
  expect(positionWith({ vision: { canSee: () => true } })).toBe(HERE);
  expect(positionWith({ vision: { canSee: () => false } })).toBeUndefined();
  expect(positionWith({ isOnFloor: false })).toBeUndefined();
});

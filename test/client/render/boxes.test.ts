import { expect, test } from "vitest";
import { BoxBuffer, FLOATS_PER_BOX } from "../../../src/client/render/gl/box-buffer.ts";
import { Transform } from "../../../src/client/render/gl/transform.ts";

const QUARTER = Math.PI / 2;

function middleOf({ data }, { index }) {
  return [3, 7, 11].map((column) => Math.round(data[index * FLOATS_PER_BOX + column]) + 0);
}

test("a box keeps its place when others are removed and the buffer grows", () => {
  const boxes = new BoxBuffer();
  const all = Array.from({ length: 600 }, (_, x) =>
    boxes
      .add()
      .setShape([0, 0, 0], [1, 1, 1])
      .place(new Transform().set(x, 0, 0, 0)),
  );
  for (const box of all.slice(0, 598)) box.remove();
  expect([boxes.count, ...all.slice(598).map((box) => middleOf(boxes, box)[0])]).toEqual([2, 598, 599]);
});

test.each([
  ["east", 0, [0, 0, 2]],
  ["south", -QUARTER, [-2, 0, 0]],
])("a body that faces %s rolls to its own right", (_, yaw, head) => {
  const boxes = new BoxBuffer();
  const box = boxes
    .add()
    .setShape([0, 2, 0], [1, 1, 1])
    .place(new Transform().set(0, 0, 0, yaw, QUARTER));
  expect(middleOf(boxes, box)).toEqual(head);
});

test("what is held moves, turns and grows with its holder", () => {
  const boxes = new BoxBuffer();
  const holder = new Transform().set(10, 0, 10, -QUARTER).scale(2);
  const box = boxes
    .add()
    .setShape([1, 0, 0], [1, 1, 1])
    .place(new Transform().set(1, 1, 0, 0).applyParent(holder));
  expect(middleOf(boxes, box)).toEqual([10, 2, 14]);
});

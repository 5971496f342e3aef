import { expect, test } from "vitest";
import { isUnchanged } from "../../src/client/screens/layout/unchanged.ts";
import { focusableToward } from "../../src/client/widgets/focus.ts";

test.each([0, 4, -0.01])("the focus moves one cell at a time in a grid with a gap of %d", (gap) => {
  const cells = Array.from({ length: 25 }, (_, index) => {
    const box = { x: (index % 5) * (24 + gap), y: Math.floor(index / 5) * (24 + gap), width: 24, height: 24 };
    return { getBoundingClientRect: () => box };
  });
  const step = (from, x, y) => cells.indexOf(focusableToward(cells, cells[from], { x, y }));
  expect([step(12, 1, 0), step(12, -1, 0), step(12, 0, 1), step(12, 0, -1)]).toEqual([13, 11, 17, 7]);
  expect([step(14, 1, 0), step(22, 0, 1)]).toEqual([-1, 2]);
});

test("a widget counts as unchanged only if it is equal plain data", () => {
  const row = (child) => ({ kind: "row", children: [child] });
  const text = (value, style = {}) => row({ kind: "text", style, text: { id: "", values: [value] } });
  expect(isUnchanged(text(1), text(1))).toBe(true);
  expect(isUnchanged(text(1), text(2))).toBe(false);
  expect(isUnchanged(text(1), text(1, { color: 1 }))).toBe(false);
  const live = new (class Agent {})();
  expect(isUnchanged(text(live), text(live))).toBe(false);
  expect(isUnchanged(row({ kind: "field" }), row({ kind: "field" }))).toBe(false);
});

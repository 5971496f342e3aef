import { expect, test } from "vitest";
import { stateChartOf } from "../../src/client/screens/workshop/inspect-behaviours.ts";
import { layOutGraph, transitionLabel } from "../../src/client/screens/workshop/panel/graph-layout.ts";
import { ANY_STATE } from "../../src/client/screens/workshop/view-model.ts";
import { behaviours } from "../../src/engine/script/behaviours/section.ts";
import { load } from "../support.ts";

const { content, inspector } = load(`
behaviours:
  lone: { start: sit, states: { sit: {} } }
  odd:
    start: constructor
    states:
      constructor:
        next:
          late: { to: any, after: 1s }
          urgent: { to: any, on: damaged, priority: 5 }
      any: { end: true }
`);
const chart = (id) => stateChartOf(content.get(behaviours, id), inspector);

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.01 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 0.01;
const touches = (box, point) => overlap(box, { ...point, width: 1, height: 1 });

test.each([...content.all(behaviours).keys()])("%s is drawn whole, with nothing over anything else", (id) => {
  const { width, height, states, edges } = layOutGraph(chart(id));
  const boxes = [...states, ...edges.map(({ label }) => label)];
  for (const box of boxes) {
    expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    expect(Math.min(box.x - box.width / 2, box.y - box.height / 2)).toBeGreaterThanOrEqual(0);
    expect(Math.max(box.x + box.width / 2 - width, box.y + box.height / 2 - height)).toBeLessThanOrEqual(0);
  }
  const at = (point) => states.find((state) => touches(state, point))?.name;
  for (const { from, to, points } of edges) expect([at(points[0]), at(points.at(-1))]).toEqual([from, to]);
  const labels = [...states.flatMap(({ loops }) => loops), ...edges.flatMap(({ lines }) => lines)];
  expect(labels).toHaveLength(chart(id).arrows.length);
});

test("the guard's seven states and `any` fit the panel of a 1280 by 720 window", () => {
  const { width, height, states } = layOutGraph(chart("base:guard"));
  expect(states.map(({ name }) => name).sort()).toEqual(
    [ANY_STATE, "alert", "engaged", "idle", "patrol", "search", "suspicious", "withdraw"].sort(),
  );
  expect(width).toBeLessThan(460);
  expect(height).toBeLessThan(540);
});

test("transitions come in the order they are tried, each with its line", () => {
  expect(chart("mod:odd").arrows.map(({ to, conditions, origin }) => [to, conditions, origin.lines])).toEqual([
    ["any", ["on damaged"], ["mod/a.yaml:10"]],
    ["any", ["after 1s"], ["mod/a.yaml:9"]],
  ]);
});

test("a label is short", () => {
  expect(transitionLabel({ conditions: [] })).toBe("always");
  expect(transitionLabel({ conditions: ["done", "when self.watch.in_sight"] })).toBe("done, if in_sight");
  expect(transitionLabel({ conditions: [`when ${"a".repeat(99)}`] })).toMatch(/^if a{20}…$/);
});

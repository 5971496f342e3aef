import { expect, test } from "vitest";
import { EdgePanels } from "../../../src/client/hud/edge-panels.ts";

/** Returns a function that draws one frame, and gives the name and the top of each panel that was laid out in it. */
function hudOf(panels) {
  let laid = [];
  const layer = new EdgePanels(
    Object.entries(panels).map(([name, panel]) => ({
      slot: "top_left",
      ...panel,
      draw: (_, column) => laid.push([name, column.allocate(10, 8).y]),
    })),
  );
  const canvas = { width: 200, height: 100, record: (work) => [work()], repeat() {} };
  return (now, mode = "play", isReset = false) => {
    laid = [];
    const context = { canvas, now, mode, occupied: [] };
    layer.read(context, isReset);
    layer.draw(context);
    return laid;
  };
}

test("panels are stacked in their slot by order, and then as they are listed", () => {
  expect(hudOf({ b: {}, c: {}, a: { order: -1 }, apart: { slot: "top" } })(0)).toEqual([
    ["a", 18],
    ["b", 28],
    ["c", 38],
    ["apart", 18],
  ]);
});

test("panels are laid out again after a while, or at once for another mode", () => {
  const draw = hudOf({ usual: {}, always: { modes: ["play", "map"] } });
  expect([draw(0), draw(75), draw(150)].map((laid) => laid.length)).toEqual([2, 0, 2]);
  expect(draw(160, "map", true)).toEqual([["always", 18]]);
});

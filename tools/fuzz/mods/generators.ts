// Random level generators. Whatever the random steps draw, the last steps make the level playable.
import fc from "fast-check";
import { act, keys } from "./actions.ts";
import { anyOf, KINDS } from "./expressions.ts";

const tile = anyOf(["wall", "floor"]);
const cell = fc.tuple(fc.nat(17), fc.nat(11));
const share = anyOf([0.2, 0.5, "this.rock", "random()"]);
const area = { from: cell, to: cell };
const placed = (at: string) => keys({ agent: anyOf(KINDS), at: fc.constant(at), needed: fc.constant(false) });
const otherwise = fc.constant([{ log: "Nothing fits." }]);

const step = fc.oneof(
  act("fill_cells", { tile, chance: share }, { over: tile, patches: anyOf([2, 5]), falloff: anyOf([0, 1]) }),
  act("fill_cells", { tile, ...area }, { shape: anyOf(["border", "ellipse", "line", "corridor"]) }),
  act("fill_cells", { tile }, { every: anyOf([2, 3]), inset: fc.nat(2) }),
  act("step_cells", { alive: fc.constant("wall"), dead: fc.constant("floor") }, { times: fc.nat({ max: 3 }) }),
  act("remove_regions", { tile: fc.constant("wall"), smaller_than: fc.integer({ min: 1, max: 9 }) }),
  act("mark_area", { room: fc.constant("den"), ...area }),
  act(
    "stamp_room",
    { room: fc.constant("hut"), at: fc.constant([12, 7]), else: otherwise },
    { turned: anyOf([0, 90]) },
  ),
  act("pick_cell", { then: fc.tuple(keys({ place_agent: placed("result") })), else: otherwise }, { clear: fc.nat(1) }),
  act("if", {
    when: fc.constant("chance(0.2) and tile_at(point(level_width() / 2, level_height() / 2)).solid"),
    then: fc.constant([{ reject_level: "The middle is rock." }]),
  }),
);

export const generator: fc.Arbitrary<object> = fc
  .tuple(fc.array(step, { maxLength: 6 }), placed("it"))
  .map(([steps, place_agent]) => ({
    settings: { rock: 0.4 },
    do: [
      { fill_cells: "floor" },
      ...steps,
      { fill_cells: { tile: "floor", from: [1, 1], to: [7, 10] } },
      { fill_cells: { tile: "wall", shape: "border" } },
      { join_regions: { tile: "floor" } },
      { pick_cell: { from: [1, 1], to: [7, 10], as: "start" } },
      { mark_spot: { spot: "start", at: "start" } },
      { pick_cells: { count: 6, apart: 2, walk_from: "start", as: "places" } },
      { each: { in: "places", do: [{ place_agent }] } },
    ],
  }));

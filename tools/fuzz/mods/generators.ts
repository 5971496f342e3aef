// Random level generators. Whatever the random steps draw, the last steps make the level playable.
import fc from "fast-check";
import { act, keys } from "./actions.ts";
import { anyOf, KINDS } from "./expressions.ts";

const tile = anyOf(["wall", "floor"]);
const cell = fc.tuple(fc.nat(17), fc.nat(11));
const share = anyOf([0.2, 0.5, "this.rock", "random()"]);
const area = { from: cell, to: cell };
const identity = {
  id: anyOf(["chest", "warden"]),
  components: keys({}, { red: keys({ tally: share }), trigger: keys({ once: fc.boolean() }) }),
};
const placed = (at: string) =>
  fc.oneof(
    ...Object.entries({ agent: anyOf(KINDS), table: fc.constant("creatures") }).map(([key, name]) =>
      keys(
        { [key]: name, at: fc.constant(at), needed: fc.constant(false) },
        { ...identity, facing: anyOf(["north", 45]), opens: fc.boolean() },
      ),
    ),
  );
const otherwise = fc.constant([{ log: "Nothing fits." }]);

const tier = anyOf([0, 0, 1]);
const thickness = anyOf([1, 2]);
const neighbours = fc.subarray([2, 3, 4, 5, 6, 7, 8], { minLength: 1 });
const placing = (at: string) => fc.tuple(keys({ place_agent: placed(at) }));

/** The ways of choosing cells, which four actions share. */
const chosenCells = fc.oneof(
  keys({ chance: share }, { over: tile, patches: anyOf([2, 5]), falloff: anyOf([0, 1]) }),
  keys(area, { shape: anyOf(["border", "ellipse", "line", "corridor"]), thickness }),
  keys({}, { every: anyOf([2, 3]), inset: fc.nat(2), in_rooms: fc.boolean() }),
  keys({ at: cell }, { radius: fc.nat(4), tier }),
);

const walk = keys(
  { walk_from: cell },
  { min_walk: fc.nat(3), max_walk: anyOf([4, 20]), order: anyOf(["random", "nearest", "farthest"]) },
);
const picking = [chosenCells, fc.oneof(keys({}, { clear: fc.nat(1) }), walk)];

/** An action with the keys of several maps. */
const combined = (name: string, ...maps: fc.Arbitrary<object>[]) =>
  fc.tuple(...maps).map((all) => ({ [name]: Object.assign({}, ...all) }));

const step = fc.oneof(
  { weight: 2, arbitrary: combined("fill_cells", keys({ tile }), chosenCells) },
  combined(
    "step_cells",
    keys(
      { alive: fc.constant("wall"), dead: fc.constant("floor") },
      { times: fc.nat(3), born: neighbours, survives: neighbours },
    ),
    chosenCells,
  ),
  act("remove_regions", { tile: fc.constant("wall") }, { smaller_than: fc.integer({ min: 1, max: 9 }), tier }),
  act("join_regions", { tile: fc.constant("floor") }, { thickness, loops: share, through: fc.constant("wall"), tier }),
  combined(
    "mark_area",
    keys({ room: fc.constant("den") }, identity),
    fc.oneof(keys(area), keys({ at: cell, radius: fc.nat(3) })),
  ),
  combined(
    "stamp_room",
    anyOf([{ room: "hut" }, { tag: "hut" }]),
    keys(
      { at: fc.constant([12, 6]), else: otherwise },
      { ...identity, turned: anyOf([0, 90]), corner: fc.boolean(), apart: fc.nat(1), door: fc.constant("door") },
    ),
    fc.constant({ as: "middle", then: [{ log: "${middle}" }] }),
  ),
  combined("pick_cell", keys({ then: placing("result"), else: otherwise }), ...picking),
  combined(
    "pick_cells",
    keys({ count: fc.nat(3), then: fc.tuple(act("each", { in: fc.constant("result"), do: placing("it") })) }),
    ...picking,
  ),
  act("if", {
    when: fc.constant("chance(0.2) and tile_at(point(level_width() / 2, level_height() / 2)).solid"),
    then: fc.constant([{ reject_level: { because: "The middle is rock." } }]),
  }),
);

export const generator: fc.Arbitrary<object> = fc
  .tuple(fc.array(step, { maxLength: 10, size: "max" }), placed("it"))
  .map(([steps, place_agent]) => ({
    settings: { rock: 0.4 },
    tries: 30,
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

import { expect, test } from "vitest";
import { failuresOf } from "../support.ts";

const ANNEX = `
rooms:
  annex:
    map: |
      ##+##
      #c..#
      #####
    legend: { c: chair }
`;

test("a room is built turned, the level grows to hold it, and razing leaves a neighbour's wall", () => {
  const mod = `${ANNEX}
tests:
  building:
    map: |
      #####
      #akg#
      #####
    agents: { a: crew, k: chair, g: {} }
    steps:
      - build_room: { room: annex, at: "point(40.5, 4.5)", like: dock }
      - build_room: { room: annex, at: "point(43.5, 4.5)", facing: 90, like: dock }
      - expect: count('chair') == 3 and not standable(k) and not standable(point(39.5, 4.5)) and standable(point(40.5, 4.5))
      - expect: room_at(point(43, 6)).room.height == 5 and distance(all_of('chair')[2], point(43.5, 3.5)) == 0
      - expect: tile_at(point(20, 20)) == 'space' and not has_path(a, g)
      - raze_room: { room: "room_at(point(40, 4))", like: dock }
      - expect: tile_at(point(40, 4)) == 'space' and tile_at(point(42, 4)) == 'wall' and count('room') == 1
`;
  expect(failuresOf(mod)).toEqual({});
});

test.each([
  ["point(0, 0)", "north or west edge"],
  ["point(600, 5)", "512 m at most"],
  ["on_tier(point(5, 5), 1)", "no tier 1"],
])("a room at %s is refused", (at, why) => {
  const mod = `${ANNEX}
tests:
  refused: { steps: [{ build_room: { room: annex, at: "${at}", like: dock } }, { expect: true }] }`;
  expect(failuresOf(mod).refused).toContain(why);
});

test("a room that a script has put absurdly far away is searched and razed at once", () => {
  const mod = `
tests:
  far:
    agents: { r: whole_room }
    steps:
      - set: { r.room.x: 1000000000000000000, r.room.y: 200 }
      - expect: size(occupants(r, 'position')) == 0
      - raze_room: { room: r, like: dock }
      - expect: r == none`;
  expect(failuresOf(mod)).toEqual({});
});

test("building on one spot again and again runs out of work", () => {
  const mod = `${ANNEX}
tests:
  endless:
    steps:
      - repeat: { times: 40000, do: [{ build_room: { room: annex, at: "point(5, 5)", furnished: false, like: dock } }] }
      - expect: true`;
  expect(failuresOf(mod).endless).toContain("steps of work");
});

import { expect, test } from "vitest";
import { failuresOf } from "../support.ts";

test("a player commands an enlisted agent beside their own", () => {
  const mod = `
tests:
  both_walk:
    map: |
      ########
      #a.....#
      #b.....#
      ########
    agents: { a: crew, b: crew }
    steps:
      - play: { as: a }
      - enlist: { agent: b, seat: a.pilot.seat }
      - play: { as: a, move: east, for: 500ms }
      - expect: a.position.x > 2 and b.position.x == a.position.x
`;
  expect(failuresOf(mod)).toEqual({});
});

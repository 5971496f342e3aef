import { expect, test } from "vitest";
import { failuresOf } from "../../support.ts";

test("a walker goes as far in every tick, and stops in the tick that it leaves its state", () => {
  const failures = failuresOf(`
events: { halt: {} }
behaviours:
  crossing:
    start: go
    states:
      go: { do: [{ move_to: { to: "point(19, 5)", speed: 2 } }], next: { stand: { on: halt } } }
      stand: {}
tests:
  steady:
    map: |
      #####################
      #...................#
      #...................#
      #...................#
      #...................#
      #a..................#
      #####################
    agents: { a: { components: { body: {}, behaviour: { use: crossing } } } }
    steps:
      - wait: 1s
      - repeat:
          times: 9
          do:
            - let: { x: a.position.x }
            - wait: 25ms
            - expect: abs(a.position.x - x - 0.05) < 0.001
      - emit: { event: halt, to: a }
      - let: { last: a.position.x }
      - wait: 500ms
      - expect: a.position.x == last`);
  expect(failures).toEqual({});
});

import { expect, test } from "vitest";
import { failuresOf } from "../support.ts";

test("what has `flight` arrives over walls, follows, drifts and answers to thrust", () => {
  const mod = `
agents:
  gnat: { components: { flight: { speed: 4, thrust: 8 } } }
tests:
  arrives:
    map: |
      ######
      #a#.b#
      ######
    agents: { a: gnat, b: {} }
    steps:
      - move_to: { agent: a, to: "point(-10.5, 1.5)" }
      - expect: time > 3s and time < 4s and distance(a, point(-10.5, 1.5)) <= 0.1 and a.position.facing == 180
      - wait: 1s
      - expect: distance(a, point(-10.5, 1.5)) <= 0.1 and has_path(a, b)
  follows:
    agents: { a: gnat, b: { components: { flight: { east: 2, south: 1 } } } }
    steps:
      - wait: 2s
      - move_to: { agent: a, to: b, within: 0.5 }
      - expect: distance(a, b) <= 0.5 and time < 6s
  drifts:
    agents: { a: gnat, b: {} }
    steps:
      - thrust: { agent: a, facing: 270, speed: 3 }
      - wait: 10s
      - expect: abs(a.position.y + 28.5) < 0.001
      - carry: { agent: a, by: b }
      - wait: 25ms
      - release: a
      - wait: 1s
      - expect: distance(a, b) == 0
  cannot_steer_with_no_thrust:
    agents: { a: { components: { flight: { thrust: 0 } } } }
    steps:
      - move_to: { agent: a, to: "point(9, 9)", else: [{ expect: time == 0 }] }
`;
  expect(failuresOf(mod)).toEqual({});
});

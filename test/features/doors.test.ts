import { expect, test } from "vitest";
import { failuresOf } from "../support.ts";

const scene = (gate, steps) => `
agents:
  gate: { components: { door: {}, obstacle: { opaque: true, sealed: true, gate: true } } }
  locked_gate: { extends: gate, components: { lock: { code: x } } }
  pass: { components: { item: {}, key: { code: x } } }
components:
  ears: { state: { n: 0 }, on: { heard: { do: [{ set: { this.n: this.n + 1 } }] } } }
tests:
  it:
    map: |
      #########
      #c..d..e#
      #########
    agents: { c: crew, d: ${gate}, e: { components: { hearing: {}, ears: {} } }, k: pass }
    steps:
${steps.map((step) => `      - ${step}`).join("\n")}`;

const holds = (title, gate, steps) => test(title, () => expect(failuresOf(scene(gate, steps))).toEqual({}));

holds("a door opens for a runner without slowing them, and closes behind", "gate", [
  "expect: not sees(c, e)",
  "play: { as: c, move: east, gait: sprint, for: 750ms }",
  "expect: abs(c.position.x - 6.75) < 0.001 and d.obstacle.open",
  "expect: { that: not d.obstacle.open, within: 2s }",
]);

holds("a door stays open while someone stands in it", "gate", [
  "move_to: { agent: c, to: d }",
  "wait: 5s",
  "expect: d.obstacle.open",
]);

holds("a closed door takes five metres from a noise", "gate", [
  "noise: { at: c, reach: 10.9 }",
  "expect: e.ears.n == 0",
  "noise: { at: c, reach: 11.1 }",
  "set: { d.obstacle.open: true }",
  "noise: { at: c, reach: 6 }",
  "expect: e.ears.n == 2",
]);

holds("a lock bars walkers and paths until its key comes, and then stays open", "locked_gate", [
  "play: { as: c, move: east, for: 2s }",
  "move_to: { agent: c, to: e, else: [{ set: { e.ears.n: -1 } }] }",
  "expect: c.position.x < 4 and e.ears.n == -1",
  "give: { agent: k, to: c }",
  "move_to: { agent: c, to: e }",
  "expect: distance(c, e) <= 0.1 and not d.lock.locked",
]);

holds("nothing can be picked up through a closed door", "gate", [
  'teleport: { agent: c, to: "point(3.7, 1.5)" }',
  'teleport: { agent: k, to: "point(5.1, 1.5)" }',
  "play: { as: c, press: interact }",
  "expect: holder(k) == none",
]);

holds("an obstacle is out of the way while it is carried, and in it again where it falls", "gate", [
  "carry: { agent: d, by: e }",
  "expect: sees(c, point(6.5, 1.5))",
  'teleport: { agent: e, to: "point(5.5, 1.5)" }',
  "destroy: e",
  "expect: not sees(c, point(6.5, 1.5))",
]);

test("a player who meets a door with one shoulder opens it, and one who brushes past does not", () => {
  const mod = `
tests:
  shoulder:
    map: |
      #####
      #...#
      ##d##
      #.c.#
      #####
    agents: { d: door, c: crew }
    steps:
      - teleport: { agent: c, to: "point(1.4, 3.3)" }
      - play: { as: c, move: east, for: 450ms }
      - expect: not d.obstacle.open
      - teleport: { agent: c, to: "point(1.85, 3.6)" }
      - play: { as: c, move: north, for: 150ms }
      - expect: d.obstacle.open`;
  expect(failuresOf(mod)).toEqual({});
});

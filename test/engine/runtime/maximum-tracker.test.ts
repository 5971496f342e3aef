import { expect, test } from "vitest";
import { failuresOf } from "../../support.ts";

test("a search for lamps and ears goes as far as the furthest reaches, as they come and are changed", () => {
  const failures = failuresOf(`
components:
  counts: { state: { n: 0 }, on: { heard: { do: [{ set: { this.n: this.n + 1 } }] } } }
tests:
  reach:
    agents:
      r: whole_room
      near: { components: { lamp: { reach: 2 } } }
      far: { components: { lamp: { reach: 2 } } }
      ear: { components: { counts: {}, hearing: {} } }
    steps:
      - teleport: { agent: near, to: "point(2, 18)" }
      - teleport: { agent: far, to: "point(2, 2)" }
      - teleport: { agent: ear, to: "point(12, 2)" }
      - noise: { at: far, reach: 4 }
      - expect: light_at(ear) == 0 and ear.counts.n == 0
      - attach: { component: lamp, to: far, with: { reach: 15 } }
      - attach: { component: hearing, to: ear, with: { keenness: 3 } }
      - destroy: near
      - noise: { at: far, reach: 4 }
      - expect: light_at(ear) > 0 and ear.counts.n == 1`);
  expect(failures).toEqual({});
});

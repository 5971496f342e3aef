import { expect, test } from "vitest";
import { failuresOf } from "../support.ts";

test("`hasten` runs a level ahead, but not its players, and a busy one takes longer", () => {
  const mod = `
components:
  clock: { state: { beats: 0 }, on: { beat: { every: 1s, do: [{ set: { this.beats: this.beats + 1 } }] } } }
  toil: { on: { toil: { every: 25ms, do: [{ repeat: { times: 20000, do: [{ let: { x: 1 } }] } }] } } }
tests:
  ahead:
    agents: { c: crew, k: { components: { clock: {} } } }
    steps:
      - hasten: { by: 1m, over: 2s }
      - play: { as: c, move: east, for: 1s }
      - expect: haste_left() == 30 and abs(c.position.x - 6) < 0.01
      - wait: 2s
      - expect: haste_left() == 0 and k.clock.beats == 63
  busy:
    agents: { k: { components: { toil: {} } } }
    steps:
      - hasten: { by: 1s, over: 25ms }
      - wait: 25ms
      - expect: haste_left() > 0.9
      - expect: { that: haste_left() == 0, within: 1s }
`;
  expect(failuresOf(mod)).toEqual({});
});

test.each([
  ["a tenth", 105, 3],
  ["most", 950, 1],
])("haste goes on beside a mod that uses %s of the work budget in every tick", (_, searches, gained) => {
  const mod = `
components:
  busy:
    state: { numbers: { type: { list: number } }, found: false }
    on:
      spawned: { do: [{ repeat: { times: 1000, do: [{ append: { this.numbers: it } }] } }] }
      scan: { every: 25ms, do: [{ repeat: { times: ${searches}, do: [{ set: { this.found: "contains(this.numbers, -1)" } }] } }] }
tests:
  busy:
    agents: { k: { components: { busy: {} } } }
    steps:
      - hasten: { by: 100ms, over: 25ms }
      - wait: 25ms
      - expect: round(haste_left() / 25ms) == ${4 - gained}
      - expect: { that: haste_left() == 0, within: 100ms }
`;
  expect(failuresOf(mod)).toEqual({});
});

import { expect, test } from "vitest";
import { failuresOf, problemsOf } from "../support.ts";

const TAGGED = `
components:
  tagged:
    state: { worth: 40, notes: { list: phrase } }
    details: { worth: { text: "\${this.worth} cr" } }
agents:
  thing: { components: { tagged: { notes: [Old, Worn] } } }
hud:
  worth: { slot: top, when: "has(self, 'tagged')", in: "[1, 2]", text: "Lot \${it}", bar: it / 4 }
`;

test("a test can read the HUD's lines and bars", () => {
  const tests = `tests:
  shown:
    agents: { a: thing }
    steps:
      - expect: contains(hud_lines(a), 'Lot 2') and hud_bars(a, 'worth') == [0.25, 0.5]
      - detach: { component: tagged, from: a }
      - expect: not contains(hud_lines(a), 'Lot 2') and size(hud_bars(a, 'worth')) == 0`;
  expect(failuresOf(TAGGED + tests)).toEqual({});
});

test("phrases in lists are compared by their English, and a failure shows it", () => {
  const tests = `tests:
  found:
    agents: { a: thing, b: thing }
    steps:
      - expect: contains(details(a), '40 cr') and details(a) == details(b)
      - remove: { a.tagged.notes: Old }
      - expect: size(a.tagged.notes) == 1 and a.tagged.notes[0] == 'Worn'
  absent:
    agents: { a: thing }
    steps:
      - expect: contains(details(a), '41 cr')`;
  expect(failuresOf(TAGGED + tests)).toEqual({ absent: expect.stringContaining("details(a) is ['40 cr']") });
});

test("only a test may read the HUD", () => {
  expect(problemsOf("hud: { echo: { slot: top, in: hud_lines(self) } }")).toEqual([
    "1: `hud_lines` belongs only in a test's `steps`.",
  ]);
});

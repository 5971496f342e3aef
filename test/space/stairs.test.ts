import { expect, test } from "vitest";
import { failuresOf, problemsOf } from "../support.ts";

test("stairs may not cross others on a floor that they share, until those are gone", () => {
  const above = (tier) => `{ spawn: { agent: stairs, at: "on_tier(a, ${tier})", facing: 90 } }`;
  const failures = failuresOf(`
tests:
  stacked: { agents: { a: stairs }, steps: [${above(1)}, { expect: true }] }
  apart: { agents: { a: stairs }, steps: [${above(2)}, { expect: count('stairs') == 2 }] }
  in_turn:
    agents: { a: {}, old: stairs }
    steps: [{ destroy: old }, ${above(1)}, { expect: count('stairs') == 1 }]`);
  expect(failures).toEqual({ stacked: expect.stringContaining("share a cell with others") });
});

test("a rail must be solid, and a well must not", () => {
  expect(problemsOf("patches: { levels: { derelict: { below: { stairs: { rail: floor, well: wall } } } } }")).toEqual([
    "1: This must be a tile that is solid, which `base:floor` is not.",
    "1: This must be a tile that is open, which `base:wall` is not.",
  ]);
});

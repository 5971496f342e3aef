import { expect, test } from "vitest";
import { failuresOf } from "../../support.ts";

test("stairs need a floor above, and may not cross others on a floor that they share until those are gone", () => {
  const rows = '"....\\n....\\n....\\n...."';
  const floors = `below: ${rows}, map: ${rows}, above: ${rows}`;
  const put = (tier) => `{ spawn: { agent: stairs, at: "on_tier(a, ${tier})", facing: 90 } }`;
  const failures = failuresOf(`
tests:
  topmost: { ${floors}, agents: { a: {} }, steps: [${put(1)}, { expect: true }] }
  stacked: { ${floors}, agents: { a: stairs }, steps: [${put(-1)}, { expect: true }] }
  in_turn: { ${floors}, agents: { a: {}, old: stairs }, steps: [{ destroy: old }, ${put(-1)}, { expect: count('stairs') == 1 }] }`);
  expect(failures).toEqual({
    topmost: expect.stringContaining("no floor above"),
    stacked: expect.stringContaining("share a cell with others"),
  });
});

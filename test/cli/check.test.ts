import { expect, test } from "vitest";
import { describeSkipped, skippedDocuments } from "../../src/cli/skipped-documents.ts";
import { tryLevels } from "../../src/cli/trial-levels.ts";
import { contentOf, load } from "../support.ts";

test("`check` lists the documents that `if_present` has left out", () => {
  const { packs } = load("if_present: [base]\n---\nagents: {}\nif_present: [base, armory]");
  const skipped = skippedDocuments(packs);
  expect(skipped).toEqual([{ file: "mod/a.yaml", line: 4, missing: ["armory"] }]);
  expect(describeSkipped(skipped[0])).toMatch(/^mod.a.yaml:4: note: .* no loaded pack has the id `armory`/);
});

test("a rerun of `check` tries only the levels that the change can affect", () => {
  const passed = new Map();
  const retriedWith = (mod) => {
    const before = new Map(passed);
    const failures = tryLevels(contentOf(mod), passed);
    return { failures: failures.length, levels: [...passed.keys()].filter((id) => passed.get(id) !== before.get(id)) };
  };
  expect(retriedWith("agents: { rock: {} }").levels).toContain("base:zone");
  expect(retriedWith("agents: { rock: {}, stone: { name: Stone } }")).toEqual({ failures: 0, levels: [] });
  const tooSmall = "patches: { levels: { zone: { land: { width: 100, height: 100 } } } }";
  for (const _run of [1, 2]) expect(retriedWith(tooSmall)).toEqual({ failures: 1, levels: [] });
});

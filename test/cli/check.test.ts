import { expect, test } from "vitest";
import { describeSkipped, failuresWithoutOptionalPacks, skippedDocuments } from "../../src/cli/optional-documents.ts";
import { tryLevels } from "../../src/cli/trial-levels.ts";
import { contentOf, load, pack } from "../support.ts";

test("`check` lists the documents that `if_present` has left out", () => {
  const { packs } = load("if_present: [base]\n---\nagents: {}\nif_present: [base, armory]");
  const skipped = skippedDocuments(packs);
  expect(skipped).toEqual([{ file: "mod/a.yaml", line: 4, missing: ["armory"] }]);
  expect(describeSkipped(skipped[0])).toMatch(/^mod.a.yaml:4: note: .* no loaded pack has the id `armory`/);
});

test("`check` warns where a mod uses an optional pack's names outside that pack's documents", () => {
  const loader = { load: ([_base, ...mods]) => load(...mods) };
  const armoury = pack("armoury", "agents: { sabre: {} }");
  const mod =
    "agents: { wrong: { extends: sabre } }\n---\nif_present: [armoury]\nagents: { right: { extends: sabre } }";
  expect(failuresWithoutOptionalPacks(loader, load(armoury, mod))).toMatchObject([
    {
      severity: "warning",
      line: 1,
      message: expect.stringMatching(/^Without `armoury`, this mod does not load: .*`sabre`/),
    },
  ]);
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

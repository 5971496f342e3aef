import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readBundled } from "../src/server/examples.ts";
import { readPack } from "../src/server/packs.ts";
import { defaultJob, simulate } from "../src/session/simulate.ts";
import { tests } from "../src/session/testing/section.ts";
import { isFullRun } from "./full-run.ts";
import { contentOf, failureOf, failuresOf, load } from "./support.ts";

const names = readdirSync("mods", { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
const read = (name) => readPack(join("mods", name));
const all = [...readBundled(), ...names.map(read)];

test.each(names)("%s describes itself, loads with only what it depends on, and passes its tests", (name) => {
  const manifest = parse(read(name).files.find(({ path }) => path === "mod.yaml").text);
  const filled = expect.stringMatching(/^.+$/);
  expect(manifest).toMatchObject({ id: name, name: filled, version: filled, about: filled });
  const mods = [...Object.keys(manifest.depends ?? {}), name].map(read);
  expect(load(...mods).problems).toEqual([]);
  const onlyTranslates = read(name).files.every(({ path }) => path === "mod.yaml" || path.endsWith(".ftl"));
  if (!onlyTranslates) expect(failuresOf(...mods)).toEqual({});
});

test.each([
  ["in order of name", all, 1],
  ["in reverse", all.toReversed(), isFullRun ? 1 : 5],
])("they load together %s, and their tests still pass", (_, order, stride) => {
  const loaded = load(...order);
  expect(loaded.problems).toEqual([]);
  const own = [...loaded.content.all(tests).keys()].filter((id) => !id.startsWith("base:"));
  expect(own.length).toBeGreaterThan(100);
  expect(own.filter((_, index) => index % stride === 0).flatMap((id) => failureOf(loaded, id) ?? [])).toEqual([]);
});

/** Two bots play two seeds, with every mod on. */
function outcomesOf(job) {
  const content = contentOf(...all);
  const runs = [1, 2].map((seed) =>
    simulate(content, { ...defaultJob(content), ...job, seed, crew: 2, style: "sneak", ticks: 12_000 }),
  );
  expect(runs.flatMap(({ faults }) => faults)).toEqual([]);
  return runs.map(({ outcome }) => outcome);
}

test.each(["base:ledger_job", "casino:break_the_bank"])("bots win %s with every mod on", (contract) => {
  expect(outcomesOf({ contract })).toContain("extracted");
});

test("a holdout comes to an end with every mod on", () => {
  for (const outcome of outcomesOf({ mode: "holdout:holdout", contract: undefined }))
    expect(["held", "overrun"]).toContain(outcome);
});

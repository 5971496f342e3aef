import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { agreement } from "../../tools/fuzz/agreement.ts";
import { fuzz } from "../../tools/fuzz/fuzzer.ts";
import { mods, packsOf } from "../../tools/fuzz/mods/mods.ts";
import { allWords, wordsUsedBy } from "./words.ts";

test("under random mods and intents, a straight run, a restored one and a replay agree", () => {
  const counts = fuzz(agreement(), { seed: 1, runs: 16 });
  expect(counts["agreed over at least 200 events"]).toBeGreaterThan(4);
});

test("the random mods use every word of the mod format, except those that are listed as unused", () => {
  const used = wordsUsedBy(fc.sample(mods, { seed: 1, numRuns: 60 }).flatMap(packsOf));
  const listed = Object.entries(parse(readFileSync(new URL("unused-words.yaml", import.meta.url), "utf8"))).flatMap(
    ([owner, keys]) => keys.map((key) => `${owner} ${key}`),
  );
  expect([...allWords()].filter((word) => !used.has(word)).sort()).toEqual(listed.sort());
});

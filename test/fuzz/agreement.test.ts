import fc from "fast-check";
import { expect, test } from "vitest";
import { vocabularyOf } from "../../src/engine/script/vocabulary.ts";
import { agreement } from "../../tools/fuzz/agreement.ts";
import { fuzz } from "../../tools/fuzz/fuzzer.ts";
import { mods, packsOf } from "../../tools/fuzz/mods/mods.ts";

test("under random mods and intents, a straight run, a restored one and a replay agree", () => {
  const counts = fuzz(agreement(), { seed: 1, runs: 16 });
  expect(counts["agreed over at least 200 events"]).toBeGreaterThan(4);
});

test("the random mods use every action and function of the core language", () => {
  const packs = fc.sample(mods, { seed: 1, numRuns: 60 }).flatMap(packsOf);
  const text = packs.flatMap(({ files }) => files.map((file) => file.text)).join("\n");
  const { actions, functions } = vocabularyOf([]);
  const unused = [
    ...actions.filter(({ name }) => !text.includes(`"${name}"`)),
    ...functions.filter(({ name }) => !new RegExp(`\\b${name}\\(`).test(text)),
  ];
  expect(unused.map(({ name }) => name)).toEqual([]);
});

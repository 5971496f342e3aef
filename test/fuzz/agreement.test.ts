import { expect, test } from "vitest";
import { agreement } from "../../tools/fuzz/agreement.ts";
import { fuzz } from "../../tools/fuzz/fuzzer.ts";

test("under random mods and intents, a straight run, a restored one and a replay agree", () => {
  const counts = fuzz(agreement(), { seed: 1, runs: 16 });
  expect(counts["agreed over at least 200 events"]).toBeGreaterThan(4);
});

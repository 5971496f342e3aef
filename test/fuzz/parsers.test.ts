import { expect, test } from "vitest";
import { fuzz } from "../../tools/fuzz/fuzzer.ts";
import { FUZZERS } from "../../tools/fuzz/fuzzers.ts";

test.each([
  ["expressions", 30, ["ran", "refused", "not parsed"]],
  ["definitions", 10, ["ran", "refused"]],
  ["saves", 20, ["ran", "unread"]],
  ["recordings", 40, ["ran", "ran and differed", "unread"]],
  ["messages", 40, ["taken by the table", "refused by the table", "taken by the peer", "refused by the peer"]],
])("damaged %s give a result or a clear problem", (name, runs, outcomes) => {
  const counts = fuzz(FUZZERS.get(name)(), { seed: 1, runs });
  expect(Object.keys(counts)).toEqual(expect.arrayContaining(outcomes));
});

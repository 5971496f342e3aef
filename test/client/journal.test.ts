import { expect, test, vi } from "vitest";
import { Journal } from "../../src/client/journal.ts";

test("the log is bounded, chatter does not push a fault out, and debug lines stay off the console", ({
  onTestFinished,
}) => {
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  const debug = vi.spyOn(console, "debug");
  onTestFinished(() => void vi.restoreAllMocks());
  const journal = new Journal();
  journal.write("error", "script", "broken");
  for (let line = 1; line <= 1100; line++) journal.write("debug", "game", `line ${line}`);
  const lines = journal.text
    .trimEnd()
    .split("\n")
    .map((line) => line.replace(/^\S+ /, ""));
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([1000, "error script  broken", "debug game    line 1100"]);
  expect([error.mock.calls, debug.mock.calls]).toEqual([[["broken"]], []]);
});

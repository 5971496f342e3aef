import { expect, test, vi } from "vitest";
import { withoutFragments } from "../../src/client/app/bug-report.ts";
import { Log } from "../../src/client/app/log.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { say } from "../../src/features/signals/index.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { contentOf } from "../support.ts";

test("the log is bounded, chatter does not push a fault out, and debug lines stay off the console", ({
  onTestFinished,
}) => {
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  const debug = vi.spyOn(console, "debug");
  onTestFinished(() => void vi.restoreAllMocks());
  const journal = new Log();
  journal.write("error", "script", "broken");
  for (let line = 1; line <= 1100; line++) journal.write("debug", "game", `line ${line}`);
  const lines = journal.text
    .trimEnd()
    .split("\n")
    .map((line) => line.replace(/^\S+ /, ""));
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([1000, "error script  broken", "debug game    line 1100"]);
  expect([error.mock.calls, debug.mock.calls]).toEqual([[["broken"]], []]);
});

test("chat leaves the log whether it is whole, escaped or cut short, and the rest stays", () => {
  const journal = new Log();
  const game = newGame(contentOf(), { seed: 1, mode: "base:heist", crew: ["Me", "Other"] });
  journal.watchChat(game, 1);
  advance(game, [commandFrom(2, say, { text: "no" }), commandFrom(1, say, { text: "my own words" })]);
  const long = 'the "spare" key is under the third flowerpot';
  journal.write("debug", "script", `Heard: no, my own words, ${long} and a noise`);
  journal.write("debug", "room", `It differed: ${JSON.stringify(long).slice(0, 30)} here`);
  journal.write("debug", "storage", "There is no room");
  const text = journal.textWithoutChat([long], (line) => `<${line.length}>`);
  expect(text.replace(/^\S+ debug \w+ +/gm, "").split("\n")).toEqual([
    "Heard: <2>, my own words, <44> and a noise",
    'It differed: "<44> here',
    "There is no room",
    "",
  ]);
});

test("a bug report's log holds no fragment of an address", () => {
  expect(withoutFragments('at start (http://localhost:4855/?seed=1#secret=abc:3:4) crew #12 "https://a.b/#x"')).toBe(
    'at start (http://localhost:4855/?seed=1) crew #12 "https://a.b/"',
  );
});

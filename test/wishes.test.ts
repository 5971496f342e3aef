// Eight mods of the kinds that modders ask for, written from the manual alone. They must go on working.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readPack } from "../src/server/packs.ts";
import { defaultJob, simulate } from "../src/session/simulate.ts";
import { contentOf, failuresOf, load } from "./support.ts";

const all = readdirSync("test/wishes").map((name) => readPack(`test/wishes/${name}`));

test("the eight load together with no problem, and pass their tests", () => {
  expect([all.length, load(...all).problems, failuresOf(...all)]).toEqual([8, [], {}]);
});

test("bots finish the contract and the mode, with all eight on", () => {
  const content = contentOf(...all);
  const play = (job) => simulate(content, { ...job, seed: 1, crew: 2, style: "fight", ticks: 20_000 });
  const runs = [
    play({ ...defaultJob(content), contract: "wiretap:wiretap" }),
    play({ mode: "borrowed_time:borrowed_time" }),
  ];
  expect(runs.map(({ outcome, faults }) => [outcome, ...faults])).toEqual([["extracted"], ["won"]]);
});

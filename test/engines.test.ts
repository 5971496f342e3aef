import { beforeAll, expect, test } from "vitest";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { readPacks } from "../src/server/packs.ts";
import { defaultJob, simulate } from "../src/session/simulate.ts";
import { baseContent } from "../tools/base-content.ts";
import { type EngineJob, type EngineResult, runJob } from "../tools/engines/entry.ts";
import { randomTrials, runInShell } from "../tools/engines/shells.ts";
import { ENGINES } from "../tools/setup/engines.js";

let job: EngineJob;
let inNode: EngineResult;

beforeAll(() => {
  const content = baseContent();
  const heist = { ...defaultJob(content), seed: 2, crew: 4, style: "fight", ticks: 2400, record: true } as const;
  const { game, recorder } = simulate(content, heist);
  expect(game.tick).toBeGreaterThan(400);
  job = { base: readPacks([]), recordings: [JSON.stringify(recorder?.recording())], trials: randomTrials(2, 4) };
  const { outcomes } = runJob({ ...job, recordings: [] });
  inNode = { replays: [{ ok: true, ticks: game.tick, hash: hashGame(game) }], outcomes };
});

test.for(ENGINES)("a heist by bots, and random mods, run in $name as they do in Node", async ({ shell }) => {
  expect(await runInShell(shell, job)).toEqual(inNode);
});

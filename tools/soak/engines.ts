// Random mods must run to the same states, faults and logs on Node, SpiderMonkey and JavaScriptCore.
import { isDeepStrictEqual } from "node:util";
import { readPacks } from "../../src/server/packs.ts";
import { runJob } from "../engines/entry.ts";
import { randomTrials, runInShell } from "../engines/shells.ts";
import { ENGINES } from "../setup/engines.js";

const SEED = 1;
const TRIALS = 60;

export async function soakEngines(): Promise<boolean> {
  const job = { base: readPacks([]), recordings: [], trials: randomTrials(SEED, TRIALS) };
  const expected = runJob(job).outcomes;
  let agreed = true;
  for (const { name, shell } of ENGINES) {
    const { outcomes } = await runInShell(shell, job);
    const differing = [...expected.keys()].filter((index) => !isDeepStrictEqual(outcomes[index], expected[index]));
    console.log(`${name} agrees with Node on ${TRIALS - differing.length} of ${TRIALS} random mods.`);
    if (differing.length > 0) console.log(`They differ on the trials ${differing.join(", ")}.`);
    agreed &&= differing.length === 0;
  }
  return agreed;
}

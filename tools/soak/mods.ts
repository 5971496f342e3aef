// Bots play heist after heist on one content, with every bundled pack and example mod on.

import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import type { Game } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { contracts } from "../../src/heist/contracts/contract.ts";
import { readBundled, readExamples } from "../../src/server/examples.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";
import { validateSnapshot } from "../../src/session/validate-snapshot.ts";
import { soundContent } from "../fuzz/packs.ts";
import { HeapWatch } from "./heap.ts";

const HEISTS = Number(process.env.HEISTS ?? 300);
const HEISTS_PER_SAMPLE = 10;
const TWENTY_MINUTES = 20 * 60 * TICKS_PER_SECOND;
const TICKS_PER_RESTORE = 401;
const STYLES = ["sneak", "fight", "rush"];
const CREWS = [1, 2, 4, 1, 2];
const MAX_GROWTH_MEGABYTES = 2;

/** As it must for a player who joins late. */
function survivesRestoring(game: Game): boolean {
  const snapshot = JSON.parse(JSON.stringify(takeSnapshot(game)));
  validateSnapshot(snapshot);
  return hashGame(restoreGame(game.content, snapshot)) === hashGame(game);
}

/** The seed goes through the contracts, then the styles, then the crews. */
function play(content: Content, seed: number) {
  const all = [...content.all(contracts).keys()];
  const round = Math.floor(seed / all.length);
  const job = {
    contract: all[seed % all.length],
    style: STYLES[round % STYLES.length] as string,
    crew: CREWS[round % CREWS.length] as number,
  };
  const troubles = new Set<string>();
  const { game, outcome, faults, recorder } = simulate(content, {
    ...defaultJob(content),
    ...job,
    seed,
    ticks: TWENTY_MINUTES,
    record: true,
    afterTick(running) {
      if (running.tick % TICKS_PER_RESTORE === 0 && !survivesRestoring(running))
        troubles.add("a restored game differs");
    },
  });
  const again = replay(content, parseRecording(JSON.stringify(recorder?.recording())));
  for (const fault of faults) troubles.add(fault);
  if (outcome === "unfinished") troubles.add("it does not end");
  if (!again.ok || again.hash !== hashGame(game)) troubles.add(`its replay differs: ${again.message}`);
  for (const trouble of troubles) console.log(`  seed ${seed}, ${Object.values(job).join(", ")}: ${trouble}`);
  return { outcome, ticks: game.tick, sound: troubles.size === 0 };
}

export function soakMods(): boolean {
  const content = soundContent(gameLoader().load([...readPacks([]), ...readBundled(), ...readExamples()]));
  const heap = new HeapWatch();
  const runs = Array.from({ length: HEISTS }, (_, index) => {
    if (index % HEISTS_PER_SAMPLE === 0) {
      // This cache has a limit of its own, and its filling would hide a leak.
      content.archetypes.clear();
      heap.sample();
    }
    return play(content, index + 1);
  });
  const outcomes = runs.map(({ outcome }) => outcome);
  const counts = [...new Set(outcomes)].map((kind) => `${outcomes.filter((one) => one === kind).length} ${kind}`);
  const hours = runs.reduce((total, { ticks }) => total + ticks, 0) / TICKS_PER_SECOND / 3600;
  console.log(`${HEISTS} heists on ${content.packs.length} packs, ${hours.toFixed(1)} hours: ${counts.join(", ")}.`);
  return heap.isFlat(MAX_GROWTH_MEGABYTES) && runs.every(({ sound }) => sound);
}

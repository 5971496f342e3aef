import fc from "fast-check";
import { expect, test } from "vitest";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../../src/engine/runtime/restore.ts";
import { advance } from "../../../src/session/intent.ts";
import { simulate } from "../../../src/session/simulate.ts";
import { contentOf } from "../../support.ts";
import { reopened } from "./support.ts";

const TICKS = 3000;

test("saving and loading at any tick changes no later hash", { timeout: 120_000 }, () => {
  const content = contentOf();
  const { recorder } = simulate(content, {
    mode: "base:campaign",
    seed: 3,
    crew: 2,
    style: "sneak",
    ticks: TICKS,
    record: true,
  });
  // A bot's mind is no part of the game, so what the bots did is done again.
  const { start, intents, hashes } = recorder.recording();
  const [given, expected, [end]] = [new Map(intents), new Map(hashes), hashes.at(-1)];
  const stops = fc.uniqueArray(fc.noBias(fc.nat(end - 1)), { minLength: 12, maxLength: 12 });
  const holds = fc.property(stops, (ticks) => {
    let game = restoreGame(content, start);
    for (let tick = 0; tick < end; tick++) {
      if (ticks.includes(tick)) game = reopened(game);
      advance(game, given.get(tick));
      if (expected.has(tick + 1)) expect(hashGame(game), `tick ${tick + 1}`).toBe(expected.get(tick + 1));
    }
  });
  fc.assert(holds, { seed: 6, numRuns: 2, endOnFailure: true });
});

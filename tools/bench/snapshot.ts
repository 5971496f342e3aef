import { deepStrictEqual, strictEqual } from "node:assert";
import type { Content } from "../../src/engine/runtime/content.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { tick } from "../../src/engine/runtime/tick.ts";
import { crowdGame } from "./crowd.ts";
import { FREIGHTERS } from "./fleet.ts";
import { race, rounded } from "./race.ts";

/** We start from the live game, and the peers from its snapshot, which is plain data. */
export function benchSnapshot(content: Content) {
  const game = crowdGame(content, FREIGHTERS);
  const snapshot = takeSnapshot(game);
  const copy = restoreGame(content, snapshot);
  deepStrictEqual(takeSnapshot(copy), structuredClone(snapshot));
  strictEqual(hashGame(copy), hashGame(game));
  const ms = race(21, {
    // So that no answer can be remembered. The cells' form is kept until one is edited, as in play.
    tick: () => tick(game),
    hash: () => hashGame(game),
    stringify: () => JSON.stringify(snapshot),
    roundTrip: () => restoreGame(content, takeSnapshot(game)),
    structuredClone: () => structuredClone(snapshot),
  });
  return {
    megabytes: rounded(JSON.stringify(snapshot).length / 1e6),
    hash: { ms: rounded(ms.hash), peerMs: rounded(ms.stringify), speedup: rounded(ms.stringify / ms.hash) },
    roundTrip: {
      ms: rounded(ms.roundTrip),
      peerMs: rounded(ms.structuredClone),
      speedup: rounded(ms.structuredClone / ms.roundTrip),
    },
  };
}

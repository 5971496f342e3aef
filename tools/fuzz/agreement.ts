// A straight run, one that is saved and restored as it goes, and a replay must be the same game, whatever the rules.

import { deepStrictEqual, strictEqual } from "node:assert";
import fc from "fast-check";
import { hashOf } from "../../src/engine/core/hash.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { dispatched, faulted, type Game, logged } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { restoreGame, restoreInto } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { advance, type Intent } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { Recorder } from "../../src/session/replay/recording.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { validateSnapshot } from "../../src/session/validate-snapshot.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { intent } from "./intents.ts";
import { MODE, type Mods, mods, packsOf } from "./mods/mods.ts";
import { modLoader, soundContent } from "./packs.ts";

const TICKS = 160;
const BUSY = 200;

interface Trial {
  readonly mods: Mods;
  readonly seed: number;
  readonly intents: readonly (readonly [tick: number, intent: Intent])[];
  /** Before these ticks. */
  readonly restores: readonly number[];
}

/** Faults and logs show differences that leave no mark on the state. */
function overhear(game: Game, lines: string[]): Game {
  for (const topic of [faulted, logged]) game.listen(topic, (line) => lines.push(`${game.tick}: ${line}`));
  return game;
}

function compare(content: Content, { seed, intents, restores }: Trial): string {
  const start = () => newGame(content, { seed, mode: MODE, crew: ["Ann", "Bo"] });
  const [heard, heardAgain]: [string[], string[]] = [[], []];
  const straight = new Recorder(overhear(start(), heard));
  let events = 0;
  straight.game.listen(dispatched, () => events++);
  let other = overhear(start(), heardAgain);
  for (let tick = 0; tick < TICKS; tick++) {
    if (restores.includes(tick)) {
      const snapshot = JSON.parse(JSON.stringify(takeSnapshot(other)));
      strictEqual(hashOf(snapshot), hashOf(takeSnapshot(straight.game)), `the games differ before tick ${tick}`);
      validateSnapshot(snapshot);
      // A join makes a new game, and a heal or a rewind fills the old one again.
      if (tick % 2 === 0) other = overhear(restoreGame(content, snapshot), heardAgain);
      else restoreInto(other, content, snapshot);
      deepStrictEqual(JSON.parse(JSON.stringify(takeSnapshot(other))), snapshot);
    }
    const now = intents.filter(([due]) => due === tick).map(([, one]) => one);
    straight.advance(now);
    advance(other, now);
  }
  deepStrictEqual(heardAgain, heard);
  const hash = hashGame(straight.game);
  strictEqual(hashGame(other), hash, "the restored game ends differently");
  const recording = parseRecording(JSON.stringify(straight.recording()));
  deepStrictEqual(replay(content, recording), { ok: true, ticks: TICKS, hash });
  return `agreed over ${events < BUSY ? "fewer than" : "at least"} ${BUSY} events`;
}

export function agreement(): Fuzzer<Trial> {
  const load = modLoader();
  const tick = fc.nat(TICKS - 1);
  return {
    inputs: fc.record({
      mods,
      seed: fc.nat(),
      intents: fc.array(fc.tuple(tick, intent), { maxLength: 60, size: "max" }),
      restores: fc.array(fc.noBias(tick), { minLength: 1, maxLength: 12, size: "max" }),
    }),
    attempt: (trial) => compare(soundContent(load(packsOf(trial.mods))), trial),
  };
}

// A straight run, one that is saved and restored as it goes, and a replay must be the same game, whatever the rules.
// This file also runs in the bare shells of other JavaScript engines, so it uses nothing of Node's.
import { hashOf, type Json } from "../../src/engine/core/hash.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { agentsOf, dispatched, faulted, type Game, logged } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { restoreGame, restoreInto } from "../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { look, shownSigns } from "../../src/features/looks/look.ts";
import { modeOf } from "../../src/features/modes/mode.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import { advance, type Intent } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { Recorder } from "../../src/session/replay/recording.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { validateSnapshot } from "../../src/session/validate-snapshot.ts";

export const TICKS = 160;
const BOT_SEAT = 2;

export interface Schedule {
  readonly mode: string;
  readonly seed: number;
  readonly intents: readonly (readonly [tick: number, intent: Intent])[];
  /** The game is saved and restored before these ticks. */
  readonly restores: readonly number[];
}

/** What every JavaScript engine must agree on. */
export interface Outcome {
  readonly hash: string;
  readonly events: number;
  /** The faults, logs and signs, which show differences that leave no mark on the state. */
  readonly lines: readonly string[];
}

function collectLines(game: Game, lines: string[]): Game {
  for (const topic of [faulted, logged]) game.listen(topic, (line) => lines.push(`${game.tick}: ${line}`));
  return game;
}

/** The signs that the first player is shown, which are derived from the state and never saved. */
function signsOf(game: Game): string {
  const [viewer] = agentsOf(game, 1);
  return JSON.stringify(game.world.having(look).flatMap((agent) => shownSigns(agent, viewer)));
}

function requireSame(actual: unknown, expected: unknown, what: string): void {
  if (hashOf(actual as Json) === hashOf(expected as Json)) return;
  const [one, other] = [JSON.stringify(actual), JSON.stringify(expected)];
  let index = 0;
  while (index < one.length && one[index] === other[index]) index++;
  const around = (text: string) => text.slice(Math.max(0, index - 200), index + 200);
  throw new Error(`${what}:\n${around(one)}\n${around(other)}`);
}

/** Throws if the three runs differ. */
export function compareRuns(content: Content, { mode, seed, intents, restores }: Schedule): Outcome {
  const start = () => newGame(content, { seed, mode, crew: ["Ann", "Bo"] });
  const [lines, restoredLines]: [string[], string[]] = [[], []];
  const straight = new Recorder(collectLines(start(), lines));
  let events = 0;
  straight.game.listen(dispatched, () => events++);
  let other = collectLines(start(), restoredLines);
  // The bot looks only at the straight game, so the runs differ if its looking changes anything.
  const style = modeOf(straight.game)?.bot_style;
  const bot = style ? new Bot(BOT_SEAT, style) : undefined;
  for (let tick = 0; tick < TICKS; tick++) {
    if (restores.includes(tick)) {
      const snapshot = JSON.parse(JSON.stringify(takeSnapshot(other)));
      requireSame(snapshot, takeSnapshot(straight.game), `The games differ before tick ${tick}`);
      validateSnapshot(snapshot);
      // A late join makes a new game, and a resync or a rewind fills the old one again.
      if (tick % 2 === 0) other = collectLines(restoreGame(content, snapshot), restoredLines);
      else restoreInto(other, content, snapshot);
      requireSame(takeSnapshot(other), snapshot, `Restoring changes the game before tick ${tick}`);
      lines.push(signsOf(straight.game));
      restoredLines.push(signsOf(other));
    }
    const scheduled = intents.filter(([due]) => due === tick).map(([, one]) => one);
    const now = [...scheduled, ...(bot?.intents(straight.game) ?? [])];
    straight.advance(now);
    advance(other, now);
  }
  requireSame(restoredLines, lines, "The restored game logs other lines");
  const hash = hashGame(straight.game);
  requireSame(hashGame(other), hash, "The restored game ends differently");
  const recording = parseRecording(JSON.stringify(straight.recording()));
  requireSame(replay(content, recording), { ok: true, ticks: TICKS, hash }, "The replay ends differently");
  return { hash, events, lines };
}

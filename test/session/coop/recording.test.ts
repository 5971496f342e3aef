import { expect, test } from "vitest";
import { AT_REST } from "../../../src/features/controls/controls.ts";
import { hashGame } from "../../../src/runtime/digest.ts";
import { CHAPTER_TICKS, MOST_CHAPTERS, Recorder } from "../../../src/session/recording.ts";
import { parseRecording, replay } from "../../../src/session/replay.ts";
import { newGame } from "../../../src/session/start.ts";
import { contentOf } from "../../support.ts";
import { HOME } from "../saves/support.ts";

test("a room's recording forgets its oldest chapter, and what is left replays", () => {
  const content = contentOf(HOME);
  const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
  const recorder = new Recorder(game, undefined, { inRoom: true });
  while (game.tick < MOST_CHAPTERS * CHAPTER_TICKS + 50) {
    recorder.advance(game.tick % 1000 === 0 ? [{ seat: 1, controls: { ...AT_REST, aimX: game.tick } }] : []);
    if (game.tick % CHAPTER_TICKS === 7) recorder.afterCut();
  }
  const recording = parseRecording(JSON.stringify(recorder.recording()));
  expect([recording.start.tick, recording.cuts.length]).toEqual([CHAPTER_TICKS, MOST_CHAPTERS]);
  expect(replay(content, recording)).toEqual({ ok: true, ticks: game.tick - CHAPTER_TICKS, hash: hashGame(game) });
});

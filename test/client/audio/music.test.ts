import { expect, test } from "vitest";
import type { Agent } from "../../../src/engine/runtime/agent.ts";
import { agentsOf } from "../../../src/engine/runtime/game.ts";
import { type MusicTrack, music, trackFor } from "../../../src/features/looks/music.ts";
import { MUSIC_RATE, synthesise } from "../../../src/features/looks/view/audio/music-synthesis.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { contentOf } from "../../support.ts";

const content = contentOf(`
music:
  fork: { when: "false", tempo: 60, voices: { a: { wave: sine, soft: 1, notes: A4 - - - } } }
  din:
    when: "false"
    voices: { a: { volume: 1, wave: square, notes: A2 }, b: { volume: 1, wave: square, notes: A2 } }
`);
const peakOf = (samples: Float32Array) => samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
const base = [...content.all(music)].filter(([id]) => id.startsWith("base:"));

test.each(base)("%s is quiet, in A minor, and loops with no click", (_, track: MusicTrack) => {
  const samples = synthesise(track);
  expect(peakOf(samples)).toBeGreaterThan(0.05);
  expect(peakOf(samples)).toBeLessThan(0.45);
  expect(Math.abs((samples[0] ?? 1) - (samples.at(-1) ?? 0))).toBeLessThan(0.05);
  const pitches = [...(track.voices?.values() ?? [])].flatMap(({ notes }) => notes.notes.map(({ pitch }) => pitch));
  expect(pitches.filter((pitch) => ![0, 2, 4, 5, 7, 9, 11].includes(pitch % 12))).toEqual([]);
});

test("A4 is 440 Hz, and a mix that is too loud is turned down", () => {
  const second = synthesise(content.get(music, "mod:fork")).slice(MUSIC_RATE, 2 * MUSIC_RATE + 1);
  expect(second.filter((level, index) => level > 0 && (second[index - 1] ?? 1) <= 0).length).toBe(440);
  expect(peakOf(synthesise(content.get(music, "mod:din")))).toBeCloseTo(0.9);
});

test("the music follows the alarm", () => {
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["You"] });
  const alarm = [...game.world.root.components.values()].find(({ type }) => type.id === "base:alarm");
  const heard = [0, 1, 2, 3].map((level) => {
    Object.assign(alarm?.state ?? {}, { level });
    const track = trackFor(agentsOf(game, 1)[0] as Agent);
    return base.find(([, one]) => one === track)?.[0];
  });
  expect(heard).toEqual(["base:ashore", "base:alarm_1", "base:alarm_2", "base:alarm_3"]);
});

test.each([
  ["{ voices: { a: { notes: A3 H3 } } }", "Step 2 is `H3`"],
  ["{ voices: { a: { notes: A3 . - } } }", "Step 3 is `-`"],
  ["{ priority: 1 }", "either `voices` or `file`"],
  [`{ tempo: 30, voices: { a: { notes: ${"A3 ".repeat(31)} } } }`, "60 seconds"],
])("the track %s is refused", (track, message) => {
  expect(() => contentOf(`music: { bad: ${track} }`)).toThrow(message);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { agentsOf, dispatched } from "../../../src/engine/runtime/game.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { health } from "../../../src/features/health/index.ts";
import { effects } from "../../../src/features/looks/effect.ts";
import { DevSession } from "../../../src/session/dev/dev-session.ts";
import { changesBetween } from "../../../src/session/dev/pack-changes.ts";
import { gameLoader } from "../../../src/session/loader.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { Playback } from "../../../src/session/replay/playback.ts";
import { Recorder } from "../../../src/session/replay/recording.ts";
import { parseRecording, replay } from "../../../src/session/replay/replay.ts";
import { defaultJob, simulate } from "../../../src/session/simulate.ts";
import { Room } from "../../net/room.ts";
import { contentOf, load, pack } from "../../support.ts";

const LENGTH = 900;
const content = contentOf();
const job = { ...defaultJob(content), seed: 2, crew: 4, style: "fight", record: true };
const textOf = ({ recorder }) => JSON.stringify(recorder.recording());
const text = textOf(simulate(content, { ...job, ticks: LENGTH }));

function straightHashes(playback) {
  const hashes = [hashGame(playback.game)];
  while (!playback.ended) {
    playback.step();
    hashes.push(hashGame(playback.game));
  }
  return hashes;
}

const straight = straightHashes(new Playback(content, parseRecording(text)));

test.each([64, 2])("with at most %i snapshots, any seek gives the hash of straight play", (most) => {
  const playback = new Playback(content, parseRecording(text), undefined, most);
  const drawn = fc.sample(fc.integer({ min: 0, max: LENGTH }), { seed: 1, numRuns: 8 });
  for (const ticks of [450, 0, LENGTH, 199, 200, 201, 200, 799, ...drawn]) {
    expect([playback.seek(ticks), hashGame(playback.game)], `tick ${ticks}`).toEqual([true, straight[ticks]]);
  }
  expect(playback.keyframes.length).toBeLessThanOrEqual(most);
  expect(playback.divergence).toBeUndefined();
});

test("a seek goes in parts, stops at the ends, and runs from the nearest snapshot", () => {
  const playback = new Playback(content, parseRecording(text));
  expect([playback.seek(5000, 100), playback.ticks]).toEqual([false, 100]);
  expect([playback.seek(5000), playback.ticks, playback.ended]).toEqual([true, LENGTH, true]);
  expect([playback.seek(-5, 0), playback.ticks]).toEqual([true, 0]);
  expect([playback.seek(810, 10), playback.ticks]).toEqual([true, 810]);
});

test("listeners hear nothing of a seek, and all of the play after it", () => {
  const playback = new Playback(content, parseRecording(text));
  const heard = new Set();
  for (const topic of [effects, dispatched]) playback.game.listen(topic, () => heard.add(topic));
  for (const ticks of [LENGTH, 10]) playback.seek(ticks);
  expect(heard.size).toBe(0);
  while (!playback.ended) playback.step();
  expect(heard.size).toBe(2);
});

test("the first hash that differs is noticed, even in a seek, and play goes on", () => {
  const recording = parseRecording(text);
  const intents = recording.intents.filter(([tick]) => tick < 210 || tick > 390);
  const playback = new Playback(content, { ...recording, intents });
  playback.seek(399);
  expect(playback.divergence).toBeUndefined();
  playback.seek(LENGTH);
  expect([playback.divergence, playback.ended]).toMatchObject([{ ticks: 400, expected: straight[400] }, true]);
});

test("a seek back over a reload returns to the packs of that time", () => {
  const [before, after] = [10, 20].map((max) => load(`agents: { post: { components: { health: { max: ${max} } } } }`));
  const game = newGame(before.content, { ...job, crew: ["Ann"] });
  const recorder = new Recorder(game, new DevSession(gameLoader(), before));
  const reload = [{ seat: 1, reload: changesBetween(before.sources, after.sources) }];
  for (let tick = 0; tick < 220; tick++) recorder.advance(tick === 100 ? reload : []);
  const playback = new Playback(content, parseRecording(textOf({ recorder })));
  const contentAt = (ticks) => playback.seek(ticks) && playback.game.content.hash;
  expect([220, 50, 210, 150].map(contentAt)).toEqual([after, before, after, after].map((each) => each.content.hash));
  expect(playback.divergence).toBeUndefined();
});

const modded = contentOf(pack("lucky", "agents: { clover: {} }", "name: Lucky\nversion: 1.2.0"));
const moddedText = textOf(simulate(modded, { ...job, ticks: 1 }));

test.each([
  ["foreign", "hello", "not JSON"],
  ["foreign", "{}", "not a Hulljack recording"],
  ["damaged", text.slice(0, 1000), "cut short"],
  ["damaged", text.replace(/\[900,"(\w+)"\]/, '[9000000,"$1"]'), "no hash between ticks 800 and 9000000"],
  ["version", text.replace('"version":1', '"version":2'), "it is of version 2, and this game reads version 1"],
  ["version", text.replace(/"start":{"version":\d+/, '"start":{"version":7'), "its snapshot is of version 7"],
  ["version", moddedText.replace(content.packs[0].version, "0.0.1"), "made with Hulljack 0.0.1"],
  ["content", moddedText, "lucky 1.2.0; not base"],
])("a file is refused as %s: %#", (reason, file, words) => {
  expect(() => new Playback(content, parseRecording(file))).toThrow(
    expect.objectContaining({ reason, message: expect.stringContaining(words) }),
  );
});

test("a player's recording of a room is whole across a heal and a reconnection", () => {
  const room = new Room();
  room.delay = () => 3;
  const [, bo] = room.started("Ann", "Bo");
  const { peer } = bo;
  const { start } = peer.recorder.recording();
  // So that a recorded hash falls while the game is astray.
  while (peer.game.tick - start.tick < 199) room.run(1);
  agentsOf(peer.game, peer.seat)[0].need(health).state.current = 17;
  room.run(80);
  expect(peer.desyncs).toHaveLength(1);

  bo.held = true;
  room.run(100);
  bo.down.length = 0;
  bo.held = false;
  room.table.drop(bo.id);
  room.table.admit(bo.id, { key: "Bo", name: "Bo" });
  room.run(200);

  const recording = parseRecording(textOf(peer));
  expect([recording.start, recording.cuts.length]).toEqual([start, 2]);
  expect(replay(room.loaded.content, recording)).toMatchObject({ ok: true, hash: hashGame(peer.game) });
  const hashes = straightHashes(new Playback(room.loaded.content, recording));
  const playback = new Playback(room.loaded.content, recording);
  for (const ticks of [playback.length, ...recording.cuts.flatMap(([at]) => [at, at - 1])]) {
    playback.seek(ticks);
    expect(hashGame(playback.game)).toBe(hashes[ticks]);
  }
});

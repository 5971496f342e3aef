import { expect, test } from "vitest";
import { withoutOthersChat } from "../../../src/client/screens/saves/save-files.ts";
import { restoreGame } from "../../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { stepIn } from "../../../src/features/absence/index.ts";
import { commandFrom } from "../../../src/features/controls/intent.ts";
import { say } from "../../../src/features/signals/index.ts";
import { storedChat } from "../../../src/features/signals/stored-chat.ts";
import { advance } from "../../../src/session/intent.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { Playback } from "../../../src/session/replay/playback.ts";
import { Recorder } from "../../../src/session/replay/recording.ts";
import { otherLinesIn, redactRecording } from "../../../src/session/replay/redact-recording.ts";
import { redactSave } from "../../../src/session/replay/redact-save.ts";
import { Redactor } from "../../../src/session/replay/redactor.ts";
import { parseRecording, replay } from "../../../src/session/replay/replay.ts";
import { readSave, writeSave } from "../../../src/session/saves/file.ts";
import { openSave } from "../../../src/session/saves/open.ts";
import { saveOf } from "../../../src/session/saves/save.ts";
import { contentOf } from "../../support.ts";
import { playerOf, stateOf } from "../saves/support.ts";

// Each crew member listens as the echo does, and keeps chat in every other way that a script can.
const content = contentOf(`
events:
  recalled: { fields: { line: text } }
components:
  label:
    settings: { words: { type: text } }
  scribe:
    state:
      mood: { type: text, default: calm }
      minutes: { type: { list: text } }
      late: text
      opened: 0
    on:
      said:
        do:
          - append: { this.minutes: "Heard <\${event.text}>" }
          - attach: { component: label, to: self, with: { words: "\${event.text}" } }
          - attach: { component: side, to: self, with: { name: "\${event.text}" } }
          - emit: { event: recalled, after: 7s, with: { line: "\${event.text}" } }
          - if: { when: event.text == 'open sesame', then: [{ set: { this.opened: 1 } }] }
      recalled: { do: [{ set: { this.late: "\${event.line}" } }] }
patches: { agents: { crew: { components: { scribe: {}, mimicry: {} } } } }
`);

function gameOfTwo(packs = content) {
  const game = newGame(packs, { seed: 1, mode: "base:heist", crew: [] });
  advance(game, [
    commandFrom(1, stepIn, { name: "Me", badge: "mine" }),
    commandFrom(2, stepIn, { name: "Other", badge: "theirs" }),
  ]);
  return game;
}

const line = (seat, text) => [commandFrom(seat, say, { text })];

/** `before` is said before the recording starts, and `during` by tick. */
function record(before, during = {}, length = 450) {
  const game = gameOfTwo();
  for (const intents of before) advance(game, intents);
  const recorder = new Recorder(game, undefined, { inRoom: true });
  for (let tick = 0; tick < length; tick++) {
    const step = during[tick];
    if (typeof step === "function") step(recorder);
    recorder.advance(Array.isArray(step) ? step : []);
  }
  return recorder.recording();
}

function redact(recording) {
  const work = redactRecording(content, recording, new Redactor("mine"), 1);
  for (let step = work.next(); ; step = work.next()) if (step.done) return parseRecording(JSON.stringify(step.value));
}

function scribeAt(recording, ticks) {
  const playback = new Playback(content, recording);
  playback.seek(ticks);
  const [agent] = playback.game.seats.get(2).agents;
  return agent.components.find(({ type }) => type.id === "mod:scribe").state;
}

test("other players' words leave the intents, the first snapshot and the cuts, and the copy replays", () => {
  const original = record([line(2, "I live on Elm Street"), line(1, "my early words")], {
    10: line(2, 'a "quoted" (secret) $& ñ'),
    20: line(1, "my later words"),
    100: (recorder) => {
      advance(recorder.game, line(2, "said while offline"));
      recorder.afterCut();
    },
  });
  // The line is in a list, two attached settings, a pending event and the game's own list of chat.
  expect(JSON.stringify(original.start).match(/Elm Street/g)).toHaveLength(5);
  const copy = redact(original);
  expect(JSON.stringify(copy)).not.toMatch(/Elm|secret|offline/);
  expect(JSON.stringify(copy)).toMatch(/my early words.*my later words/);
  expect(replay(content, copy)).toMatchObject({ ok: true, ticks: 450 });
  expect(copy.cuts.map(([ticks]) => ticks)).toEqual([100]);
  expect(scribeAt(copy, 450).minutes).toEqual(["Heard <[chat 1]>", "Heard <[chat 2]>", "Heard <[chat 3]>"]);
  expect(otherLinesIn(copy, new Redactor("mine"), 1)).toEqual([]);
});

test("a recording with only the player's own chat has nothing to ask about", () => {
  const original = record([line(1, "early")], { 5: line(1, "late"), 6: line(2, " ") }, 10);
  expect(otherLinesIn(original, new Redactor("mine"), 1)).toEqual([]);
  expect(otherLinesIn(original, new Redactor(undefined), undefined)).toEqual(["early", "late"]);
});

test("a line that contains an earlier one is removed whole", () => {
  const { start } = redact(record([line(2, "hello"), line(2, "hello stranger"), line(2, "hello")], {}, 1));
  expect(JSON.stringify(start)).not.toMatch(/hello|stranger/);
});

test("words that the game uses itself stay where the game put them", () => {
  const copy = redact(record(["calm", "crew", "a", "x", "base:crew"].map((text) => line(2, text))));
  expect(scribeAt(copy, 0)).toMatchObject({ mood: "calm", minutes: Array(5).fill(expect.stringMatching(/<\[chat/)) });
  expect([replay(content, copy).ok, copy.cuts]).toEqual([true, undefined]);
});

test("what a script did because of the words still happens in the copy", () => {
  const copy = redact(record([], { 30: line(2, "open sesame") }));
  expect(JSON.stringify(copy)).not.toContain("sesame");
  expect([scribeAt(copy, 30).opened, scribeAt(copy, 31).opened]).toEqual([0, 1]);
  expect(replay(content, copy).ok).toBe(true);
});

test("a recording that diverges does so at the same tick without its chat", () => {
  const original = record([], { 30: line(2, "something private"), 250: ({ game }) => game.nextId++ });
  expect(replay(content, original)).toMatchObject({ ok: false, ticks: 400 });
  expect(replay(content, redact(original))).toMatchObject({ ok: false, ticks: 400 });
});

test("a game lists only the chat that its scripts still hold", () => {
  const plain = gameOfTwo(contentOf());
  advance(plain, line(2, "nobody keeps this"));
  expect(JSON.stringify(takeSnapshot(plain))).not.toContain("nobody keeps this");
  const echoing = gameOfTwo(contentOf("patches: { agents: { crew: { components: { mimicry: {} } } } }"));
  for (const text of ["first", "second"]) advance(echoing, line(2, text));
  expect(echoing.campaign.get(storedChat).state.lines).toEqual([
    { text: "second", by: "theirs", except: [], into: [expect.stringContaining("mimicry")] },
  ]);
});

test("a save loses other players' words, keeps its keeper's, and opens", () => {
  const game = gameOfTwo();
  const saved = () => saveOf(game, { seat: 1, history: [{ id: "a", from: 0 }] });
  advance(game, line(1, "my own words"));
  const own = saved();
  expect(redactSave(own)).toBe(own);
  advance(game, line(2, "their secret"));
  const { snapshot } = readSave(withoutOthersChat(writeSave(saved())));
  expect(JSON.stringify(snapshot)).not.toContain("their secret");
  expect(JSON.stringify(snapshot)).toContain("my own words");
  expect(takeSnapshot(restoreGame(content, snapshot))).toEqual(snapshot);
});

test.each(["https://example.com/invite", "password:hunter2"])("the line %s is no name, and is removed", (text) => {
  const game = gameOfTwo();
  advance(game, line(2, text));
  const exported = readSave(withoutOthersChat(writeSave(saveOf(game, { seat: 1, history: [] }))));
  expect(JSON.stringify([exported, redact(record([line(2, text)], {}, 1))])).not.toContain(text);
});

test("an exported save keeps a word that the game itself wrote after a player had said it", () => {
  const game = gameOfTwo();
  advance(game, line(2, "alarm"));
  const scribeOf = (played) => stateOf(playerOf(played, 2), "mod:scribe");
  scribeOf(game).mood = "alarm";
  const exported = readSave(withoutOthersChat(writeSave(saveOf(game, { seat: 1, history: [] }))));
  expect(scribeOf(openSave(content, exported))).toMatchObject({ mood: "alarm", minutes: ["Heard <[chat 1]>"] });
});

test("chat that sleeps in a save with a missing mod is removed too", () => {
  const keeper = { seat: 1, history: [{ id: "a", from: 0 }] };
  const game = gameOfTwo();
  advance(game, line(2, "their secret"));
  const without = saveOf(openSave(contentOf(), saveOf(game, keeper)), keeper);
  expect(JSON.stringify(without.snapshot.asleep.holds)).toContain("their secret");
  expect(JSON.stringify(redactSave(without))).not.toContain("their secret");
});

test("a save loses the pieces that a script made from a line, also as a map's keys", () => {
  const game = gameOfTwo(
    contentOf(`
components:
  tally:
    state: { words: { map: number } }
    on:
      said:
        do:
          - each: { in: "split(lower(event.text), ' ')", do: [{ set: { "this.words[it]": 1 } }] }
patches: { agents: { crew: { components: { tally: {} } } } }
`),
  );
  advance(game, line(2, "Their Secret"));
  const save = saveOf(game, { seat: 1, history: [{ id: "a", from: 0 }] });
  expect(JSON.stringify(save.snapshot)).toContain('["secret",1]');
  expect(JSON.stringify(redactSave(save).snapshot)).not.toMatch(/secret/i);
});

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RELEASED_PHRASES } from "../../../src/engine/packs/translations/successors.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { formatInEnglish } from "../../../src/engine/script/phrase.ts";
import { readPack } from "../../../src/server/packs.ts";
import { readSave } from "../../../src/session/saves/file.ts";
import { openSave } from "../../../src/session/saves/open.ts";
import { saveOf } from "../../../src/session/saves/save.ts";
import { followPhrases } from "../../../src/session/saves/stored-phrases.ts";
import { contentOf, pack } from "../../support.ts";

const released = [...new Set([...RELEASED_PHRASES.keys()].map((id) => id.split(":")[0]))].filter((id) => id !== "base");
const content = contentOf(
  ...released.map((id) => readPack(`${["off_duty", "station"].includes(id) ? "bundled" : "mods"}/${id}`)),
);
const fixture = (name) => readSave(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));

function phrasesIn(snapshot) {
  const found = [];
  JSON.stringify(snapshot, (_, value) => {
    if (value?.id && value.values) found.push(value);
    return value;
  });
  return found;
}

/** Text that is worked out whenever it is shown, and so is in no save. */
const NEVER_STORED = /:(hud|menus|highlights|modes)-|-effect-text|-interactions-\w+-(label|refuse)|-details-/;

/** Released phrases whose text is gone on purpose. Saves that hold one show its old English, in every language. */
const RETIRED = [];

test("every released phrase that a save can hold still has an id, and so a translation", () => {
  const orphans = [...RELEASED_PHRASES].filter(([id, pieces]) => {
    if (NEVER_STORED.test(id) || !/\p{L}/u.test(pieces.join(""))) return false;
    return followPhrases({ id, values: pieces.slice(1) }, new Map(), content).id === "";
  });
  expect(
    orphans
      .map(([id, pieces]) => `${id}: ${pieces.join("…")}`)
      .filter((line) => !RETIRED.includes(line.split(": ")[0])),
    "Keep the English of these phrases somewhere in their pack, or add their ids to RETIRED.",
  ).toEqual([]);
});

test.each(readdirSync(new URL("fixtures", import.meta.url)))("the text that %s holds is all there", (name) => {
  const save = fixture(name);
  const english = (phrases, snapshot) => phrasesIn(snapshot).map((phrase) => formatInEnglish(phrases, phrase));
  const followed = followPhrases(save.snapshot, new Map(), content);
  const moved = (snapshot) => phrasesIn(snapshot).filter(({ id }) => !content.phrases.has(id));
  expect(moved(followed)).toEqual([]);
  const before = english(new Map([...content.phrases, ...RELEASED_PHRASES]), save.snapshot);
  const after = english(content.phrases, followed);
  const all = after.join("\n") + JSON.stringify(followed);
  expect(before.filter((text) => !all.includes(text))).toEqual([]);
  expect(moved(takeSnapshot(openSave(content, save)))).toEqual([]);
});

test("a mod's stored text survives positional ids, a move and a rewording", () => {
  const diary = (actions, more = "") =>
    contentOf(
      pack("diary", `components: { diary: { state: { note: phrase }, on: { spawned: { do: ${actions} } } } }\n${more}`),
    );
  const first = diary('[{ log: a }, { set: { this.note: "Day ${1 + 1} dawns" } }]');
  const [id] = [...first.phrases.keys()].filter((each) => each.startsWith("diary:"));
  const save = saveOf(openSave(first, fixture("mid-heist.hulljack")), { seat: 1, history: [] });
  const root = save.snapshot.worlds[0].agents[0];
  const noteAfter = (now, stored, phrases) => {
    root.components["diary:diary"] = { holds: [{ by: "attach", settings: {} }], state: { note: stored } };
    const game = openSave(now, { ...save, phrases });
    const agent = takeSnapshot(game).worlds[0].agents.find((each) => each.id === root.id);
    const { note } = agent.components["diary:diary"].state;
    return [note.id, formatInEnglish(now.phrases, note), saveOf(game, save).phrases[note.id]];
  };
  const pieces = ["Day ", " dawns"];
  const positional = { id: "diary:components-diary-on-spawned-do-1-set-this.note", values: [2] };
  expect(noteAfter(first, positional, undefined)).toEqual([id, "Day 2 dawns", pieces]);
  const moved = diary("[]", 'functions: { dawn: { says: "Day ${3} dawns" } }');
  const stored = { id, values: [2] };
  expect(noteAfter(moved, stored, { [id]: pieces })).toEqual(["diary:functions-dawn-says", "Day 2 dawns", pieces]);
  const reworded = diary('[{ set: { this.note: "Morning" } }]');
  expect(noteAfter(reworded, stored, { [id]: pieces })).toEqual(["", "Day 2 dawns", undefined]);

  const withDiary = { ...save, phrases: { [id]: pieces } };
  const without = saveOf(openSave(contentOf(), withDiary), save, withDiary);
  const woken = takeSnapshot(openSave(reworded, without)).worlds[0].agents.find((each) => each.id === root.id);
  expect(formatInEnglish(reworded.phrases, woken.components["diary:diary"].state.note)).toBe("Day 2 dawns");
});

test("a long English text that many phrases share does not make a save grow without bound", () => {
  const many = Array.from({ length: 200 }, () => ({ id: "base:gone", values: [] }));
  const followed = followPhrases(many, new Map([["base:gone", ["x".repeat(500_000)]]]), content);
  expect(JSON.stringify(followed).length).toBeLessThan(5_000_000);
});

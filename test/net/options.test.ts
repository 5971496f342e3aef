import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { withOptionArguments } from "../../src/cli/option-arguments.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { health } from "../../src/features/health/index.ts";
import { MessageKind } from "../../src/net/messages.ts";
import { gameOptionsOf, loadWithOptions, optionsKeyOf } from "../../src/session/option-choices.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { readSave, writeSave } from "../../src/session/saves/file.ts";
import { openSave } from "../../src/session/saves/open.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { contentOf, load, pack } from "../support.ts";
import { Room } from "./room.ts";

const MOD = `options:
  life: { label: Life, default: 100, min: 10, max: 500 }
  places: { label: Seats, default: 6, min: 0, max: 12 }
  tint: { label: Tint, default: false, scope: player }
patches:
  agents:
    crew: { components: { health: { max: { $option: life } } } }
  modes:
    heist: { seats: { $option: places } }
`;

const lifeOf = ({ peer }) => agentsOf(peer.game, peer.seat)[0].need(health).settings.max;
const chosenBy = ({ peer }) => gameOptionsOf(peer.content)["mod:life"];

function choose(room, { peer }, choices) {
  peer.chooseOptions(choices);
  room.run(2);
}

test("the host's options reach guests, late joiners, reloads, recordings and saves", () => {
  const room = new Room(MOD);
  const { loader, loaded } = room.packs;
  const [ann, bo] = [room.join("Ann"), room.join("Bo")];
  ann.peer.request({ mode: "base:heist" });
  choose(room, ann, { "mod:life": 250 });
  choose(room, ann, { "mod:places": 9 });
  expect([chosenBy(bo), bo.peer.lobby.seats, bo.peer.feed.at(-1).kind]).toEqual([250, 9, "options"]);
  expect([optionsKeyOf(loaded.content), optionsKeyOf(bo.peer.content)]).toEqual(["", expect.stringMatching(/./)]);

  bo.peer.request({ ready: true });
  room.run(2);
  ann.peer.request({ start: true });
  room.run(10);
  const cy = room.join("Cy");
  room.cut(bo);
  room.connect(bo);
  choose(room, ann, { "mod:life": 20 });
  room.run(45);
  expect([ann, bo, cy].map(lifeOf)).toEqual([250, 250, 250]);
  expect([ann, bo, cy].flatMap(({ peer }) => peer.desyncs)).toEqual([]);

  const { game, recorder } = ann.peer;
  const recording = parseRecording(JSON.stringify(recorder.recording()));
  expect(() => replay(loaded.content, recording)).toThrow("it was made with the option mod:life=250, not 100");
  const { content } = loadWithOptions(loader, loaded, recording.options);
  expect(replay(content, recording)).toMatchObject({ ok: true, hash: hashGame(game) });

  const ownership = { seat: 1, history: [{ id: "a", from: 0 }] };
  const save = readSave(writeSave(saveOf(game, ownership)));
  expect([save.options, save.contentHash]).toEqual([{ "mod:life": 250, "mod:places": 9 }, content.hash]);
  expect(saveOf(openSave(contentOf(), save), ownership, save).options).toEqual(save.options);
  // The mod is on, but one option is in a document that is off and the other has been renamed.
  const updated = contentOf(`options: { vigour: { label: Life, default: 1, was: [life] } }
---
if_present: [absent]
options: { places: { label: Seats, default: 6 } }`);
  expect(saveOf(openSave(updated, save), ownership, save).options).toEqual({ "mod:vigour": 1, "mod:places": 9 });

  room.table.reload([loaded.sources[0], pack("mod", `${MOD}agents: { extra: {} }`)]);
  room.run(5);
  expect([cy.peer.game.content.hash === content.hash, lifeOf(cy)]).toEqual([false, 250]);
});

test("a room ignores options that do not fit or are not the host's, and drops a host who sends nonsense", () => {
  const room = new Room(MOD);
  const [ann, bo] = [room.join("Ann"), room.join("Bo")];
  choose(room, bo, { "mod:life": 20 });
  for (const wrong of [{ "mod:life": 501 }, { "mod:life": 20, "mod:lif": 1 }, { "mod:life": 20, "mod:tint": true }])
    choose(room, ann, wrong);
  expect([chosenBy(bo), ann.closed]).toEqual([100, undefined]);
  room.table.receive(ann.id, Uint8Array.of(MessageKind.save, ...strToU8('{"mod:life":[1]}')));
  room.table.receive(ann.id, Uint8Array.of(MessageKind.json, ...strToU8('{"options":true}')));
  expect(ann.closed).toBe("malformed");
});

test("a flood of options is loaded at a limited rate, and the start waits for the last", () => {
  const room = new Room(MOD);
  const ann = room.join("Ann");
  ann.peer.request({ mode: "base:heist" });
  for (let count = 0; count < 10; count++) choose(room, ann, { "mod:life": 100 });
  for (const life of [20, 30]) choose(room, ann, { "mod:life": life });
  ann.peer.request({ start: true });
  room.run(20);
  expect([chosenBy(ann), ann.peer.lobby.started]).toEqual([100, false]);
  room.run(200);
  expect(lifeOf(ann)).toBe(30);
});

test("a start that waits for options is dropped with the host's connection", () => {
  const room = new Room(MOD);
  const ann = room.join("Ann");
  for (let count = 0; count < 11; count++) choose(room, ann, { "mod:life": 100 });
  ann.peer.request({ start: true });
  room.run(2);
  room.cut(ann);
  room.connect(ann);
  room.run(220);
  expect(ann.peer.lobby.started).toBe(false);
});

test("`--option` overrides stored options, and every wrong one is reported", () => {
  const { loader } = new Room(MOD).packs;
  const { sources } = load(MOD);
  const given = (typed, stored = {}) => {
    const list = Object.entries(typed).map(([name, value]) => ({ name, value }));
    return withOptionArguments(loader, sources, list, stored);
  };
  const good = given({ "mod:life": "20", "mod:tint": "on" }, { "mod:life": 30, "mod:places": 8, "gone:x": 1 });
  expect([good.errors, good.sources[1].options]).toEqual([[], { life: 20, places: 8, tint: true }]);
  expect(loader.load(given({ "mod:life": "100" }).sources).contentHash).toBe(load(MOD).contentHash);
  expect(given({ "mod:lif": "1", "mob:life": "1", life: "1", "mod:life": "5", "mod:places": "0" }).errors).toEqual([
    "The pack `mod` has no option `lif`. Did you mean `life`?",
    expect.stringMatching(/`mob`, which is not loaded. Name it with --mod. Did you mean `mod`\?/),
    expect.stringMatching(/lacks its pack.*Did you mean `mod:life`\?/),
    "The option `mod:life` cannot be `5`: it must be at least 10.",
    expect.stringMatching(/^The option `mod:places` cannot be `0`\. With that value, mod\/a.yaml:\d+ has an error/),
  ]);
});

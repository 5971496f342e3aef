import { expect, test } from "vitest";
import { LoadedPacks, servedEntries } from "../../src/client/app/loaded-packs.ts";
import { personalModsInRoom, rootsForRoom } from "../../src/client/screens/online/personal-mods.ts";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { effectiveLookOf } from "../../src/features/looks/effective-look.ts";
import { wearSkin } from "../../src/features/looks/worn-skins.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { Playback } from "../../src/session/replay/playback.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { Room } from "../../tools/coop/room.ts";
import { failuresOf, load, pack, problemsOf } from "../support.ts";

const personal = (id, text, manifest = "") => pack(id, text, `personal: true\n${manifest}`);

const SUITS = personal(
  "suits",
  `skins:
  knight:
    name: Knight
    parts:
      helmet: { color: "#aabbcc", seat_color: false }
      visor: $remove
      plume: { size: [0.1, 0.1, 0.3], parent: helmet, when: self.health.current > 0 }
  black_knight: { extends: knight, parts: { helmet: { color: "#111111" } } }
  cube: { parts: { $replace: { cube: { size: [1, 1, 1] } } } }
  hound: { for: guard, parts: { tail: { size: [1, 1, 1] } } }
tests:
  a_skin_changes_only_its_player:
    agents:
      ann: { extends: crew, components: { look: { parts: { badge: { size: [1, 1, 1] }, lens: { size: [1, 1, 1], parent: visor } } } } }
      bo: crew
    players: { ann: Ann, bo: Bo }
    steps:
      - choose_skin: { as: ann, skin: black_knight }
      - expect_look: { of: ann, shows: [plume, badge, boots], colors: { helmet: "#111111" } }
      - expect_look: { of: bo, shows: [visor] }
      - choose_skin: { as: bo, skin: cube }
      - expect_look: { of: bo, shows: [cube] }
      - choose_skin: { as: ann, skin: hound }
      - expect_look: { of: ann, shows: [visor, lens] }
`,
);
const ROOM_MOD = pack(
  "yard",
  `options: { life: { label: Life, default: 100 } }
patches: { agents: { crew: { components: { health: { max: { $option: life } } } } } }
levels:
  yard:
    name: Yard
    generator: drawn
    tiles: { space: space, floor: floor, wall: wall }
    agents: { room: room, lamp: lamp, exit: airlock }
    layout: { map: "#####\\n#.@.#\\n#####", legend: { "@": { spot: start } } }
modes: { yard: { name: Yard, level: yard, player: crew } }`,
);

const partsOf = (game, seat) => [...effectiveLookOf(agentsOf(game, seat)[0]).parts.keys()];

test("a skin is merged over its wearer's look, and its mistakes are reported", () => {
  expect(failuresOf(SUITS)).toEqual({});
  const wrong =
    "skins:\n  a: { parts: { helmt: { color: '#111111' } } }\n  b: { for: world }\n  c: { parts: { vizor: $remove } }";
  expect(problemsOf(personal("mine", wrong))).toEqual([
    expect.stringMatching(/^2: .*`size`/),
    "3: `base:world` has no `look`, so it cannot wear a skin.",
    expect.stringMatching(/^4: .*Did you mean `visor`/),
  ]);
});

test("a guest keeps personal mods in a room, and whoever has their skin sees it", () => {
  const loader = gameLoader();
  const [base] = load().sources;
  const room = new Room({ loader, loaded: loader.load([base, ROOM_MOD]) });
  const [roomMod, own, suits, unfit] = servedEntries([
    ROOM_MOD,
    pack("own", "agents: { pet: {} }"),
    SUITS,
    personal("unfit", "", "depends: [own]"),
  ]);
  const joinWith = (name, mods) => {
    const packs = new LoadedPacks(loader, servedEntries([base]), mods);
    const hosted = [[], ["unfit"]].map((shared) => [...rootsForRoom(packs.playable.packs, shared)]);
    packs.installForRoom([roomMod]);
    Object.assign(room.packs, { loader: packs.matchLoader, loaded: packs.playable });
    const guest = room.join(name);
    return Object.assign(guest, { packs, hosted });
  };
  const [ann, bo] = [joinWith("Ann", []), joinWith("Bo", [own, suits, unfit])];
  expect(bo.hosted).toEqual([
    [base.root, "own"],
    [base.root, "own", "unfit"],
  ]);
  expect(personalModsInRoom(bo.packs, bo.peer.content)).toEqual({ own: ["suits"], shared: [], leftOut: ["unfit"] });

  ann.peer.request({ mode: "yard:yard" });
  ann.peer.chooseOptions({ "yard:life": 50 });
  bo.peer.request({ ready: true });
  room.run(3);
  ann.peer.request({ start: true });
  room.run(10);
  const intents = [commandFrom(2, wearSkin, { skin: "suits:knight" })];
  bo.hands = () => intents.splice(0);
  room.run(50);
  const cy = joinWith("Cy", [suits]);
  const seeKnight = (...guests) => guests.map(({ peer }) => partsOf(peer.game, 2).includes("plume"));
  expect(seeKnight(ann, bo, cy)).toEqual([false, true, true]);
  expect(partsOf(bo.peer.game, 2)).not.toContain("visor");

  // Ann turns the mod on during the match, and Cy turns it off.
  for (const [{ packs, peer }, mods] of [
    [ann, [suits]],
    [cy, []],
  ]) {
    const before = hashGame(peer.game);
    expect(packs.installPersonal(mods)).toBe(true);
    peer.recorder.devSession.reloadPersonalMods(peer.game);
    expect(hashGame(peer.game)).toBe(before);
  }
  room.table.reload([
    base,
    { ...ROOM_MOD, files: [...ROOM_MOD.files, { path: "b.yaml", text: "agents: { new: {} }" }] },
  ]);
  room.run(90);
  expect(seeKnight(ann, bo, cy)).toEqual([true, true, false]);
  expect([ann, bo, cy].flatMap(({ peer }) => peer.desyncs)).toEqual([]);
  expect(JSON.stringify(saveOf(bo.peer.game, { seat: 2, history: [] }))).not.toContain("suits");

  const recording = parseRecording(JSON.stringify(bo.peer.recorder.recording()));
  expect([recording.madeWith.map(({ id }) => id), recording.packs.length]).toEqual([["base", "yard"], 2]);
  expect(replay(cy.peer.content, recording, loader).ok).toBe(true);
  const playback = new Playback(ann.peer.content, recording, ann.packs.matchLoader);
  while (!playback.ended) playback.step();
  expect([playback.divergence, partsOf(playback.game, 2).includes("plume")]).toEqual([undefined, true]);

  bo.peer.request({ leave: true });
  room.run(10);
  expect(ann.peer.game.skins.size).toBe(0);
});

import { expect, test } from "vitest";
import { agents } from "../../src/engine/runtime/content.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { copyPositionOf, spawnAt } from "../../src/engine/space/position.ts";
import { IDLE_CONTROLS } from "../../src/features/controls/controls.ts";
import { pickUp } from "../../src/features/items/item.ts";
import { MAX_UPLOAD_BYTES } from "../../src/net/messages.ts";
import { openForRoom } from "../../src/net/save-upload.ts";
import { newGame } from "../../src/session/new-game.ts";
import { CHAPTER_TICKS, MAX_CHAPTERS, Recorder } from "../../src/session/replay/recording.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { readSave, writeSave } from "../../src/session/saves/file.ts";
import { openSave } from "../../src/session/saves/open.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { bytesOf, HOME, kindsOn, playerOf } from "../session/saves/support.ts";
import { contentOf, pack } from "../support.ts";
import { Room } from "./room.ts";

/** The first is the host. */
function hosted(save, ...names) {
  const room = new Room(HOME);
  const guests = names.map((name) => room.join(name));
  for (const { peer } of guests) peer.request({ ready: true });
  room.run(2);
  guests[0].peer.startFrom(save);
  room.run(50);
  return { room, guests };
}

const keptBy = ({ peer }) => writeSave(saveOf(peer.game, { seat: peer.seat, history: peer.lobby.history }));

function characterOf({ peer }) {
  const player = playerOf(peer.game, peer.seat);
  return [player.id, ...player.carried.map(({ id }) => id)];
}

test("a guest hosts the campaign next time, and each has their own character, also after leaving", () => {
  const alone = newGame(contentOf(HOME), { seed: 1, mode: "mod:home", crew: ["You", "Wren"] });
  const first = hosted(bytesOf(alone), "Ann", "Bob", "Cy");
  const [ann, bob, cy] = first.guests.map(characterOf);
  expect([ann[0], ann.length > 1]).toEqual([playerOf(alone).id, true]);
  first.guests[2].peer.request({ leave: true });
  first.room.run(30);
  const save = keptBy(first.guests[1]);
  expect(JSON.stringify(readSave(save))).not.toContain("key of");

  const { room, guests } = hosted(save, "Bob", "Dee", "Cy");
  expect([guests[0], guests[2]].map(characterOf)).toEqual([bob, cy]);
  expect([ann[0], bob[0], cy[0]]).not.toContain(characterOf(guests[1])[0]);
  const late = room.join("Ann");
  room.run(50);
  expect(characterOf(late)).toEqual(ann);
  const { game, lobby } = late.peer;
  expect([...game.seats.values()].map(({ name }) => name).sort()).toEqual(["Ann", "Bob", "Cy", "Dee", "Wren"]);
  expect([[...game.worlds.keys()], lobby.history.map(({ from }) => from)]).toEqual([
    ["mod:den"],
    [0, readSave(save).summary.ticks],
  ]);
  expect([...guests, late].flatMap(({ peer }) => peer.desyncs)).toEqual([]);
  expect(hashGame(game)).toBe(hashGame(guests[0].peer.game));
});

test("a room says why it refuses a save, and can still start afresh", () => {
  const { room, guests } = hosted(Uint8Array.of(0x1f, 0x8b, 8), "Ann");
  const [{ peer }] = guests;
  expect([peer.game, peer.chat[0].text]).toEqual([undefined, "The save was refused: it was cut short, or changed."]);
  peer.request({ start: true });
  room.run(10);
  expect(peer.game.seats.size).toBe(1);
});

test("a save that is hosted without its mod warns everyone, and the mod's things come back with it", () => {
  const hats = "agents: { hat: { extends: item, name: Hat } }";
  const withHats = contentOf(HOME, pack("hats", hats, "name: Hats"));
  const game = newGame(withHats, { seed: 1, mode: "mod:home", crew: ["You"] });
  const player = playerOf(game);
  game.runChain(() => pickUp(player, spawnAt(game.world, withHats.get(agents, "hats:hat"), copyPositionOf(player))));
  const room = new Room(HOME);
  const [ann, bob] = [room.join("Ann"), room.join("Bob")];
  ann.peer.showSave(openForRoom(bytesOf(game), room.loaded.content).preview);
  bob.peer.request({ ready: true });
  room.run(3);
  expect([bob.peer.lobby.started, bob.peer.lobby.save.missing]).toEqual([false, ["Hats"]]);
  ann.peer.startFrom(bytesOf(game));
  room.run(50);
  const late = room.join("Cy");
  expect([late.peer.lobby.save.missing, kindsOn(playerOf(ann.peer.game)).includes("hats:hat")]).toEqual([
    ["Hats"],
    false,
  ]);
  for (const guest of [ann, bob, late])
    expect(kindsOn(playerOf(openSave(withHats, readSave(keptBy(guest)))))).toContain("hats:hat");
});

test("a save that is too large for a room is refused with its size", () => {
  expect(() => openForRoom(new Uint8Array(300 * 1024), contentOf(HOME))).toThrow("300 KB, and a room takes 256 KB");
});

test("a host who sends more than the limit is cut off", () => {
  expect(hosted(new Uint8Array(MAX_UPLOAD_BYTES + 1), "Ann").guests[0].closed).toBe("malformed");
});

test("a room's recording forgets its oldest chapter, and what is left replays", () => {
  const content = contentOf(HOME);
  const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
  const recorder = new Recorder(game, undefined, { inRoom: true });
  while (game.tick < MAX_CHAPTERS * CHAPTER_TICKS + 50) {
    recorder.advance(game.tick % 1000 === 0 ? [{ seat: 1, controls: { ...IDLE_CONTROLS, aimX: game.tick } }] : []);
    if (game.tick % CHAPTER_TICKS === 7) recorder.afterCut();
  }
  const recording = parseRecording(JSON.stringify(recorder.recording()));
  expect([recording.start.tick, recording.cuts.length]).toEqual([CHAPTER_TICKS, MAX_CHAPTERS]);
  expect(replay(content, recording)).toEqual({ ok: true, ticks: game.tick - CHAPTER_TICKS, hash: hashGame(game) });
});

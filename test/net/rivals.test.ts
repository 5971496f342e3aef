import { expect, test } from "vitest";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { choose, menuOf, toolbarOf } from "../../src/features/menus/index.ts";
import { HOST_GRACE_TICKS } from "../../src/net/room-members.ts";
import { openForRoom } from "../../src/net/save-upload.ts";
import { readPack } from "../../src/server/packs.ts";
import { newGame } from "../../src/session/new-game.ts";
import { packsWith } from "../../tools/coop/player.ts";
import { Room } from "../../tools/coop/room.ts";
import { bytesOf } from "../session/saves/support.ts";
import { pack } from "../support.ts";

const MODE = "scrap_isles:skirmish";
const packs = packsWith([readPack("mods/scrap_isles")]);

/** Chooses the line of the open menu or the toolbar that has this name in YAML. */
function press(room, { peer }, name) {
  const [player] = agentsOf(peer.game, peer.seat);
  const { key } = (menuOf(player) ?? toolbarOf(player)).rows.find((row) => row.key.startsWith(`${name}/`));
  peer.step([commandFrom(peer.seat, choose, { row: key })]);
  room.run(30);
}

function giveUp(room, guest) {
  for (const name of ["help", "give_up"]) press(room, guest, name);
  const { key } = menuOf(agentsOf(guest.peer.game, guest.peer.seat)[0]).question.accept;
  guest.peer.step([commandFrom(guest.peer.seat, choose, { row: key })]);
  room.run(30);
}

const resultsIn = ({ results }) => results.map(({ winner, loser }) => `${winner.name} beats ${loser.name}`);

test("each battle is reported once, and nobody is put into another unasked", () => {
  const room = new Room(packs);
  const [ada, bob] = room.startedIn(MODE, "Ada", "Bob", "Cy");
  giveUp(room, bob);
  expect(room.results).toEqual([
    {
      contentHash: packs.loaded.contentHash,
      winner: { seat: 1, name: "Ada", badge: "badge of Ada", earlierBadges: [] },
      loser: { seat: 2, name: "Bob", badge: "badge of Bob", earlierBadges: [] },
    },
  ]);
  for (const guest of [ada, bob]) press(room, guest, "again");
  giveUp(room, ada);
  press(room, ada, "again");
  bob.peer.request({ leave: true });
  room.run(30);
  expect(resultsIn(room)).toEqual(["Ada beats Bob", "Bob beats Ada"]);
});

test("leaving a battle loses it, and a host cannot kick a rival", () => {
  const room = new Room(packs);
  const [ada, bob] = room.startedIn(MODE, "Ada", "Bob");
  ada.peer.request({ kick: 2 });
  room.run(30);
  expect([bob.closed, room.results]).toEqual([undefined, []]);
  ada.peer.request({ leave: true });
  room.run(30);
  expect(resultsIn(room)).toEqual(["Bob beats Ada"]);
});

test("a battle between two pages that share a key is not rated", () => {
  const room = new Room(packs);
  const [ada, twin] = [room.join("Ada", ["Ada", "old"]), room.join("Twin", ["old"])];
  twin.peer.request({ ready: true });
  room.run(2);
  for (const request of [{ mode: MODE }, { start: true }]) ada.peer.request(request);
  room.run(80);
  giveUp(room, twin);
  expect(menuOf(agentsOf(ada.peer.game, 1)[0]).id).toBe("scrap_isles:skirmish_result");
  expect(room.results).toEqual([]);
});

test("guests see the mode of the host's save, and a room with a save is not rated", () => {
  const room = new Room(packs);
  const { content } = packs.loaded;
  const save = bytesOf(newGame(content, { seed: 1, mode: "scrap_isles:scrap_isles", crew: ["You"] }));
  const [ada, bob] = [room.join("Ada"), room.join("Bob")];
  const seenAfter = (act) => {
    act();
    room.run(3);
    return [bob.peer.lobby.mode, bob.peer.lobby.save?.summary.words.values];
  };
  const voyage = ["scrap_isles:scrap_isles", [0, expect.any(Number), expect.any(Number)]];
  ada.peer.request({ mode: MODE });
  bob.peer.request({ ready: true });
  expect(seenAfter(() => ada.peer.showSave(openForRoom(save, content).preview))).toEqual(voyage);
  expect(seenAfter(() => ada.peer.showSave(undefined))).toEqual([MODE, undefined]);
  expect(seenAfter(() => ada.peer.startFrom(save))).toEqual(voyage);
  // A rival could not be kicked.
  ada.peer.request({ kick: bob.peer.seat });
  room.run(3);
  expect(bob.closed).toBe("kicked");
});

test("a battle against a bot is not rated, even if a person takes its seat", () => {
  const withBots = pack("bots", "patches: { modes: { skirmish: { bots: true } } }", "depends: { scrap_isles: ^1.0.0 }");
  const room = new Room(packsWith([readPack("mods/scrap_isles"), withBots]));
  const ada = room.join("Ada");
  for (const request of [{ mode: MODE }, { bots: 5 }, { start: true }]) ada.peer.request(request);
  room.run(80);
  const bob = room.join("Bob");
  room.run(30);
  expect(bob.peer.seat).toBe(2);
  giveUp(room, bob);
  expect(menuOf(agentsOf(ada.peer.game, 1)[0]).id).toBe("scrap_isles:skirmish_result");
  expect(room.results).toEqual([]);
});

test("no bot takes a seat in a mode that wants none", () => {
  const room = new Room(packs);
  const ada = room.join("Ada");
  for (const request of [{ bots: 5 }, { mode: MODE }, { start: true }]) ada.peer.request(request);
  room.run(40);
  expect([...ada.peer.game.seats.keys()]).toEqual([1]);
});

test.each([
  ["leaves", (_, ada) => ada.peer.request({ leave: true })],
  ["closes the page too", (room, ada) => room.cut(ada)],
])("closing the page loses, even if the other then %s", (_, depart) => {
  const room = new Room(packs);
  const [ada, bob] = room.startedIn(MODE, "Ada", "Bob");
  room.cut(bob);
  room.run(16 * 40);
  depart(room, ada);
  room.run(110 * 40);
  expect(resultsIn(room)).toEqual(["Ada beats Bob"]);
});

test("one who has gone from the lobby gets no team, and a watcher gets none unasked", () => {
  const room = new Room(packs);
  room.cut(room.join("Gone"));
  room.run(HOST_GRACE_TICKS);
  const [ada, bob, cy, di] = room.startedIn(MODE, "Ada", "Bob", "Cy", "Di");
  ada.peer.request({ kick: di.peer.seat });
  bob.peer.request({ leave: true });
  room.run(30);
  press(room, ada, "again");
  cy.peer.request({ leave: true });
  room.run(30);
  expect([resultsIn(room), di.closed]).toEqual([["Ada beats Bob"], "kicked"]);
});

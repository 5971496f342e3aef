import fc from "fast-check";
import { expect, test } from "vitest";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { stepIn, stepOut } from "../../src/features/absence/index.ts";
import { waitingIn } from "../../src/features/absence/waiting.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { charactersIn } from "../../src/net/characters.ts";
import { MessageKind, packJson } from "../../src/net/messages.ts";
import { openForRoom } from "../../src/net/save-upload.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { readSave, writeSave } from "../../src/session/saves/file.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { bytesOf, HOME, playerOf } from "../session/saves/support.ts";
import { contentOf } from "../support.ts";
import { Room } from "./room.ts";

const content = contentOf(HOME);

/** A save of Ann's, with the id of each player's character. */
function campaign(seated, away = []) {
  const game = newGame(content, { seed: 1, mode: "mod:home", crew: [] });
  const ids = {};
  const enter = (name, seat) => {
    advance(game, [commandFrom(seat, stepIn, { name, badge: `badge of ${name}` })]);
    ids[name] = playerOf(game, seat).id;
  };
  for (const [index, name] of seated.entries()) enter(name, index + 1);
  for (const name of away) {
    enter(name, 6);
    advance(game, [commandFrom(6, stepOut, {})]);
  }
  return { save: bytesOf(game), ids };
}

/** Ann's lobby, with the save chosen. Each guest is a name, or a name and the identities that it has keys for. */
function lobbyOf(save, ...players) {
  const room = new Room(HOME);
  const guests = players.map((player) => room.join(...[player].flat(1)));
  const ask = ({ peer }, request) => {
    peer.request(request);
    room.run(4);
  };
  guests[0].peer.showSave(openForRoom(save, content).preview);
  for (const guest of guests) ask(guest, { ready: true });
  const start = () => {
    guests[0].peer.startFrom(save);
    room.run(10);
  };
  const answer = (guest, name, granted) =>
    ask(guests[0], { answer: guest.peer.seat, badge: `badge of ${name}`, granted });
  return { room, guests, ask, start, answer };
}

const idOf = ({ peer }) => playerOf(peer.game, peer.seat).id;
const waitingOf = ({ peer }) => peer.lobby.waiting.map(({ name }) => name);
const keptBy = ({ peer }) => writeSave(saveOf(peer.game, { seat: peer.seat, history: peer.lobby.history }));
const everyoneIn = (game) => [
  ...[...game.seats.keys()].map((seat) => playerOf(game, seat).id),
  ...waitingIn(game).map(({ world }) => world.root.id),
];

test.each([
  ["in a seat", campaign(["Ann", "Bob"])],
  ["waiting", campaign(["Ann"], ["Bob"])],
])("in the lobby, a guest with a new key takes back a character that is %s", (_, { save, ids }) => {
  const { guests, ask, start, answer } = lobbyOf(save, "Ann", ["Bob", ["new"]]);
  const [ann, bob] = guests;
  expect([waitingOf(bob), ann.peer.lobby.isKnown, bob.peer.lobby.isKnown]).toEqual([["Bob"], true, false]);
  ask(bob, { claim: "badge of Bob" });
  expect(ann.peer.lobby.members[1].claim).toEqual({ badge: "badge of Bob", granted: false });
  answer(bob, "Bob", true);
  start();
  expect([idOf(bob), waitingOf(ann), everyoneIn(ann.peer.game).length]).toEqual([ids.Bob, [], 2]);

  const next = lobbyOf(keptBy(ann), "Ann", ["Bob", ["new"]]);
  next.start();
  expect(idOf(next.guests[1])).toBe(ids.Bob);
});

test("a latecomer takes back a character only if the host agrees, and the one that they had is kept", () => {
  const { save, ids } = campaign(["Ann", "Bob"], ["Cy"]);
  const { room, guests, ask, start, answer } = lobbyOf(save, "Ann");
  const [ann] = guests;
  start();
  const bob = room.join("Bob", ["new"]);
  const fresh = idOf(bob);
  expect([waitingOf(bob), bob.peer.lobby.isKnown]).toEqual([["Bob", "Cy"], false]);
  ask(bob, { claim: "badge of Bob" });
  ask(bob, { answer: bob.peer.seat, badge: "badge of Bob", granted: true });
  answer(bob, "Cy", true);
  answer(bob, "Bob", false);
  answer(bob, "Bob", true);
  expect([idOf(bob), bob.peer.feed.map(({ kind }) => kind)]).toEqual([fresh, ["refused"]]);

  ask(bob, { claim: "badge of Bob" });
  answer(bob, "Bob", true);
  room.run(80);
  expect([idOf(bob), bob.peer.game.seats.get(bob.peer.seat).badge]).toEqual([ids.Bob, "badge of new"]);
  expect(everyoneIn(ann.peer.game).sort()).toEqual([...Object.values(ids), fresh].sort());
  expect([ann.peer.desyncs, bob.peer.desyncs]).toEqual([[], []]);
  const recording = parseRecording(JSON.stringify(ann.peer.recorder.recording()));
  expect(replay(content, recording)).toMatchObject({ ok: true, hash: hashGame(ann.peer.game) });

  ask(bob, { claim: bob.peer.lobby.waiting[0].badge });
  ask(ann, { answer: bob.peer.seat, badge: ann.peer.lobby.members[1].claim.badge, granted: true });
  expect(idOf(bob)).toBe(fresh);
});

test("a character's own player comes before a claim, and of two claims the host's choice wins", () => {
  const { save, ids } = campaign(["Ann", "Bob", "Cy"]);
  const { room, guests, ask, start, answer } = lobbyOf(save, "Ann", "Dee", "Eve", "Fay");
  const [ann, dee, eve, fay] = guests;
  for (const guest of [dee, eve]) ask(guest, { claim: "badge of Cy" });
  ask(fay, { claim: "badge of Bob" });
  answer(eve, "Cy", true);
  answer(fay, "Bob", true);
  ask(dee, { claim: "badge of Ann" });
  const bob = room.join("Bob");
  ask(bob, { ready: true });
  expect(ann.peer.lobby.members.flatMap(({ name, claim }) => (claim ? name : []))).toEqual(["Eve"]);
  start();
  expect([ann, bob, eve].map(idOf)).toEqual([ids.Ann, ids.Bob, ids.Cy]);
});

test("a host whom the save does not know may take another character than the keeper's, which then waits", () => {
  const { save, ids } = campaign(["Ann", "Bob"]);
  const { room, guests, ask, start } = lobbyOf(save, ["Bob", ["new"]]);
  ask(guests[0], { claim: "badge of Bob" });
  start();
  expect([guests[0], room.join("Ann")].map(idOf)).toEqual([ids.Bob, ids.Ann]);
});

test("the character that has waited longest of 32 can still be taken back", () => {
  const away = Array.from({ length: 32 }, (_, index) => `P${index}`);
  const { save, ids } = campaign(["Ann", "Bob", "Cy"], away);
  const { guests, ask, start, answer } = lobbyOf(save, "Ann", "Dee", ["P0", ["new"]]);
  ask(guests[2], { claim: "badge of P0" });
  answer(guests[2], "P0", true);
  start();
  expect(idOf(guests[2])).toBe(ids.P0);
});

test("a player is known by an earlier key, at the start and late, and the save learns the new one", () => {
  const { save, ids } = campaign(["Ann", "Bob", "Cy"], ["Dee", "Eve"]);
  const moved = (name) => [name, [`new ${name}`, "unknown", name]];
  const { room, guests, start } = lobbyOf(save, moved("Bob"), moved("Ann"), moved("Dee"));
  expect(waitingOf(guests[0])).toEqual(["Cy", "Eve"]);
  start();
  const late = ["Cy", "Eve"].map((name) => room.join(...moved(name)));
  expect([...guests, ...late].map(idOf)).toEqual([ids.Bob, ids.Ann, ids.Dee, ids.Cy, ids.Eve]);
  const badges = charactersIn(guests[0].peer.game).map(({ badge }) => badge);
  expect(badges.sort()).toEqual(Object.keys(ids).map((name) => `badge of new ${name}`));
  expect(JSON.stringify([readSave(keptBy(late[0])), late[0].peer.lobby, late[0].peer.feed])).not.toMatch(
    /key of|unknown/,
  );
});

test("an earlier key takes back a seat that was dropped, but displaces nobody, and a ban covers it", () => {
  const { save, ids } = campaign(["Ann", "Bob"]);
  const { room, guests, ask, start } = lobbyOf(save, ["Ann", ["Ann", "tab"]], "Bob", ["Tab", ["tab", "old tab"]]);
  const [ann, bob, tab] = guests;
  start();
  room.cut(bob);
  expect(idOf(room.join("Bob", ["new", "Bob"]))).toBe(ids.Bob);
  ask(ann, { kick: tab.peer.seat });
  const tries = [["old tab"], ["other", "tab"], ["Ann", "tab"]].map((identities) => room.join("Who", identities));
  expect(tries.map(({ closed }) => closed)).toEqual(["kicked", "kicked", undefined]);
});

test("only the room may give the command that takes a character, and only the host's preview counts", () => {
  const { save } = campaign(["Ann", "Bob"]);
  const { room, guests, start } = lobbyOf(save, "Ann", "Eve");
  const [ann, eve] = guests;
  eve.peer.showSave(undefined);
  room.run(4);
  expect(waitingOf(ann)).toEqual(["Bob"]);
  start();
  const fields = { name: "Eve", badge: "badge of Eve", from: "badge of Bob" };
  room.table.receive(eve.id, packJson({ command: "reclaim", fields, tick: 0 }));
  expect(eve.closed).toBe("malformed");
});

test("a preview that is not one ends the host's connection", () => {
  const room = new Room(HOME);
  const ann = room.join("Ann");
  room.table.receive(ann.id, Uint8Array.of(MessageKind.save, ...Buffer.from('{"summary":7}')));
  room.table.receive(ann.id, packJson({ preview: true }));
  expect(ann.closed).toBe("malformed");
});

test("a character that waits in a save with no names is offered, and comes back to its badge", () => {
  const { save, ids } = campaign(["Ann"], ["Bob"]);
  const unnamed = readSave(save);
  unnamed.snapshot.worlds.at(-1).name = "away badge of Bob";
  const { room, guests, start } = lobbyOf(writeSave(unnamed), "Ann");
  start();
  expect(guests[0].peer.lobby.waiting).toMatchObject([{ badge: "badge of Bob", name: "" }]);
  expect(idOf(room.join("Bob"))).toBe(ids.Bob);
});

test("no order of joining, leaving, claiming and answering loses a character, or gives two one badge", () => {
  const { save, ids } = campaign(["Ann", "Bob", "Cy"], ["Dee"]);
  const identities = fc.uniqueArray(fc.constantFrom("Bob", "Cy", "Dee", "x", "y"), { minLength: 1, maxLength: 3 });
  const kind = fc.constantFrom("join", "join", "leave", "cut", "claim", "claim", "grant", "grant", "start");
  const step = fc.record({ kind, identities, who: fc.nat(9), which: fc.nat(9), ticks: fc.constantFrom(0, 1, 4) });
  const property = fc.property(fc.array(step, { minLength: 10, maxLength: 25, size: "max" }), (steps) => {
    const { room, guests, start } = lobbyOf(save, "Ann");
    const [{ peer: host }] = guests;
    const seen = new Set(Object.values(ids));
    const present = () => guests.filter(({ closed }) => !closed);
    const begin = () => {
      for (const { peer } of present()) peer.request({ ready: true });
      room.run(2);
      if (!host.game) start();
    };
    const check = () => {
      if (!host.game) return;
      const everyone = everyoneIn(host.game);
      for (const id of everyone) seen.add(id);
      expect(everyone.sort()).toEqual([...seen].sort());
      const badges = charactersIn(host.game).map(({ badge }) => badge);
      expect(new Set(badges).size).toBe(badges.length);
    };
    for (const { kind, identities, who, which, ticks } of steps) {
      const guest = present()[who % present().length];
      const { waiting, members } = host.lobby;
      const claimant = members.find(({ claim }) => claim && !claim.granted);
      if (kind === "join") guests.push(room.join(identities[0], identities));
      if (kind === "leave" && guest.peer !== host) guest.peer.request({ leave: true });
      if (kind === "cut" && guest.peer !== host) room.cut(Object.assign(guest, { closed: "left" }));
      if (kind === "claim") guest.peer.request({ claim: waiting[which % waiting.length]?.badge ?? "" });
      if (kind === "grant" && claimant)
        host.request({ answer: claimant.seat, badge: claimant.claim.badge, granted: true });
      if (kind === "start") begin();
      room.run(ticks, check);
    }
    begin();
    room.run(45, check);
    expect([host.game !== undefined, present().flatMap(({ peer }) => peer.desyncs)]).toEqual([true, []]);
  });
  fc.assert(property, { seed: 17, numRuns: 40 });
});

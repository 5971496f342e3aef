import { expect, test } from "vitest";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { seatNumbers } from "../../src/features/modes/seats.ts";
import { crewmateStyleOf } from "../../src/heist/bots/styles.ts";
import { newGame } from "../../src/session/new-game.ts";
import { botHands } from "../../tools/coop/hands.ts";
import { contentOf, problemsOf } from "../support.ts";
import { Room } from "./room.ts";

const MODES = `modes:
  dozen: { extends: heist, seats: 12 }
  pair: { extends: heist, seats: 2 }`;

const seatsIn = ({ peer }) => [...peer.game.seats.keys()].sort((a, b) => a - b);

function ask(room, { peer }, request) {
  peer.request(request);
  room.run(3);
}

test("a mode has from 1 to 12 seats", () => {
  const problems = problemsOf("modes:\n  a: { extends: heist, seats: 13 }\n  b: { extends: heist, seats: 0 }");
  expect(problems).toEqual([expect.stringMatching(/^2: .*12/), expect.stringMatching(/^3: .*1/)]);
});

test("twelve play in step, the last of them joining late, and a thirteenth is turned away", () => {
  const room = new Room(MODES);
  const guests = seatNumbers(6).map((seat) => room.join(`P${seat}`));
  expect(room.join("Early").closed).toBe("full");
  ask(room, guests[0], { mode: "mod:dozen" });
  for (let seat = 7; seat < 12; seat++) guests.push(room.join(`P${seat}`));
  for (const guest of guests) ask(room, guest, { ready: true });
  ask(room, guests[0], { start: true });
  guests.push(room.join("P12"));
  expect(room.join("P13").closed).toBe("full");
  for (const guest of guests) guest.hands = botHands(guest.peer.seat);
  room.run(90);
  expect(seatsIn(guests[11])).toEqual(seatNumbers(12));
  expect(guests.flatMap(({ peer }) => peer.desyncs)).toEqual([]);
  expect(new Set(guests.map(({ peer }) => `${peer.game.tick} ${hashGame(peer.game)}`)).size).toBe(1);
});

test("a small mode waits until the room fits it, moves its players into its seats and leaves no room for bots", () => {
  const room = new Room(MODES);
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => room.join(name));
  ask(room, bo, { seat: 9 });
  expect(bo.peer.seat).toBe(2);
  ask(room, bo, { seat: 6 });
  for (const request of [{ bots: 3 }, { mode: "mod:pair" }]) ask(room, ann, request);
  for (const guest of [bo, cy]) ask(room, guest, { ready: true });
  ask(room, ann, { start: true });
  expect([ann.peer.lobby.started, ann.peer.feed.at(-1).text]).toEqual([
    false,
    "The room has 3 players, and this mode takes at most 2.",
  ]);
  for (const request of [{ kick: 3 }, { start: true }]) ask(room, ann, request);
  room.run(10);
  expect([bo.peer.seat, seatsIn(bo)]).toEqual([2, [1, 2]]);
  ask(room, bo, { leave: true });
  expect(ann.peer.game.seats.get(2).name).toBe("Bot 2");
});

test("a mode chooses how the bots in its empty seats play", () => {
  const content = contentOf("modes: { brawl: { extends: heist, bot_style: fight } }");
  const styles = ["mod:brawl", "base:heist"].map((mode) =>
    crewmateStyleOf(newGame(content, { mode, seed: 1, crew: [] })),
  );
  expect(styles).toEqual(["base:fight", "follow"]);
});

import { expect, test } from "vitest";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { Button, IDLE_CONTROLS } from "../../src/features/controls/controls.ts";
import { pilot } from "../../src/features/controls/pilot.ts";
import { packControls } from "../../src/net/frames.ts";
import { MessageKind, packJson } from "../../src/net/messages.ts";
import { load } from "../support.ts";
import { Room } from "./room.ts";

const sturdy = (max: number) => `patches: { agents: { crew: { components: { health: { max: ${max} } } } } }`;
const reportsOf = (guests) => guests.flatMap(({ peer }) => peer.desyncs);
const commandsHeardBy = ({ peer }) =>
  peer.recorder.recording().intents.flatMap(([, intents]) => intents.filter((intent) => "fields" in intent));

test("a reload reaches every peer on the same tick, whatever its line, and one who joins later", () => {
  const room = new Room(sturdy(150));
  const guests = room.started("Ann", "Bo");
  const next = load(sturdy(175));
  guests[1].held = true;
  room.table.reload(next.sources);
  room.run(30);
  expect(guests.map(({ peer }) => peer.content.hash)).toEqual([next.contentHash, room.loaded.contentHash]);
  guests[1].held = false;
  const late = room.join("Cy");
  room.run(60);
  const reloadsOf = ({ peer }) =>
    peer.recorder.recording().intents.flatMap(([tick, intents]) => (intents.some(({ reload }) => reload) ? tick : []));
  expect(reloadsOf(guests[0])).toHaveLength(1);
  expect(reloadsOf(guests[1])).toEqual(reloadsOf(guests[0]));
  expect([...guests, late].map(({ peer }) => peer.game.content.hash)).toEqual(new Array(3).fill(next.contentHash));
  expect(reportsOf([...guests, late])).toEqual([]);
});

test("a change that is undone before the next tick leaves the packs as they were", () => {
  const room = new Room(sturdy(150));
  const [ann] = room.started("Ann");
  room.table.reload(load(sturdy(175)).sources);
  room.table.reload(room.loaded.sources);
  room.run(10);
  expect(ann.peer.game.content.hash).toBe(room.loaded.contentHash);
});

test("no target that a guest names puts the others out of step", () => {
  const room = new Room();
  const guests = room.started("Ann", "Eve");
  for (const target of [Number.MAX_SAFE_INTEGER, 2]) {
    room.table.receive(guests[1].id, packControls(0, { ...IDLE_CONTROLS, moveX: 50, target }));
    room.run(2);
  }
  room.table.receive(guests[1].id, packControls(0, IDLE_CONTROLS));
  room.run(80);
  expect(reportsOf(guests)).toEqual([]);
});

test("fifteen seconds of aiming that come at once cost a player nothing", () => {
  const room = new Room();
  const [ann] = room.started("Ann");
  const { tick } = ann.peer.game;
  for (let step = 1; step <= 600; step++)
    room.table.receive(ann.id, packControls(tick + step, { ...IDLE_CONTROLS, aimX: step }));
  room.run(140);
  expect(ann.closed).toBeUndefined();
  expect(agentsOf(ann.peer.game, 1)[0].need(pilot).state.controls.aimX).toBe(600);
});

test("only what a command declares is passed on, and only if the game took it", () => {
  const room = new Room();
  const [ann, eve] = room.started("Ann", "Eve");
  const before = commandsHeardBy(ann).length;
  const junk = "x".repeat(1000);
  for (const [command, fields] of [
    ["nonsense", { junk }],
    ["choose", { row: junk }],
    ["ping", { x: 1, y: 2, junk }],
  ])
    room.table.receive(eve.id, packJson({ command, fields, tick: 0 }));
  room.run(10);
  expect(commandsHeardBy(ann).slice(before)).toEqual([{ seat: 2, command: "ping", fields: { x: 1, y: 2 } }]);
});

test.each([
  '{"command":"join","fields":{"name":"Ann"},"tick":0}',
  '{"command":"say","fields":{"text":"\\u202eevil"},"tick":0}',
  '{"command":"ping","fields":{"x":1,"y":1},"tick":0,"seat":1}',
  '{"command":"ping","fields":{"x":1e999,"y":1},"tick":0}',
  '{"reload":[],"tick":0}',
])("%s ends its sender's connection", (text) => {
  const room = new Room();
  const [ann, eve] = room.started("Ann", "Eve");
  room.table.receive(eve.id, Uint8Array.of(MessageKind.json, ...Buffer.from(text)));
  expect([ann.closed, eve.closed]).toEqual([undefined, "malformed"]);
});

test("a burst of requests sends the others one lobby", () => {
  const room = new Room();
  const [ann, eve] = [room.join("Ann"), room.join("Eve")];
  ann.held = true;
  for (let count = 1; count <= 100; count++) eve.peer.request({ ready: count % 2 === 0 });
  room.run(5);
  expect(ann.down).toHaveLength(1);
  expect(eve.peer.lobby.members[1].ready).toBe(true);
});

test("a player who taps faster than an overloaded server ticks stays, and their last controls soon hold", () => {
  const room = new Room();
  const [ann] = room.started("Ann");
  const { game } = ann.peer;
  const send = (moveX, buttons) =>
    room.table.receive(ann.id, packControls(game.tick, { ...IDLE_CONTROLS, moveX, buttons }));
  for (let tap = 0; tap < 1000; tap++) send(0, tap % 2 === 0 ? Button.sneak : 0);
  send(7, 0);
  room.run(12);
  expect([ann.closed, agentsOf(game, 1)[0].need(pilot).state.controls.moveX]).toEqual([undefined, 7]);
});

import { expect, test } from "vitest";
import { Random } from "../../src/engine/core/random.ts";
import { agentsOf, logged } from "../../src/engine/runtime/game.ts";
import { copyPositionOf } from "../../src/engine/space/position.ts";
import { controlsFrom } from "../../src/features/controls/controls.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { health } from "../../src/features/health/index.ts";
import { ping } from "../../src/features/signals/index.ts";
import { describeDesync } from "../../src/net/desync.ts";
import { botHands } from "../../tools/coop/hands.ts";
import { Room } from "./room.ts";

const own = ({ peer }) => agentsOf(peer.game, peer.seat)[0];

test("only the host starts, once all are ready, and a host who leaves is followed by another", () => {
  const room = new Room();
  const [ann, bo] = [room.join("Ann"), room.join("Bo")];
  const after = ({ peer }, request) => {
    peer.request(request);
    room.run(2);
    return bo.peer.lobby;
  };
  expect(after(ann, { start: true }).started).toBe(false);
  expect(after(bo, { seat: 5 }).seat).toBe(5);
  after(bo, { ready: true });
  expect(after(bo, { start: true }).started).toBe(false);
  expect(after(bo, { kick: 1 }).members).toHaveLength(2);
  expect(after(ann, { start: true }).started).toBe(true);
  expect(after(ann, { leave: true }).host).toBe(5);
  const { tick } = bo.peer.game;
  room.run(40);
  expect([bo.peer.game.tick - tick, [...bo.peer.game.seats.keys()]]).toEqual([40, [5]]);
});

test("a corrupted field is named, and healed within two seconds", () => {
  const room = new Room();
  room.delay = () => 3;
  const [ann, bo] = room.started("Ann", "Bo");
  own(bo).need(health).state.current = 17;
  const corrupted = bo.peer.game.tick;
  room.run(80);
  expect(bo.peer.desyncs.map(describeDesync)).toEqual([
    expect.stringMatching(/crew.*health.*current: 17 here, 100 there/),
  ]);
  expect(bo.peer.desyncs[0].tick - corrupted).toBeLessThanOrEqual(40);
  expect([own(bo).need(health).state.current, ann.peer.desyncs]).toEqual([100, []]);
});

test("with the server's messages held back, the ghost moves at once and stops where the body will", () => {
  const room = new Room();
  const [ann] = room.started("Ann");
  const from = copyPositionOf(own(ann));
  ann.held = true;
  ann.hands = () => [{ seat: 1, controls: controlsFrom({ x: 0, y: 1 }, undefined, 0) }];
  const path = [];
  room.run(40, () => path.push(ann.peer.predictedBody.at.y));
  expect(path[0]).toBeGreaterThan(from.y);
  expect(copyPositionOf(own(ann))).toEqual(from);
  expect(path.at(-1)).toBe(path.at(-2));
  ann.held = false;
  room.run(40);
  expect(copyPositionOf(own(ann)).y).toBeCloseTo(path.at(-1), 3);
});

test("at 150 ± 50 ms a heist needs no healing, and corrections are under 0.1 m", () => {
  const room = new Room();
  const random = Random.stream(1, "line");
  room.delay = () => 2 + random.below(3);
  const guests = room.started("Ann", "Bo");
  for (const guest of guests) guest.hands = botHands(guest.peer.seat);
  const corrections = [];
  const levels = new Set();
  room.run(1600, () => {
    corrections.push(...guests.map(({ peer }) => peer.correction));
    levels.add(guests[0].peer.game.world.root.id);
  });
  expect(levels.size).toBeGreaterThan(1);
  expect(guests.flatMap(({ peer }) => peer.desyncs)).toEqual([]);
  expect(corrections.filter((metres) => metres >= 0.1)).toEqual([]);
});

test("content hears chat and pings, from the sender's seat whatever seat is claimed", () => {
  const room = new Room(`components:
  ear:
    on:
      said: { do: [{ log: "\${self == players()[1]} \${event.text}" }] }
      pinged: { do: [{ log: "\${self == players()[1]} \${event.at.x}" }] }
patches: { agents: { crew: { components: { ear: {} } } } }`);
  const [ann, bo] = room.started("Ann", "Bo");
  const lines = [];
  ann.peer.game.listen(logged, (line) => lines.push(line));
  bo.peer.request({ say: "hello" });
  room.run(10);
  bo.peer.step([commandFrom(1, ping, { x: 3, y: 4 })]);
  room.run(20);
  expect(lines).toEqual(["true hello", "true 3"]);
});

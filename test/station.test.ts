import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agentsOf, faulted } from "../src/engine/runtime/game.ts";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { Button, controlsFrom } from "../src/features/controls/controls.ts";
import { press } from "../src/features/controls/index.ts";
import { commandFrom } from "../src/features/controls/intent.ts";
import { choose, menuOf } from "../src/features/menus/index.ts";
import { inReadingOrder } from "../src/features/screens/reading-order.ts";
import { readPack } from "../src/server/packs.ts";
import { newGame } from "../src/session/new-game.ts";
import { readSave } from "../src/session/saves/file.ts";
import { openSave } from "../src/session/saves/open.ts";
import { simulate } from "../src/session/simulate.ts";
import { Colony, colonyContent } from "../tools/soak/colony.ts";
import { Room } from "./net/room.ts";
import { reopened, stateOf } from "./session/saves/support.ts";
import { contentOf, failuresOf, load, pack, runTicks } from "./support.ts";

const station = readPack("bundled/station");
const content = contentOf(station);

/** Each of the crew starts with this, once. */
const endowed = (steps) =>
  pack(
    "endowed",
    `
components:
  endowed: { on: { once: { every: 500ms, do: [${steps}, { detach: endowed }] } } }
patches:
  agents:
    freelancer: { components: { prebuilder: {}, endowed: {} } }`,
    "depends: { station: '*' }",
  );

test("it needs only base, and passes its tests", { timeout: 120_000 }, () => {
  expect(load(station).problems).toEqual([]);
  expect(failuresOf(station)).toEqual({});
});

test("a full station lives a day, and the same one if it is saved on the way", { timeout: 120_000 }, () => {
  const full = colonyContent();
  const [straight, saved] = [new Colony(full, 1), new Colony(full, 1, true)];
  const day = straight.liveDay();
  expect(day).toMatchObject({ alive: 30, idle: [], hash: saved.liveDay().hash });
  expect(day.longestWait).toBeLessThan(120);
  expect([...straight.faults, ...saved.faults]).toEqual([]);
});

test("a bot orders modules, places them, and is paid by them", { timeout: 120_000 }, () => {
  const rich = contentOf(station, endowed("{ set: { campaign.wallet.credits: 3000 } }"));
  const { game, faults } = simulate(rich, { mode: "base:campaign", seed: 1, crew: 1, style: "sneak", ticks: 16_000 });
  const home = game.worlds.get("base:hideout");
  const installed = home.ofKind("station:module").filter((unit) => stateOf(unit, "station:module").room);
  expect(installed.map(({ definition }) => definition.id)).toEqual([
    "station:dock",
    "station:drill",
    "station:refinery",
  ]);
  expect(stateOf(home.root, "station:station").takings).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});

test("a save from before the pack gets its desk", () => {
  const game = openSave(content, readSave(readFileSync("test/session/saves/fixtures/friend-away.hulljack")));
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  runTicks(game, 40);
  expect([game.world.ofKind("station:station_desk").length, faults]).toEqual([1, []]);
});

test("a station sleeps while its pack is off, and works again once it is back", () => {
  const built = contentOf(
    station,
    endowed("{ emit: { event: prebuilt, with: { things: [refinery, drone, colonist, ore, ore] } } }"),
  );
  const before = newGame(built, { seed: 1, mode: "base:campaign", crew: ["Ada"] });
  runTicks(before, 120);
  const faults = [];
  const played = (game, ticks) => {
    game.listen(faulted, (report) => faults.push(report));
    runTicks(game, ticks);
    return game;
  };
  const without = played(reopened(before, contentOf()), 400);
  expect(without.asleep.packs).toContainEqual(expect.objectContaining({ id: "station" }));
  const after = played(reopened(without, built), 1600);
  expect([
    after.world.ofKind("station:metal").length,
    after.world.ofKind("station:station_desk").length,
    faults,
  ]).toEqual([1, 1, []]);
});

test("two players build at once and stay in step, and of two clicks on one bay the first wins", () => {
  const spare = "{ spawn: { agent: depot, then: [{ carry: { agent: result, by: world.station.desk } }] } }";
  const room = new Room(station, endowed(`{ call: found_station }, ${spare}`));
  room.delay = () => 3;
  const guests = [room.join("Ann"), room.join("Bo")];
  guests[0].peer.request({ mode: "base:campaign" });
  for (const { peer } of guests) peer.request({ ready: true });
  room.run(10);
  guests[0].peer.request({ start: true });
  room.run(120);
  const together = (intentsFor) => {
    for (const [index, guest] of guests.entries()) {
      const intents = intentsFor(guest.peer.seat, index, guest.peer.game);
      guest.hands = () => intents.splice(0);
    }
    room.run(30);
  };
  const click = (places) => {
    for (const buttons of [0, Button.use, 0])
      together((seat, index) => [{ seat, controls: controlsFrom({ x: 0, y: 0 }, places[index], buttons) }]);
  };
  const placed = () => guests.map(({ peer }) => peer.game.world.ofKind("base:room").length - 1);

  together((seat) => [commandFrom(seat, press, { input: "station:build" })]);
  together((seat, index, game) => {
    const places = inReadingOrder(menuOf(agentsOf(game, seat)[0]).layout).filter(({ name }) => name === "place");
    return [commandFrom(seat, choose, { row: places[index].key })];
  });
  click([
    { x: 9, y: 13 },
    { x: 9, y: 13 },
  ]);
  expect(placed()).toEqual([1, 1]);
  click([
    { x: 15, y: 13 },
    { x: 15, y: 13 },
  ]);
  expect(placed()).toEqual([2, 2]);

  room.run(120);
  expect(guests.map(({ peer }) => peer.desyncs)).toEqual([[], []]);
  expect(guests[0].peer.game.tick).toBe(guests[1].peer.game.tick);
  expect(hashGame(guests[0].peer.game)).toBe(hashGame(guests[1].peer.game));
});

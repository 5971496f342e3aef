// These files were written by released versions of the game. They are never made again: players have saves like them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agentsOf, faulted } from "../../../src/engine/runtime/game.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { Bot } from "../../../src/heist/bots/bot.ts";
import { readPack } from "../../../src/server/packs.ts";
import { advance } from "../../../src/session/intent.ts";
import { readSave } from "../../../src/session/saves/file.ts";
import { openSave } from "../../../src/session/saves/open.ts";
import { contentOf, pack } from "../../support.ts";
import { kindsOn, playerOf, reopened, settingsOf, stateOf } from "./support.ts";

const content = contentOf();
const bundled = ["bundled/off_duty", "bundled/station"].map(readPack);
const withBundled = contentOf(...bundled);
const fixture = (name) => readSave(readFileSync(new URL(`fixtures/${name}.hulljack`, import.meta.url)));
const crewOf = (game) => [...game.seats.keys()].flatMap((seat) => agentsOf(game, seat));
const healthOf = (agent) => `${stateOf(agent, "base:health").current}/${settingsOf(agent, "base:health").max}`;

test.each([
  ["mid-heist", { day: 2, credits: 0, carried: 6, worlds: 2 }],
  ["friend-away", { day: 3, credits: 1050, carried: 8, worlds: 2 }],
])("the fixture %s opens with nothing asleep, and plays on", (name, expected) => {
  const game = openSave(content, fixture(name));
  expect({
    day: stateOf(game.campaign, "base:debt").day,
    credits: stateOf(game.campaign, "base:wallet").credits,
    carried: kindsOn(playerOf(game)).length,
    worlds: game.worlds.size,
  }).toEqual(expected);
  // A name that the base game has dropped needs a `was`.
  expect(game.asleep).toBeUndefined();
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  const bot = new Bot(1, "sneak");
  for (let tick = 0; tick < 200; tick++) advance(game, bot.intents(game));
  expect(faults).toEqual([]);
});

test("a voyage in Scrap Isles opens in mid-battle, and the battle goes on", () => {
  const save = fixture("voyage");
  const game = openSave(contentOf(readPack("mods/scrap_isles")), save);
  expect(stateOf(game.campaign, "scrap_isles:voyage")).toMatchObject({
    freed: ["scrap_isles:driftwood_port"],
    scrap: 120,
  });
  const sawyer = game.world.ofKind("scrap_isles:first_sawyer")[0];
  expect([settingsOf(sawyer, "base:health").max, settingsOf(sawyer, "base:piece").climb]).toEqual([77, 0.75]);
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  for (let tick = 0; tick < 200; tick++) advance(game);
  expect([game.asleep, faults]).toEqual([undefined, []]);
  expect(stateOf(game.world.root, "base:turns").count).toBeGreaterThan(46);
});

test.each([
  ["hideout-day2", { day: 2, credits: 960, crew: ["You", "Wren"], modules: 0, health: ["100/100", "125/125"] }],
  [
    "cruiser-with-station",
    {
      day: 1,
      credits: 75,
      crew: ["A", "B", "C", "D", "E", "F"],
      modules: 37,
      health: ["85/100", "64/100", "100/100", "61/100", "62/100", "100/100"],
    },
  ],
])("the fixture %s opens with every agent that it had, and plays on", (name, expected) => {
  const save = fixture(name);
  const faults = [];
  const game = openSave(withBundled, save, undefined, (opening) =>
    opening.listen(faulted, (fault) => faults.push(fault)),
  );
  expect({
    day: stateOf(game.campaign, "base:debt").day,
    credits: stateOf(game.campaign, "base:wallet").credits,
    crew: [...game.seats.values()].map((seat) => seat.name),
    modules: game.worlds.get("base:hideout").ofKind("station:module").length,
    health: crewOf(game).map(healthOf),
  }).toEqual(expected);
  expect(game.asleep).toBeUndefined();
  for (const { name: world, agents } of save.snapshot.worlds) {
    const kindsNow = agents.map(({ id }) => game.worlds.get(world).agent(id)?.definition.id);
    expect(kindsNow).toEqual(agents.map(({ is }) => is));
  }
  expect(hashGame(reopened(game))).toBe(hashGame(game));
  for (let tick = 0; tick < 80; tick++) advance(game);
  expect(faults).toEqual([]);
});

test.each([
  ["hideout-day2", 2, ["100/200", "125/225"]],
  ["mid-heist", 1, ["65/180", "75/200"]],
])("the stats that %s stored (snapshot %i) give way to a new patch", (name, _, health) => {
  const sturdy = pack(
    "sturdy",
    "patches: { agents: { crew: { components: { health: { max: 200 }, body: { walk: 5 } } } } }",
  );
  const crew = crewOf(openSave(contentOf(...bundled, sturdy), fixture(name)));
  expect(crew.map(healthOf)).toEqual(health);
  expect(crew.map((agent) => settingsOf(agent, "base:body").walk)).toEqual([5, 5]);
});

test("a robot in a saved voyage follows a patch to one of its parts", () => {
  const patch = "patches: { agents: { tin_can: { components: { robot_part: { health: { $add: 100 } } } } } }";
  const mods = [readPack("mods/scrap_isles"), pack("plating", patch, "depends: { scrap_isles: '*' }")];
  const { world } = openSave(contentOf(...mods), fixture("voyage"));
  expect(settingsOf(world.ofKind("scrap_isles:first_sawyer")[0], "base:health").max).toBe(77 + 100);
});

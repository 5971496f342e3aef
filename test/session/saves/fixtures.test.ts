// These files were written by version 1 of the format. They are never made again: players have saves like them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faulted } from "../../../src/runtime/game.ts";
import { readPack } from "../../../src/server/packs.ts";
import { Bot } from "../../../src/session/bots/bot.ts";
import { advance } from "../../../src/session/intent.ts";
import { readSave } from "../../../src/session/saves/file.ts";
import { openSave } from "../../../src/session/saves/open.ts";
import { contentOf } from "../../support.ts";
import { kindsOn, playerOf, stateOf } from "./support.ts";

const content = contentOf();

test.each([
  ["mid-heist", { day: 2, credits: 0, carried: 6, worlds: 2 }],
  ["friend-away", { day: 3, credits: 1050, carried: 8, worlds: 2 }],
])("the fixture %s opens with nothing asleep, and plays on", (name, expected) => {
  const game = openSave(content, readSave(readFileSync(new URL(`fixtures/${name}.hulljack`, import.meta.url))));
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
  const save = readSave(readFileSync(new URL("fixtures/voyage.hulljack", import.meta.url)));
  const game = openSave(contentOf(readPack("mods/scrap_isles")), save);
  expect(stateOf(game.campaign, "scrap_isles:voyage")).toMatchObject({
    freed: ["scrap_isles:driftwood_port"],
    scrap: 120,
  });
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  for (let tick = 0; tick < 200; tick++) advance(game);
  expect([game.asleep, faults]).toEqual([undefined, []]);
  expect(stateOf(game.world.root, "base:turns").count).toBeGreaterThan(46);
});

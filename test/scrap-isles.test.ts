import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { components } from "../src/engine/runtime/content.ts";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { Bot } from "../src/heist/bots/bot.ts";
import { readPack } from "../src/server/packs.ts";
import { advance } from "../src/session/intent.ts";
import { newGame } from "../src/session/new-game.ts";
import { readSave, writeSave } from "../src/session/saves/file.ts";
import { openSave } from "../src/session/saves/open.ts";
import { saveOf } from "../src/session/saves/save.ts";
import { islesWith, skirmish, teamsCanMeet } from "../tools/soak/isles.ts";
import { contentOf } from "./support.ts";

const content = contentOf(readPack("mods/scrap_isles"));

test("it is only data, and the source has no word of it", () => {
  const filesIn = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? join(entry.parentPath, entry.name) : [],
    );
  expect(filesIn("mods/scrap_isles").filter((path) => !path.endsWith(".yaml"))).toEqual([]);
  const words = /\brobots?\b|batter(y|ies)|\bislands?\b|\bisles?\b|\bscrap\b|pirate/i;
  // That file only records the released English of every pack, for translators.
  const source = filesIn("src").filter((path) => !path.endsWith("released-phrases.json"));
  expect(source.filter((path) => words.test(readFileSync(path, "utf8")))).toEqual([]);
});

test.each(["isle", "gull_rock", "barrel_bay", "lighthouse", "fort_rust", "anchor_atoll"])(
  "the teams can meet on %s",
  (level) => {
    expect([1, 2, 3, 4, 5].filter((seed) => !teamsCanMeet(content, level, seed))).toEqual([]);
  },
);

test("the computer's battles end before dusk, with no fault", () => {
  for (const played of [skirmish(content, 1), skirmish(islesWith(["brawler", "tactician"]), 2)])
    expect(played).toMatchObject({ outcome: expect.stringMatching(/^(blue|red)$/), faults: [], byDusk: false });
});

test("a voyage that is saved all along its first battle frees the island just as one that is not", () => {
  const faults = [];
  const voyage = content.get(components, "scrap_isles:voyage");
  const play = (saving) => {
    const onFault = (report) => faults.push(report);
    let game = newGame(content, { seed: 4, mode: "scrap_isles:scrap_isles", crew: ["A"], onFault });
    const bot = new Bot(1, "sneak");
    while (game.campaign.need(voyage).state.freed.length === 0 && game.tick < 20_000) {
      advance(game, bot.intents(game));
      if (saving && game.tick % 333 === 0)
        game = openSave(content, readSave(writeSave(saveOf(game, { seat: 1, history: [] }))));
    }
    return [game.campaign.need(voyage).state.freed, hashGame(game)];
  };
  expect(play(true)).toEqual([["scrap_isles:driftwood_port"], play(false)[1]]);
  expect(faults).toEqual([]);
});
